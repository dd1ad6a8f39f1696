#pragma once

#include "model/formats/discovery/discovery.h"

namespace faultmap {

/// A switch or a block, as either syntax gives it.
struct SlurmTopologyEntry {
    std::string name;
    std::string nodes;    ///< A hostlist.
    std::string switches; ///< A hostlist.
    std::vector<std::string> aliases;
    int line = 0;
};

struct SlurmTopologyParts {
    std::vector<SlurmTopologyEntry> switches;
    std::vector<SlurmTopologyEntry> blocks;
};

/// Adds the hosts, the switches and the links of the tree.
void addSlurmTopology(const SlurmTopologyParts& parts, Discovery& found);

} // namespace faultmap
