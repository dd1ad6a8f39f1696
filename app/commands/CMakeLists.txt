faultmap_library(commands HEADERS Core COLD LINKS faultmap_store faultmap_live faultmap_formats)
