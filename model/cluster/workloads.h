#pragma once

#include "model/cluster/ids.h"
#include "model/cluster/units.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace faultmap {

/// A setting that remembers whether the user gave it, since an answer lists the defaults that it leans on.
template <class T>
struct Defaulted {
    T value;
    bool stated = false;
};

struct Tenant {
    std::string name;
    bool critical = false;
    std::string contact;
};

enum class Dimension : std::uint8_t { Tp, Cp, Ep, Dp, Pp };
inline constexpr std::array allDimensions{Dimension::Tp, Dimension::Cp, Dimension::Ep, Dimension::Dp, Dimension::Pp};

constexpr std::string_view keyOf(Dimension dimension)
{
    return std::array{"tp", "cp", "ep", "dp", "pp"}[static_cast<std::size_t>(dimension)];
}

template <class T>
struct PerDimension {
    std::array<T, allDimensions.size()> values{};

    T& operator[](Dimension dimension) { return values[static_cast<std::size_t>(dimension)]; }
    const T& operator[](Dimension dimension) const { return values[static_cast<std::size_t>(dimension)]; }
};

/// tp x cp x dp x pp is the job's GPU count, and etp x ep x pp divides it.
struct Parallelism {
    PerDimension<int> sizes{{1, 1, 1, 1, 1}};
    int expertTp = 1;
    std::array<Dimension, allDimensions.size()> order = allDimensions; ///< Fastest-varying first.
};

/// Exposed time a step, or bytes a step.
using CommCost = std::variant<Duration, DataSize>;

struct Checkpoint {
    std::optional<Duration> every;
    std::optional<Duration> takes; ///< Only with `every`.
    StorageId to;
    bool required = false;
};

struct Dataset {
    StorageId from;
    Speed read;
    bool cached = false;
};

struct Job {
    std::string name;
    TenantId tenant;         ///< May be none.
    std::vector<GpuId> gpus; ///< Position is rank.
    Parallelism parallel;
    Defaulted<Duration> step{Duration::fromSeconds(10)};
    std::optional<PerDimension<std::optional<CommCost>>> comm;
    double tokensPerStep = 0;
    std::optional<Checkpoint> checkpoint;
    std::optional<Dataset> dataset;
    Defaulted<Duration> restart{Duration::fromSeconds(600)};
    bool elastic = false;
    bool nicFailover = false;
    Defaulted<Duration> retryWindow{Duration::fromSeconds(30)};
    std::optional<int> priority;
    bool discovered = false; ///< It came from a scheduler or a log, so a newer one replaces it.
    bool assumed = false;    ///< Made up so that a bare fabric gives an answer; never saved.
};

enum class Balancing : std::uint8_t { Health, Static };
enum class ReplicaRole : std::uint8_t { Serve, Prefill, Decode };

struct Service {
    std::string name;
    TenantId tenant; ///< May be none.
    std::optional<int> priority;
    std::optional<double> rps;
    std::optional<Duration> requestTime;
    std::optional<Duration> ttftP99;
    Duration kvTransfer;
    Balancing balancing = Balancing::Health;
    StorageId model;
    bool discovered = false;         ///< As for a job.
    std::vector<ReplicaId> replicas; ///< Derived.
};

struct Replica {
    std::string name;
    ServiceId service;
    ReplicaRole role = ReplicaRole::Serve;
    std::vector<GpuId> gpus;
    std::optional<double> rps;
    StorageId kv;
    Defaulted<double> comm{0.25};

    double commShare() const { return gpus.size() > 1 ? comm.value : 0; }
};

} // namespace faultmap
