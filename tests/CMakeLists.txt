find_package(Qt6 REQUIRED COMPONENTS Test)
if(Qt6_VERSION MATCHES "^6\\.8\\.")
    # Its own QTRY macros narrow a count of milliseconds.
    add_compile_options(-Wno-error=conversion)
endif()

# watchpost_tests(NAME ...) is watchpost_target(NAME PROGRAM MOC ...), plus one ctest test for each WP_SUITE in it.
function(watchpost_tests name)
    watchpost_target(${name} PROGRAM MOC ${ARGN})
    target_link_libraries(${name} PUBLIC wp_test_support)
    add_dependencies(${name} watchpost-cli)
    get_target_property(sources ${name} SOURCES)
    foreach(source IN LISTS sources)
        file(STRINGS ${source} suites REGEX "^WP_SUITE\\(")
        list(TRANSFORM suites REPLACE "^WP_SUITE\\(([A-Za-z0-9]+)\\).*" "\\1")
        foreach(suite IN LISTS suites)
            add_test(NAME ${suite} COMMAND ${name} ${suite})
            set_tests_properties(${suite} PROPERTIES TIMEOUT 600 ENVIRONMENT
                "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;QTEST_FUNCTION_TIMEOUT=600000")
            if(WATCHPOST_SANITIZERS STREQUAL thread)
                # QProcess's child shares the test's memory until exec, so the sanitizer takes the test for the child.
                set_property(TEST ${suite} APPEND PROPERTY ENVIRONMENT
                    TSAN_OPTIONS=suppressions=${PROJECT_SOURCE_DIR}/tests/thread_sanitizer.txt:die_after_fork=0)
            elseif(WATCHPOST_SANITIZERS)
                set_property(TEST ${suite} APPEND PROPERTY ENVIRONMENT
                    LSAN_OPTIONS=suppressions=${PROJECT_SOURCE_DIR}/tests/leak_sanitizer.txt:print_suppressions=0)
            endif()
        endforeach()
    endforeach()
endfunction()

watchpost_target(wp_test_support FOLDERS support LINK wp_supervisor wp_client wp_demo Qt6::Test OpenSSL::SSL)
watchpost_tests(test-core SOURCES core_main.cpp FOLDERS core)
watchpost_tests(test-system SOURCES core_main.cpp FOLDERS system)
# The window hands work between threads through Qt's own locks, which ThreadSanitizer cannot see.
if(NOT WATCHPOST_SANITIZERS STREQUAL thread)
    add_subdirectory(ui)
endif()

# Each bench_NAME.cpp is a program of its own, built only on request: ./dev bench NAME
file(GLOB benchmarks CONFIGURE_DEPENDS bench/bench_*.cpp)
foreach(source IN LISTS benchmarks)
    string(REGEX REPLACE ".*/bench_(.*)\\.cpp" "bench-\\1" name ${source})
    if(name STREQUAL bench-window)
        watchpost_target(${name} PROGRAM WIDGETS SOURCES ${source} LINK wp_test_support wp_ui)
    else()
        watchpost_target(${name} PROGRAM SOURCES ${source} LINK wp_test_support)
    endif()
    set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL ON)
endforeach()
