#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace faultmap {

enum class Rule : std::uint8_t {
    RailsOnOneLeaf,
    ReplicasInOneRack,
    SharedQueue,
    OneCheckpointEgress,
    OneKvShard,
    CriticalSharePriority,
    CnpSharesQueue,
    PfcBeforeEcn,
    QosMismatch,
    SlowConvergence,
    SingleFeed,
    TpCrossesNvlink,
    ExpertsSpanGroups,
    NoHeadroom,
    NoCheckpoint,
    MiscabledRail,
    SlowCable,
    MissingCable,
};

/// In the order of Rule.
inline constexpr auto ruleKeys = std::to_array<std::string_view>(
    {"rails-on-one-leaf", "replicas-in-one-rack", "shared-queue", "one-checkpoint-egress", "one-kv-shard",
     "critical-share-priority", "cnp-shares-queue", "pfc-before-ecn", "qos-mismatch", "slow-convergence", "single-feed",
     "tp-crosses-nvlink", "experts-span-groups", "no-headroom", "no-checkpoint", "miscabled-rail", "slow-cable",
     "missing-cable"});

constexpr std::string_view keyOf(Rule rule)
{
    return ruleKeys[static_cast<std::size_t>(rule)];
}

/// The owners' decision to live with a rule's violations.
struct Waiver {
    Rule rule{};
    /// References as written, so that a waiver which outlives its parts does not keep the file from opening. With
    /// none, it covers the whole cluster.
    std::vector<std::string> on;
    std::string reason;

    bool operator==(const Waiver&) const = default;
};

} // namespace faultmap
