watchpost_target(wp_ui WIDGETS MOC FOLDERS . LINK wp_runtime Qt6::Concurrent Qt6::Svg Qt6::Charts)
