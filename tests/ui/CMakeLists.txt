watchpost_tests(test-ui WIDGETS FOLDERS . LINK wp_ui)
