#pragma once

#include "model/domains/group_span.h"

namespace faultmap {

enum class GroupPattern : std::uint8_t { Ring, AllToAll, Chain };

/// One dimension of a job, with no fault.
struct DimensionBaseline {
    GroupPattern pattern{};
    std::size_t groups = 0;
    GroupSpan widest;              ///< The group on the most NVLink domains, and then the most racks.
    std::size_t nvlinkDomains = 0; ///< Of that group.
    PhaseOutcome phase;
    /// Of the slowest group, for large messages at line rate, as nccl-tests counts it. None if no group uses the
    /// network, or if one is cut.
    std::optional<Speed> busBandwidth;
};

/// The dimensions that are larger than 1. `healthy` is the impact of no faults.
std::vector<DimensionBaseline> communicationBaseline(const Engine& engine, const Impact& healthy, JobId id);

} // namespace faultmap
