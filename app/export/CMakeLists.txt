faultmap_library(export HEADERS Gui COLD LINKS faultmap_commands faultmap_panels Qt6::Svg)
