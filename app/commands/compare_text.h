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

/// Leads with the cables, and lists at most `mostRows` changes of each kind.
QString compareText(const CompareReport& report, std::size_t mostRows);
/// What follows a comparison of designs. Unless `all` are asked for, it lists cables only if few differ.
QString designCablesText(const CompareReport& report, std::size_t mostRows, bool all);

} // namespace faultmap
