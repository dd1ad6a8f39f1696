#pragma once

#include "model/cluster/cluster.h"

namespace faultmap {

/// Where each rail lands in each pod, and which NICs do not land there.
struct RailSurvey {
    struct Oddity {
        enum class Kind : std::uint8_t { Miscabled, Uncabled };
        Kind kind{};
        NicId nic;
    };

    /// By pod and rail: the switches that more than half of the pod's cabled GPU hosts use; empty if there are none.
    IdVector<PodId, std::vector<std::vector<SwitchId>>> usualSwitches;
    /// Compute NICs of GPU hosts that land on another switch than is usual, or have no cable though most of the same
    /// NIC on hosts of their type do. Ascending.
    std::vector<Oddity> oddities;
};

RailSurvey surveyRails(const Cluster& cluster);

} // namespace faultmap
