faultmap_library(wording HEADERS Core LINKS faultmap_health faultmap_domains)
