watchpost_target(watchpost-cli PROGRAM FOLDERS cli LINK wp_runtime PkgConfig::MicroHttpd)
add_subdirectory(window)
