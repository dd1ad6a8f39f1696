#pragma once

#include "model/review/rules/inquiry.h"

/// Scenarios for the QoS rules. The model has no queues, so congestion is shown by what it leads to.
namespace faultmap::rules {

/// The share of time that a congested port is taken to pause, and the share of packets that it is taken to drop.
inline constexpr double congestionPause = 0.5;
inline constexpr double congestionLoss = 0.001;

/// A leaf of the first of these workloads that has one, or else any switch.
SwitchId leafUnder(const Cluster& cluster, std::span<const Part> workloads);
/// Pauses, or on a lossy priority loss.
Faults congestionAt(const Cluster& cluster, Part device, int priority);
/// A violation that concerns all who send on a priority.
Violation congestedPriority(const Cluster& cluster, Rule rule, int priority, Breach breach);

} // namespace faultmap::rules
