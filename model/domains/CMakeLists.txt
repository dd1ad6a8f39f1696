faultmap_library(domains HEADERS Std LINKS faultmap_impact)
