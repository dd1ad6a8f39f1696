#pragma once

#include "model/impact/causes.h"
#include "model/wording/sentence.h"

namespace faultmap {

/// One step of a chain of causes: "gpu[17-22]/nic0 have no link".
Sentence tellCause(const Cluster& cluster, const Cause& cause);

/// tellCause for many chains. A fault heads the chain of every workload that it hits, so it is worded only once.
class ChainTeller {
public:
    explicit ChainTeller(const Cluster& cluster) : m_cluster(cluster) {}

    std::vector<Sentence> tell(std::span<const Cause> chain);

private:
    const Sentence& tellFault(const cause::FaultInForce& step);

    const Cluster& m_cluster;
    std::vector<std::pair<Fault, Sentence>> m_faults;
};

} // namespace faultmap
