#pragma once

#include "model/review/placement/host_fitness.h"
#include "model/review/placement/risk_estimate.h"

namespace faultmap::placing {

/// Thinks up the steps that might serve an aim, from one placement. None of them is verified yet.
class Remedies {
public:
    Remedies(Standing standing, const HostFitness& fitness, const HazardMap& hazards);
    Remedies(const Remedies&) = delete;
    Remedies& operator=(const Remedies&) = delete;

    const RiskEstimate& estimate() const { return m_estimate; }
    /// The most promising first.
    std::vector<Step> stepsFor(const Aim& aim) const;
    /// For each aim in turn its most promising step, if there is one that leaves the earlier steps' hosts and
    /// workloads alone.
    std::vector<Step> independentSteps(std::span<const Aim> aims);

private:
    using HostTest = std::function<bool(HostId)>;
    using Zones = IdVector<HostId, std::size_t>;
    /// The hosts that a move may use, each kind with those before it.
    enum class Reach : std::uint8_t { Idle, Spare, Busy };

    // remedies.cpp
    std::vector<Step> spreadPool(const Flaw& flaw) const;
    std::vector<Step> leaveHazard(const Aim& aim) const;
    std::vector<Step> leaveHosts(Part unit, const HostTest& isBad) const;
    void weigh(Step& step) const;

    // relocation.cpp
    void relocate(Part unit, const std::vector<HostId>& sources, const HostTest& isBarred,
                  std::vector<Step>& steps) const;
    void relocateGpus(Part unit, HostId source, const std::vector<HostId>& targets, std::vector<Step>& steps) const;
    std::vector<std::size_t> startsAmong(const std::vector<HostId>& targets, HostId source) const;
    void addHostMoves(const std::vector<std::pair<HostId, HostId>>& moves, std::vector<Step>& steps) const;
    void add(Step step, std::vector<Step>& steps) const;
    Reach reachOf(HostId host) const;

    // regrouping.cpp
    std::vector<Step> regroup(JobId id, Dimension dimension) const;
    void gatherHosts(const std::vector<std::vector<HostId>>& teams, const Zones& zones, Reach reach,
                     std::vector<Step>& steps) const;

    Standing m_standing;
    const Cluster& m_cluster;
    const HostFitness& m_fitness;
    const HazardMap& m_hazards;
    RiskEstimate m_estimate;
    IdVector<HostId, Part> m_occupant; ///< One of the units on it.
    IdVector<HostId, char> m_spare;
    IdVector<HostId, char> m_taken; ///< By an earlier one of the independent steps.
};

} // namespace faultmap::placing
