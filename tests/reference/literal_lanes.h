#pragma once

#include "model/impact/causes.h"

#include <set>

namespace faultmap::literal {

using Gpus = std::vector<GpuId>;

/// A flow between two GPUs, before it has been given NICs.
struct Demand {
    GpuId from;
    GpuId to;
    std::size_t nicNumber = 0; ///< It belongs to this one of each GPU's NICs.
    double rate = 0;           ///< In bits a second.
    ReplicaId prefill;         ///< Only for KV transfer.
    ReplicaId decode;
};

/// r and m.
struct LaneRate {
    double rate = 0;
    std::size_t flows = 1;
};

std::set<HostId> hostsOf(const Cluster& cluster, const Gpus& gpus);

/// The digit that a rank has in one dimension.
int digitOf(const Job& job, Dimension dimension, std::size_t rank);
std::vector<Gpus> groupsOf(const Job& job, Dimension dimension);
std::vector<Gpus> splitByDomain(const Cluster& cluster, const Gpus& group);
LaneRate laneRateOf(const Cluster& cluster, const Gpus& gpus);

std::vector<Demand> demandsOf(const Cluster& cluster, const std::vector<Gpus>& groups, Traffic traffic, LaneRate lane);
std::vector<Demand> kvDemandsOf(const Cluster& cluster, ServiceId service);

std::vector<ReplicaId> poolOf(const Cluster& cluster, ServiceId service, ReplicaRole role);

} // namespace faultmap::literal
