#pragma once

#include "model/impact/engine.h"

namespace faultmap {

/// The hardware that one communicator stands on. Every list is ascending, and without repeats.
struct GroupSpan {
    Dimension dimension{};
    std::vector<int> ranks;
    std::vector<NicId> nicOfMember; ///< In step with `ranks`: the NIC that it uses now; none if it uses no network.
    bool cut = false;
    std::vector<HostId> hosts;
    std::vector<SwitchId> leaves; ///< Those that its traffic enters and leaves the fabric by.
    std::vector<SwitchId> spines; ///< All other switches that it crosses, but cores.
    std::vector<SwitchId> cores;
    std::vector<RackId> racks; ///< Of its hosts.
    std::vector<FeedId> feeds;
};

/// Of the group that `rank` is in, as it is routed under the faults.
GroupSpan spanOfGroup(const Engine& engine, const Faults& faults, JobId job, int rank, Dimension dimension);

} // namespace faultmap
