# yaml-cpp 0.8 moved its target into a namespace.
faultmap_library(formats HEADERS Core LINKS faultmap_wording faultmap_graphviz_runner ZLIB::ZLIB
                 $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
qt_add_resources(faultmap_formats checks PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/checks.yaml)
