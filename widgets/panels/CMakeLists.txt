faultmap_library(panels HEADERS Widgets MOC LINKS faultmap_canvas faultmap_formats)
