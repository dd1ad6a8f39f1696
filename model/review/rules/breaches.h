#pragma once

#include "model/cluster/workloads.h"

namespace faultmap {

enum class TrafficClass : std::uint8_t { Training, Inference, Storage, Management };

/// What a violation consists in, beyond its parts and workloads. Only violations with equal breaches are folded.
namespace breach {

/// The parts and workloads say it all.
struct Plain {
    auto operator<=>(const Plain&) const = default;
};
struct PoolTogether {
    ReplicaRole role{};
    auto operator<=>(const PoolTogether&) const = default;
};
struct PoolTight {
    ReplicaRole role{};
    bool onlyReplica = false;
    auto operator<=>(const PoolTight&) const = default;
};
struct QueueShared {
    std::vector<TrafficClass> classes; ///< Beside CNP, for the rule about it.
    int number = 0;
    bool byTrafficClass = false; ///< Whether the number is a TC and not a priority.
    auto operator<=>(const QueueShared&) const = default;
};
struct TenantsTogether {
    std::vector<TenantId> tenants;
    int priority = 0;
    auto operator<=>(const TenantsTogether&) const = default;
};
struct PauseFirst {
    int priority = 0;
    std::optional<DataSize> marksAllAt; ///< None without ECN.
    DataSize xoff;
    auto operator<=>(const PauseFirst&) const = default;
};
struct SettingDiffers {
    enum class Setting : std::uint8_t { Lossless, Kmin, Kmax, Xoff, Watchdog };
    Setting setting{};
    int priority = 0;
    bool ownIsOn = false; ///< For Lossless and Watchdog.
    std::optional<DataSize> own;
    std::optional<DataSize> theirs;
    auto operator<=>(const SettingDiffers&) const = default;
};
struct WindowShort {
    Duration retryWindow;
    auto operator<=>(const WindowShort&) const = default;
};
struct FeedsNeeded {
    std::vector<FeedId> feeds;
    auto operator<=>(const FeedsNeeded&) const = default;
};
struct ExpertsApart {
    std::optional<double> oversubscription; ///< None where they cross Dragonfly groups.
    bool aboveSpines = false;
    auto operator<=>(const ExpertsApart&) const = default;
};
struct RailsCrossed {
    struct Stray {
        NicId nic;
        SwitchId landsOn;
        SwitchId belongsOn;
        auto operator<=>(const Stray&) const = default;
    };
    std::vector<Stray> strays;
    auto operator<=>(const RailsCrossed&) const = default;
};
struct CableSlow {
    Speed speed;
    Speed usual;
    auto operator<=>(const CableSlow&) const = default;
};
struct CablesLacking {
    enum class At : std::uint8_t { Nic, Uplinks, InsideGroup, BetweenGroups };
    At at{};
    std::size_t has = 0;
    std::size_t usual = 0;
    std::vector<SwitchId> towards; ///< Where the peers' cables lead and these do not, if that is known.
    auto operator<=>(const CablesLacking&) const = default;
};

} // namespace breach

using Breach =
    std::variant<breach::Plain, breach::PoolTogether, breach::PoolTight, breach::QueueShared, breach::TenantsTogether,
                 breach::PauseFirst, breach::SettingDiffers, breach::WindowShort, breach::FeedsNeeded,
                 breach::ExpertsApart, breach::RailsCrossed, breach::CableSlow, breach::CablesLacking>;

} // namespace faultmap
