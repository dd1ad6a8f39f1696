#pragma once

#include "model/review/sweep.h"

namespace faultmap {

/// Scenarios that each add the failure of some parts to the same faults.
struct ScenarioBatch {
    const Faults& inForce;
    const Engine::Summary& start; ///< Under `inForce` alone.
    std::span<const Part> parts;  ///< Those of each scenario, one after another.
    std::size_t partsEach = 1;

    std::size_t size() const { return parts.size() / partsEach; }
};

struct BatchResult {
    IdVector<OutcomeId, SweepOutcome> outcomes; ///< Each once, in OutcomeOrder.
    std::vector<OutcomeId> byScenario;
};

/// Tells `progress` how many are done, on the calling thread. Nothing if that returned false.
std::optional<BatchResult> runScenarios(const Engine& engine, const ScenarioBatch& batch, unsigned threads,
                                        const std::function<bool(std::size_t done)>& progress);

/// The same for scenarios of one part each. Of the parts that are proven to fail alike, only one is evaluated.
std::optional<BatchResult> runSingleFailures(const Engine& engine, const ScenarioBatch& batch, unsigned threads,
                                             const std::function<bool(std::size_t done)>& progress);

} // namespace faultmap
