faultmap_library(graphviz_runner HEADERS Std LINKS faultmap_cluster Qt6::Core)
