#pragma once

#include "model/impact/causes.h"
#include "model/wording/sentence.h"

namespace faultmap {

/// One step of a chain of causes: "gpu[17-22]/nic0 have no link".
Sentence tellCause(const Cluster& cluster, const Cause& cause);

/// tellCause for many chains. Thousands of them can share a list of dead parts, which is worded once.
class ChainTeller {
public:
    explicit ChainTeller(const Cluster& cluster) : m_cluster(cluster) {}

    std::vector<Sentence> tell(std::span<const Cause> chain);

private:
    const Sentence& tellDeadParts(const cause::PartsDead& step);

    const Cluster& m_cluster;
    std::map<std::vector<Part>, Sentence> m_deadParts;
};

} // namespace faultmap
