faultmap_library(health HEADERS Core LINKS faultmap_impact Qt6::Core)
