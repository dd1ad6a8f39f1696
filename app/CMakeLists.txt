add_subdirectory(commands)
add_subdirectory(export)
add_subdirectory(graphviz)
add_subdirectory(window)

add_executable(faultmap main.cpp)
target_link_libraries(faultmap PRIVATE faultmap_window)
target_compile_definitions(faultmap PRIVATE FAULTMAP_VERSION="${PROJECT_VERSION}")
add_dependencies(faultmap faultmap-graphviz)
