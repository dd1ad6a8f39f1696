faultmap_library(live HEADERS Std LINKS faultmap_formats Qt6::Network)
