# How every folder becomes a target: the same warnings, include root and precompiled headers.

option(FAULTMAP_WERROR "Treat compiler warnings as errors" OFF)
option(FAULTMAP_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # ccache skips files that use a precompiled header unless it is told to be this lenient.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
        CCACHE_DEPEND=1 CCACHE_INODECACHE=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE_PROGRAM})
endif()

# Lets the linter run moc without compiling the libraries first.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_GLOBAL_AUTOGEN_TARGET ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
# The moc of Qt 6.4 cannot parse the <concepts> of GCC 12. Defining its include guard keeps moc out of it.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

if(NOT MSVC)
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
                        -Wno-missing-field-initializers $<$<BOOL:${FAULTMAP_WERROR}>:-Werror>)
    # GCC 12 reports overlaps that cannot happen inside std::string's operator+ (GCC bug 105329).
    # In a unity build it also takes every source for a header, where anonymous namespaces would be suspect.
    add_compile_options("$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-subobject-linkage>")
endif()
if(FAULTMAP_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=undefined -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
endif()
include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(QT_NO_FOREACH)

set(FAULTMAP_HEADERS_Std <algorithm> <functional> <map> <memory> <optional> <span> <string> <unordered_map> <variant>
    <vector>)
set(FAULTMAP_HEADERS_Core ${FAULTMAP_HEADERS_Std} <QCoreApplication> <QDateTime> <QFile> <QHash> <QJsonObject>
    <QRegularExpression>)
set(FAULTMAP_HEADERS_Gui ${FAULTMAP_HEADERS_Core} <QPainter> <QPainterPath>)
set(FAULTMAP_HEADERS_Widgets ${FAULTMAP_HEADERS_Gui} <QApplication> <QBoxLayout> <QLabel> <QMenu> <QTreeView>)
set(FAULTMAP_HEADERS_Test ${FAULTMAP_HEADERS_Core} <QTest>)

# With Ninja, moc runs again when a CMake file changes, but not when a glob finds one more source.
# So each target's sources are also listed in a CMake file.
function(faultmap_automoc target)
    get_target_property(sources ${target} SOURCES)
    set(listing ${CMAKE_CURRENT_BINARY_DIR}/${target}_sources.cmake)
    file(CONFIGURE OUTPUT ${listing} CONTENT "# @sources@\n" @ONLY)
    include(${listing})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
endfunction()

# In a unity build, a folder's sources are compiled a dozen at a time. Most of the time of a file alone goes into the
# headers and templates that its neighbours use too. Grouping by folder keeps a new file from shifting every batch.
function(faultmap_batches target)
    if(NOT CMAKE_UNITY_BUILD OR CMAKE_UNITY_BUILD_BATCH_SIZE EQUAL 0)
        return()
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source ${sources})
        get_filename_component(folder ${source} DIRECTORY)
        get_filename_component(folder ${folder} NAME)
        list(APPEND in_${folder} ${source})
        list(LENGTH in_${folder} count)
        math(EXPR batch "(${count} - 1) / 12")
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder}${batch})
    endforeach()
endfunction()

# faultmap_library(NAME HEADERS Std|Core|Gui|Widgets [MOC] [COLD] LINKS ...): the current folder's sources as one
# library. COLD is for code in which no benchmark spends its time: it is optimised less, and so compiles sooner.
function(faultmap_library name)
    cmake_parse_arguments(arg "MOC;COLD" "HEADERS" "LINKS" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    add_library(faultmap_${name} STATIC ${sources})
    target_link_libraries(faultmap_${name} PUBLIC ${arg_LINKS})
    target_precompile_headers(faultmap_${name} PRIVATE ${FAULTMAP_HEADERS_${arg_HEADERS}})
    set_target_properties(faultmap_${name} PROPERTIES LINKER_LANGUAGE CXX)
    faultmap_batches(faultmap_${name})
    if(arg_COLD AND NOT MSVC)
        target_compile_options(faultmap_${name} PRIVATE $<$<CONFIG:Release>:-Og>)
    endif()
    if(arg_MOC)
        faultmap_automoc(faultmap_${name})
    endif()
endfunction()
