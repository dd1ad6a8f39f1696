#pragma once

#include "model/impact/impact.h"

#include <QString>

namespace faultmap {

struct SummaryLine {
    QString topic; ///< Empty where it goes on with the topic above.
    QString text;
};

/// "32 hosts, 256 GPUs, 36 switches and 512 cables"
QString tellSize(const Cluster& cluster);

/// What a cluster has, in one screen whatever its size. `healthy` is the impact of no faults.
std::vector<SummaryLine> summarise(const Cluster& cluster, const Impact& healthy);

} // namespace faultmap
