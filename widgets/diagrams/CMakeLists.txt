faultmap_library(diagrams HEADERS Gui LINKS faultmap_domains faultmap_wording faultmap_graphviz_runner Qt6::Gui
                 Threads::Threads)
