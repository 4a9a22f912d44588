# Each layer links only those below it, and none links Qt Widgets.
watchpost_target(wp_base FOLDERS base LINK Threads::Threads)
watchpost_target(wp_platform FOLDERS platform LINK wp_base)
watchpost_target(wp_model FOLDERS model LINK wp_base)
watchpost_target(wp_config FOLDERS config LINK wp_platform wp_model)
watchpost_target(wp_source FOLDERS source LINK wp_config PkgConfig::XxHash PkgConfig::Ssh2 OpenSSL::Crypto
    ZLIB::ZLIB Qt6Keychain::Qt6Keychain)
watchpost_target(wp_state FOLDERS state LINK wp_config SQLite::SQLite3 KF6::Archive ZLIB::ZLIB)
watchpost_target(wp_engine FOLDERS engine LINK wp_source wp_state)
watchpost_target(wp_delivery FOLDERS delivery LINK wp_source wp_state CURL::libcurl PkgConfig::Nats)
watchpost_target(wp_group FOLDERS group LINK wp_engine wp_delivery)
watchpost_target(wp_runtime FOLDERS runtime LINK wp_group)
