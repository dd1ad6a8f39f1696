#pragma once

#include "model/cluster/cluster.h"

namespace faultmap {

inline constexpr std::array switchTiers{Tier::Leaf, Tier::Spine, Tier::Core, Tier::Management};

/// What a cable joins.
enum class CableTier : std::uint8_t {
    Host, ///< A compute NIC to anything.
    LeafToSpine,
    SpineToCore,
    WithinTier, ///< Two leaves, two spines or two cores, as in a Dragonfly.
    Storage,    ///< A storage NIC or an egress to anything.
    Other,      ///< Front ends, management switches, and cables that skip a tier.
};
inline constexpr std::array cableTiers{CableTier::Host,       CableTier::LeafToSpine, CableTier::SpineToCore,
                                       CableTier::WithinTier, CableTier::Storage,     CableTier::Other};

CableTier cableTierOf(const Cluster& cluster, const Cable& cable);

/// The switches of one tier.
struct TierFigures {
    std::size_t switches = 0;
    std::size_t portsInUse = 0;
    std::size_t mostPortsInUse = 0; ///< On any one switch.
    /// Bandwidth down over bandwidth up, at the switch where that is highest. Absent where nothing leads up. At a leaf
    /// it is the impact model's: compute NICs over cables to other switches.
    std::optional<double> oversubscription;
};

struct CableCount {
    CableTier tier{};
    Speed speed;
    std::size_t cables = 0;

    bool operator==(const CableCount&) const = default;
};

/// What one design takes to build, and the shape of its fabric.
struct DesignFigures {
    std::size_t gpus = 0;
    std::size_t hosts = 0;
    std::size_t nics = 0;
    std::size_t switches = 0;
    std::size_t cables = 0;
    std::size_t switchPorts = 0; ///< In use: the ends of cables that are at a switch.
    std::size_t racks = 0;
    std::size_t feeds = 0;
    std::size_t egresses = 0;
    std::size_t pods = 0;
    std::size_t rails = 0;
    Speed computeBandwidth; ///< Of all compute NICs of hosts with GPUs.
    Routing routing = Routing::Ecmp;
    std::array<TierFigures, switchTiers.size()> tiers;
    std::vector<CableCount> cableCounts; ///< By tier, then fastest first; none is empty.

    const TierFigures& of(Tier tier) const { return tiers[static_cast<std::size_t>(tier)]; }
    std::optional<double> gbpsForEachGpu() const
    {
        return gpus > 0 ? std::optional(computeBandwidth.gbps() / static_cast<double>(gpus)) : std::nullopt;
    }
};

/// Takes one pass over the cables, and needs no engine.
DesignFigures designFiguresOf(const Cluster& cluster);

} // namespace faultmap
