find_package(Qt6 REQUIRED COMPONENTS DBus)
watchpost_target(wp_ui WIDGETS MOC FOLDERS . LINK wp_supervisor wp_client wp_demo Qt6::Concurrent Qt6::Svg Qt6::Charts Qt6::DBus)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(wp_ui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(wp_ui manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
if(translations)
    qt_add_translation(catalogues ${translations} OPTIONS -silent)
    qt_add_resources(wp_ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
endif()
