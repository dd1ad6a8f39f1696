add_subdirectory(commands)

add_executable(faultmap main.cpp)
target_link_libraries(faultmap PRIVATE faultmap_commands)
target_compile_definitions(faultmap PRIVATE FAULTMAP_VERSION="${PROJECT_VERSION}")
