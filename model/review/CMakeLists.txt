faultmap_library(review HEADERS Std LINKS faultmap_health faultmap_domains)
