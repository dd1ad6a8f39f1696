#include "app/graphviz/listing.h"

#include "model/graphviz/dot_limits.h"

#include <cgraph.h>

#include <cstdio>
#include <cstdlib>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

namespace {

/// cgraph keeps no line numbers. So it is fed line by line, and watched as it looks up nodes and makes edges.
struct LineWatch {
    int line = 0;
    bool atLineStart = true;
    int lastMention = 0;
    int mentionBefore = 0;
    std::size_t edgesMade = 0;
    std::unordered_map<IDTYPE, int> mentions;
    std::vector<std::pair<Agnode_t*, int>> nodes;
    std::vector<std::pair<Agedge_t*, int>> edges;
} watch;

int feedLine(void* stream, char* buffer, int size)
{
    int length = 0;
    for (int c = 0; length < size && c != '\n' && (c = std::getc(static_cast<FILE*>(stream))) != EOF;) {
        watch.line += std::exchange(watch.atLineStart, c == '\n') ? 1 : 0;
        buffer[length++] = static_cast<char>(c);
    }
    return length;
}

long watchName(void* state, int kind, char* name, IDTYPE* id, int create)
{
    const long known = AgIdDisc.map(state, kind, name, id, create);
    if (known != 0 && kind == AGNODE) {
        watch.mentionBefore = std::exchange(watch.lastMention, watch.line);
        watch.mentions[*id] = watch.line;
    }
    return known;
}

void watchObject(void*, int kind, void* object)
{
    if (kind == AGNODE) {
        watch.nodes.emplace_back(static_cast<Agnode_t*>(object), watch.line);
    } else if (kind != AGRAPH) {
        // cgraph has no way to be stopped.
        if (++watch.edgesMade > faultmap::maxDotEdges) {
            std::fprintf(stderr, "%s in line %d\n", faultmap::tooManyDotEdges, watch.lastMention);
            std::_Exit(2);
        }
        // By its head the parser may have looked ahead into the next line, but not by its tail.
        auto* edge = static_cast<Agedge_t*>(object);
        watch.edges.emplace_back(edge, agtail(edge) == aghead(edge) ? watch.mentionBefore
                                                                    : watch.mentions[AGID(agtail(edge))]);
    }
}

void printField(const char* text)
{
    std::fputs(text ? text : "", stdout);
    std::putchar('\0');
}

void printRecord(void* object, int line, Agnode_t* first, Agnode_t* second, std::span<char*> attributes)
{
    printField(std::to_string(line).c_str());
    printField(agnameof(first));
    printField(second ? "--" : "");
    printField(second ? agnameof(second) : "");
    for (char* attribute : attributes)
        printField(agget(object, attribute));
}

} // namespace

bool listGraphs(std::span<char*> attributes)
{
    Agiodisc_t input = AgIoDisc;
    input.afread = feedLine;
    Agiddisc_t ids = AgIdDisc;
    ids.map = watchName;
    ids.idregister = watchObject;
    Agdisc_t discipline = AgDefaultDisc;
    discipline.io = &input;
    discipline.id = &ids;

    while (Agraph_t* graph = agread(stdin, &discipline)) {
        if (agerrors() > AGWARN)
            return false;
        for (const auto& [node, line] : std::exchange(watch.nodes, {}))
            printRecord(node, line, node, nullptr, attributes);
        for (const auto& [edge, line] : std::exchange(watch.edges, {}))
            printRecord(edge, line, agtail(edge), aghead(edge), attributes);
        agclose(graph);
    }
    return agerrors() == AGWARN;
}
