faultmap_library(charts HEADERS Std COLD LINKS faultmap_diagrams Qt6::Charts)
