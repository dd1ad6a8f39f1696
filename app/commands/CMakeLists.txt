faultmap_library(commands HEADERS Core LINKS faultmap_formats)
