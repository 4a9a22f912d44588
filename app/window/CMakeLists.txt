watchpost_target(watchpost PROGRAM WIDGETS FOLDERS . LINK wp_ui)
