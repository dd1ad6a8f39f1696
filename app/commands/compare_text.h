#pragma once

#include "model/review/sweep.h"
#include "model/wording/cabling_story.h"

namespace faultmap {

/// All that `faultmap compare` finds.
struct CompareReport {
    struct Side {
        QString path;
        SharedCluster cluster;
        SharedSweep sweep; ///< Null without workloads, whose risk is unknown.
    };

    std::array<Side, 2> sides;
    CablingComparison cabling;
    std::optional<Impact> impact; ///< Of the missing and slower cables on the first side, if there are any.
};

/// Lists at most `mostRows` changes of each kind.
QString compareText(const CompareReport& report, std::size_t mostRows);

} // namespace faultmap
