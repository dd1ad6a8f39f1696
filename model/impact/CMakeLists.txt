faultmap_library(impact HEADERS Std LINKS faultmap_cluster Threads::Threads)
