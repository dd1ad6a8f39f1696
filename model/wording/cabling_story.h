#pragma once

#include "model/review/cabling_diff.h"
#include "model/wording/sentence.h"

namespace faultmap {

/// Two clusters and how their cables differ.
struct CablingComparison {
    SharedCluster plan;
    SharedCluster found;
    CablingOptions options;
    CablingDiff diff;
};

/// "2 cables missing, 1 moved". Never calm about what was not compared.
QString cablingHeadline(const CablingComparison& comparison);
/// The hosts and switches that only one side has. Those of the plan are links.
std::vector<Sentence> loneDeviceSentences(const CablingComparison& comparison);
/// What could not be compared, and why.
std::vector<Message> cablingCaveats(const CablingComparison& comparison);

QString termFor(CableChange::Kind kind);
/// "gpu01/nic0 – leaf1 port 3, 400G"; empty for no cable. `ofAssumedSpeed` is ascending.
QString cableText(const Cluster& cluster, CableId cable, const std::vector<CableId>& ofAssumedSpeed);
/// The planned cable or, for an extra one, those of its ends that the plan has.
std::vector<Part> plannedPartsOf(const CablingComparison& comparison, const CableChange& change);

} // namespace faultmap
