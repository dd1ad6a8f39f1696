# Each folder is one test program, and each *_test.cpp in it one CTest test.
function(faultmap_tests folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_executable(${folder}_tests ${sources} support/main.cpp)
    target_link_libraries(${folder}_tests PRIVATE faultmap_test_support ${ARGN})
    target_precompile_headers(${folder}_tests PRIVATE ${FAULTMAP_HEADERS_Test})
    faultmap_batches(${folder}_tests)
    faultmap_automoc(${folder}_tests)
    # Optimising the tests' own code takes longer than running it, except for the slow model.
    if(NOT MSVC AND NOT folder STREQUAL reference)
        target_compile_options(${folder}_tests PRIVATE -O0)
    endif()
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source ${sources})
        get_filename_component(name ${source} NAME_WE)
        add_test(NAME ${folder}/${name} COMMAND ${folder}_tests ${name})
    endforeach()
endfunction()

add_library(faultmap_test_support STATIC support/files.cpp support/registry.cpp)
target_link_libraries(faultmap_test_support PUBLIC Qt6::Test)
target_compile_definitions(faultmap_test_support PRIVATE FAULTMAP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_library(faultmap_random_cluster STATIC support/random_cluster.cpp support/random_cluster_fabric.cpp
    support/random_cluster_workloads.cpp)
target_link_libraries(faultmap_random_cluster PUBLIC faultmap_cluster)

faultmap_tests(cluster faultmap_formats faultmap_random_cluster)

faultmap_tests(impact faultmap_formats faultmap_random_cluster)
target_sources(impact_tests PRIVATE reference/figures.cpp)

faultmap_tests(reference faultmap_formats faultmap_random_cluster)

faultmap_tests(review faultmap_formats faultmap_random_cluster)

faultmap_tests(health faultmap_formats)

faultmap_tests(wording faultmap_formats faultmap_random_cluster)

faultmap_tests(formats faultmap_formats faultmap_random_cluster)
add_dependencies(formats_tests faultmap-graphviz)

find_package(SQLite3 REQUIRED)
faultmap_tests(commands faultmap_commands Qt6::Network SQLite::SQLite3)
target_sources(commands_tests PRIVATE support/mock_server.cpp)
add_dependencies(commands_tests faultmap)

faultmap_tests(limits faultmap_live Qt6::Network)
target_sources(limits_tests PRIVATE support/mock_server.cpp)
add_dependencies(limits_tests faultmap-graphviz)

faultmap_tests(diagrams faultmap_export faultmap_random_cluster)
target_sources(diagrams_tests PRIVATE commands/run_program.cpp)
add_dependencies(diagrams_tests faultmap)

faultmap_tests(threads faultmap_canvas faultmap_live Qt6::Network)
target_sources(threads_tests PRIVATE support/mock_server.cpp)

add_library(faultmap_window_driver STATIC support/window_driver.cpp)
target_link_libraries(faultmap_window_driver PUBLIC faultmap_window faultmap_test_support)

faultmap_tests(window faultmap_window_driver Qt6::Network)
target_sources(window_tests PRIVATE support/mock_server.cpp)

add_test(NAME install/from-build COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/from-build ${PROJECT_BINARY_DIR})

add_executable(faultmap-bench bench/main.cpp bench/awkward_loads.cpp bench/log_bench.cpp bench/sweep_bench.cpp
               bench/counters_bench.cpp bench/window_bench.cpp)
target_link_libraries(faultmap-bench PRIVATE faultmap_window_driver)

add_executable(faultmap-screenshots screenshots/main.cpp)
target_link_libraries(faultmap-screenshots PRIVATE faultmap_window_driver)

get_filename_component(linguist_tools ${FAULTMAP_LRELEASE} DIRECTORY)
add_test(NAME translations COMMAND ${PROJECT_SOURCE_DIR}/resources/translations/refresh --check --tools ${linguist_tools})

add_subdirectory(fuzz)
