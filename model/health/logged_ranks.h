#pragma once

#include "model/health/readings.h"

namespace faultmap {

/// What the logs say of the ranks of one communicator.
struct LoggedRanks {
    struct Rank {
        const Event* any = nullptr;
        const Event* timeout = nullptr; ///< The first, like `failure`.
        const Event* failure = nullptr;
        bool complained = false; ///< Of the network, or of its own port.
    };

    std::map<int, Rank> ranks;
    std::size_t size = 0;             ///< As NCCL states it; zero if it does not.
    std::vector<const Event*> events; ///< All but their starts.

    /// Of `all` ranks, those that said nothing while the rest timed out. None unless the logs show that much: the
    /// silence of a rank whose log is missing means nothing.
    std::vector<int> silentAmong(std::size_t all, const Readings& readings) const;
};

/// The last has no ranks: it holds the errors of processes that are known only by their host.
std::vector<LoggedRanks> gatherLoggedRanks(const Readings& readings);

} // namespace faultmap
