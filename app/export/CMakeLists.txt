faultmap_library(export HEADERS Gui LINKS faultmap_commands faultmap_charts Qt6::Svg)
