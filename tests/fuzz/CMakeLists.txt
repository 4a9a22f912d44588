# A project of its own, since libFuzzer needs clang and instruments everything that it is linked with.
cmake_minimum_required(VERSION 3.25)
project(WatchpostFuzzers LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core)

get_filename_component(top ../.. ABSOLUTE)
include_directories(${top} ${top}/core)
add_compile_options(-O1 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all
    -fsanitize-ignorelist=${CMAKE_CURRENT_SOURCE_DIR}/sanitizer_exceptions.txt)
link_libraries(Qt6::Core ical)

file(GLOB targets CONFIGURE_DEPENDS *.cpp)
add_executable(fuzzer ${targets})
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer,address,undefined)

# fuzzed_sources(LAYER [names...]) compiles those sources of one layer, or else all of them, as one unit.
function(fuzzed_sources layer)
    list(TRANSFORM ARGN REPLACE "(.+)" "${top}/core/${layer}/\\1.cpp")
    if(NOT ARGN)
        file(GLOB_RECURSE ARGN CONFIGURE_DEPENDS ${top}/core/${layer}/*.cpp)
    endif()
    add_library(${layer} OBJECT ${ARGN})
    target_link_libraries(fuzzer PRIVATE ${layer})
endfunction()

fuzzed_sources(base)
fuzzed_sources(platform directory enclosing_folders fd file_access hung_paths storage this_process threads waiting)
fuzzed_sources(model)
fuzzed_sources(config)
fuzzed_sources(state checkpoint_reader checkpoint_writer url_passwords)
fuzzed_sources(control protocol request status wire)
fuzzed_sources(client relay/relay_message relay/relay_server)
