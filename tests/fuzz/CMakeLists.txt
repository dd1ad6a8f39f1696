# Only the fuzz preset builds this. The others know of it so that it is linted, which keeps it compiling.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(faultmap-fuzz EXCLUDE_FROM_ALL ${sources})
target_link_libraries(faultmap-fuzz PRIVATE faultmap_commands)
target_compile_definitions(faultmap-fuzz PRIVATE FAULTMAP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

if(FAULTMAP_FUZZ)
    target_link_options(faultmap-fuzz PRIVATE -fsanitize=fuzzer)
    # The fuzzers spend their time in the first two. The last three parse nothing, and compile much sooner as they are.
    foreach(library cluster formats)
        target_compile_options(faultmap_${library} PRIVATE -O1)
    endforeach()
    foreach(library review store wording)
        target_compile_options(faultmap_${library} PRIVATE -fno-sanitize=all)
    endforeach()
endif()
