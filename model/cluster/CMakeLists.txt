faultmap_library(cluster HEADERS Std)
