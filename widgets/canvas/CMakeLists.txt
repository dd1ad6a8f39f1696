faultmap_library(canvas HEADERS Widgets MOC LINKS faultmap_charts Qt6::Widgets)
