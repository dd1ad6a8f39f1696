cmake_minimum_required(VERSION 3.22)
project(Faultmap VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Gui Widgets Charts Svg Test)
find_package(yaml-cpp REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Graphviz REQUIRED IMPORTED_TARGET libgvc libcgraph)

include(cmake/Folders.cmake)
include(cmake/Targets.cmake)

add_subdirectory(model)
add_subdirectory(widgets)
add_subdirectory(app)

include(cmake/Install.cmake)
include(cmake/Package.cmake)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
