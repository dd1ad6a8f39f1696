faultmap_library(commands HEADERS Core LINKS faultmap_store faultmap_formats)
