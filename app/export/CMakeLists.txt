faultmap_library(export HEADERS Gui COLD LINKS faultmap_commands faultmap_charts Qt6::Svg)
