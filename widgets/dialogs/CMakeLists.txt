faultmap_library(dialogs HEADERS Widgets COLD MOC LINKS faultmap_panels)
