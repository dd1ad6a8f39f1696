# A program of its own: cgraph keeps global state, a layout must be stoppable, and Graphviz's licence should not share
# a binary with Qt Charts'.
add_executable(faultmap-graphviz main.cpp listing.cpp)
target_link_libraries(faultmap-graphviz PRIVATE PkgConfig::Graphviz)
