#pragma once

#include "model/cluster/cluster.h"
#include "model/formats/yaml/yaml_value.h"

// The format's version, limits and words. docs/cluster-file.md and docs/limits.md state them too.

namespace faultmap::cluster_file {

inline constexpr int formatVersion = 1;

/// Of each kind: GPUs, hosts, switches, racks, replicas and so on.
inline constexpr std::size_t maxParts = std::size_t{1} << 20;
inline constexpr std::size_t maxNics = 4 * maxParts;
inline constexpr std::size_t maxCables = 4 * maxParts;
/// GPUs, and NICs, in one host.
inline constexpr int maxPerHost = 1024;
inline constexpr int maxRackUnits = 1000;
/// What all the hostlists and references of one file may stand for together.
inline constexpr std::size_t maxExpansion = 32 * maxParts;
inline constexpr std::size_t maxExpandedBytes = 900'000'000;

inline constexpr std::array<Spelling<Routing>, 2> routings{{{"ecmp", Routing::Ecmp}, {"adaptive", Routing::Adaptive}}};
inline constexpr std::array<Spelling<NicRole>, 3> nicRoles{
    {{"compute", NicRole::Compute}, {"storage", NicRole::Storage}, {"frontend", NicRole::Frontend}}};
inline constexpr std::array<Spelling<Tier>, 7> tiers{{{"leaf", Tier::Leaf},
                                                      {"spine", Tier::Spine},
                                                      {"core", Tier::Core},
                                                      {"management", Tier::Management},
                                                      {"1", Tier::Leaf},
                                                      {"2", Tier::Spine},
                                                      {"3", Tier::Core}}};
inline constexpr std::array<Spelling<Balancing>, 2> balancings{
    {{"health", Balancing::Health}, {"static", Balancing::Static}}};
inline constexpr std::array<Spelling<ReplicaRole>, 3> replicaRoles{
    {{"serve", ReplicaRole::Serve}, {"prefill", ReplicaRole::Prefill}, {"decode", ReplicaRole::Decode}}};

/// The first spelling, which is the one that is written.
template <class T, std::size_t Count>
std::string_view wordFor(const std::array<Spelling<T>, Count>& spellings, T value)
{
    return std::ranges::find(spellings, value, &Spelling<T>::value)->word;
}

} // namespace faultmap::cluster_file
