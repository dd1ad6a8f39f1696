faultmap_library(charts HEADERS Std LINKS faultmap_diagrams Qt6::Charts)
