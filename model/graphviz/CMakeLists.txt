faultmap_library(graphviz_runner HEADERS Std LINKS faultmap_cluster Qt6::Core)
target_compile_definitions(faultmap_graphviz_runner PRIVATE FAULTMAP_HELPERS_FROM_BIN="${FAULTMAP_HELPERS_FROM_BIN}")
