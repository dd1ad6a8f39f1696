faultmap_library(diagrams HEADERS Gui LINKS faultmap_domains faultmap_wording Qt6::Gui Qt6::Concurrent)
