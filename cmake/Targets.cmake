# How every target of the project is made.

set(WATCHPOST_SANITIZERS "" CACHE STRING "The value of -fsanitize, such as address,undefined")

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1 CCACHE_INODECACHE=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()
find_program(MOLD mold)
if(MOLD)
    add_link_options(-fuse-ld=mold)
endif()

add_compile_options(-Wall -Wextra -Wconversion -Werror -Wno-missing-field-initializers)
add_compile_definitions(QT_NO_FOREACH)
if(WATCHPOST_SANITIZERS)
    add_compile_options(-fsanitize=${WATCHPOST_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${WATCHPOST_SANITIZERS})
endif()
include_directories(${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR})
configure_file(${PROJECT_SOURCE_DIR}/cmake/build_info.h.in ${PROJECT_BINARY_DIR}/generated/build_info.h)
include_directories(${PROJECT_BINARY_DIR}/generated)

function(watchpost_precompiled_header name)
    cmake_parse_arguments(ARG "" "" "HEADERS;LINK" ${ARGN})
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${PROJECT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PRIVATE ${ARG_LINK})
    target_precompile_headers(${name} PRIVATE ${ARG_HEADERS})
endfunction()

set(common_headers <algorithm> <array> <atomic> <chrono> <condition_variable> <deque> <filesystem> <functional> <map>
    <memory> <mutex> <optional> <random> <set> <span> <string> <thread> <unordered_map> <unordered_set> <variant>
    <vector> <tl/expected.hpp> <QtCore/QtCore>)
watchpost_precompiled_header(core_headers HEADERS ${common_headers} LINK Qt6::Core)
watchpost_precompiled_header(widget_headers HEADERS ${common_headers} <QtWidgets/QtWidgets> LINK Qt6::Widgets)

# watchpost_target(NAME [PROGRAM] [WIDGETS] [MOC] [FOLDERS a b] [SOURCES x.cpp] [LINK targets])
# A static library, or a program, made of every source below FOLDERS. Sources of one target are compiled as one
# unit in most presets and for lint, so their file-local names must differ.
function(watchpost_target name)
    cmake_parse_arguments(ARG "PROGRAM;WIDGETS;MOC" "" "FOLDERS;SOURCES;LINK" ${ARGN})
    foreach(folder IN LISTS ARG_FOLDERS)
        get_filename_component(folder ${folder} ABSOLUTE)
        file(GLOB_RECURSE found CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(APPEND ARG_SOURCES ${found})
    endforeach()
    if(ARG_PROGRAM)
        add_executable(${name} ${ARG_SOURCES})
        target_compile_options(${name} PRIVATE -fPIC)
        set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
    else()
        add_library(${name} STATIC ${ARG_SOURCES})
    endif()
    target_link_libraries(${name} PUBLIC Qt6::Core ${ARG_LINK})
    set_target_properties(${name} PROPERTIES AUTOMOC ${ARG_MOC} LINKER_LANGUAGE CXX)
    if(ARG_MOC)
        # moc would not otherwise notice a newly globbed file.
        file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/${name}.sources CONTENT "${ARG_SOURCES}")
        set_target_properties(${name} PROPERTIES AUTOGEN_TARGET_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/${name}.sources)
    endif()
    if(ARG_WIDGETS)
        target_link_libraries(${name} PUBLIC Qt6::Widgets)
        target_precompile_headers(${name} REUSE_FROM widget_headers)
    else()
        target_precompile_headers(${name} REUSE_FROM core_headers)
    endif()
endfunction()
