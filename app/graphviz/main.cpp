#include "app/graphviz/listing.h"

#include <gvc.h>

#include <cstdio>
#include <string_view>

namespace {

/// Reads a DOT graph from standard input, and prints each node's centre in points, in the order of the input.
int layOut(const char* engine)
{
    GVC_t* context = gvContext();
    Agraph_t* graph = agread(stdin, nullptr);
    const bool done = graph && gvLayout(context, graph, engine) == 0;
    if (done) {
        for (Agnode_t* node = agfstnode(graph); node; node = agnxtnode(graph, node))
            std::printf("%f %f\n", ND_coord(node).x, ND_coord(node).y);
        gvFreeLayout(context, graph);
    }
    if (graph)
        agclose(graph);
    gvFreeContext(context);
    return done ? 0 : 2;
}

} // namespace

// Graphviz keeps its plugins' tables until the process ends.
extern "C" const char* __asan_default_options() // NOLINT(bugprone-reserved-identifier)
{
    return "detect_leaks=0";
}

int main(int argc, char** argv)
{
    if (argc == 3 && std::string_view(argv[1]) == "layout")
        return layOut(argv[2]);
    if (argc >= 2 && std::string_view(argv[1]) == "list")
        return listGraphs({argv + 2, argv + argc}) ? 0 : 2;
    std::fputs("Faultmap runs this program itself. Usage:\n"
               "  faultmap-graphviz layout ENGINE < GRAPH.dot\n"
               "  faultmap-graphviz list [ATTRIBUTE...] < GRAPH.dot\n",
               stderr);
    return 2;
}
