faultmap_library(live HEADERS Std COLD LINKS faultmap_formats)
target_link_libraries(faultmap_live PRIVATE Qt6::Network)
