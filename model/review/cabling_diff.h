#pragma once

#include "model/review/counterparts.h"

namespace faultmap {

struct CableChange {
    enum class Kind : std::uint8_t { Missing, Extra, Moved, Slower, Faster };

    Kind kind{};
    CableId planned; ///< None if it is extra.
    CableId found;   ///< None if it is missing.
};

struct CablingDiff {
    Counterparts inFound; ///< Of the plan's parts.
    Counterparts inPlan;  ///< Of the parts that were found.
    /// By kind, then in the order of the cables. A cable that is moved and also slower is listed twice.
    std::vector<CableChange> changes;
    /// Cables of the plan in a fabric that the other cluster does not show at all, or that an approximate cluster
    /// cannot vouch for. They are not among the missing.
    std::vector<CableId> unseen;
    /// Whether any host or switch is in both. If not, every cable is missing or extra.
    bool related = false;

    std::size_t count(CableChange::Kind kind) const;
};

struct CablingOptions {
    /// Cables whose speed no file gave. They are never slower or faster.
    std::vector<CableId> assumedInPlan;
    std::vector<CableId> assumedInFound;
    /// What was found is a whole design, not a dump of some fabrics: a fabric that it lacks is missing.
    bool foundIsWhole = false;
};

/// Devices are matched by id, name or alias, and a host's NICs by those or else by their order.
CablingDiff compareCabling(const Cluster& plan, const Cluster& found, const CablingOptions& options = {});

} // namespace faultmap
