# What `cmake --install` and the .deb hold.

set(docs ${CMAKE_INSTALL_DATADIR}/doc/watchpost)
install(TARGETS watchpost watchpost-cli)
install(FILES data/watchpost.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES data/app.watchpost.Watchpost.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/watchpost.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES data/watchpost.1 data/watchpost-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
foreach(program watchpost watchpost-cli)
    install(FILES data/completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME ${program})
endforeach()
install(FILES data/example.toml data/service.toml DESTINATION ${CMAKE_INSTALL_DATADIR}/watchpost)
install(FILES systemd/sysusers.conf DESTINATION lib/sysusers.d RENAME watchpost.conf)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE debian/copyright DESTINATION ${docs})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${docs})

# The notices of what is compiled in. Shared libraries bring their own.
foreach(library karchive libssh2)
    find_file(${library}_NOTICE notices/${library} PATHS ${CMAKE_PREFIX_PATH} NO_DEFAULT_PATH)
    if(${library}_NOTICE)
        install(FILES ${${library}_NOTICE} DESTINATION ${docs}/notices)
    endif()
endforeach()
foreach(library libtomlplusplus rapidjson libexpected robin-map)
    install(FILES /usr/share/doc/${library}-dev/copyright DESTINATION ${docs}/notices RENAME ${library} OPTIONAL)
endforeach()

# A unit names its program by an absolute path, and the prefix is known only at the time of installing.
foreach(scope system user)
    set(unit ${CMAKE_CURRENT_BINARY_DIR}/${scope}/watchpost.service)
    install(CODE "
        cmake_path(APPEND CMAKE_INSTALL_PREFIX \"${CMAKE_INSTALL_BINDIR}\" watchpost-cli OUTPUT_VARIABLE cli)
        cmake_path(ABSOLUTE_PATH cli NORMALIZE)
        configure_file(\"${CMAKE_CURRENT_SOURCE_DIR}/systemd/${scope}.service.in\" \"${unit}\" @ONLY)")
endforeach()
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/system/watchpost.service DESTINATION lib/systemd/system)
# Unlike lib/, share/ is searched for user units under ~/.local too.
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/user/watchpost.service DESTINATION ${CMAKE_INSTALL_DATADIR}/systemd/user)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME watchpost)
set(CPACK_PACKAGE_DESCRIPTION "Watchpost watches local and remote folders, waits until each file is
complete, and then runs a program, calls a webhook or moves the file: in
order, and across restarts and faults. It has a desktop window, and a
command-line runner for services.")
set(CPACK_SET_DESTDIR ON)
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What no library's name reveals: Qt's display plug-ins, time zones for deadlines, and useradd.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, tzdata, passwd")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, qt6-translations-l10n, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "rclone, openssh-client, sudo, gnome-keyring | kwalletmanager, bash-completion")
set(scripts ${CMAKE_CURRENT_SOURCE_DIR}/debian)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${scripts}/postinst ${scripts}/prerm ${scripts}/postrm)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PROJECT_CONFIG_FILE ${scripts}/maintainer.cmake)
set(CPACK_PRE_BUILD_SCRIPTS ${scripts}/finish.cmake)
include(CPack)
