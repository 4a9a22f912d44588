watchpost_tests(test-ui WIDGETS FOLDERS . LINK wp_ui)
add_dependencies(test-ui watchpost watchpost-cli)
