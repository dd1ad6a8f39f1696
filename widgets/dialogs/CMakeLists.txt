faultmap_library(dialogs HEADERS Widgets MOC LINKS faultmap_panels)
