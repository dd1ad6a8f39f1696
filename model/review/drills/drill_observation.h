#pragma once

#include "model/review/drills/drills.h"

namespace faultmap {

struct Assessment;

/// What readings taken during a drill say of the work.
struct DrillObservation {
    std::vector<DrillSighting> affected;
    std::vector<DrillWorkload> untouched; ///< Those that the readings cover, and that show nothing.
    std::optional<double> stepChange;
    std::optional<double> p99Change;
    bool showsFault = false;
    std::string blamedInstead; ///< The diagnosis's first cause, if none of its causes is at the drill's target.
};

/// A workload is affected if its own readings say so, or the faults that the diagnosis finds reach it. Clean hardware
/// counters show that it is untouched only in the kinds of drill that they would reveal.
DrillObservation observeDrill(const Engine& engine, DrillKind kind, const DrillPrediction& prediction,
                              const Readings& readings, const Assessment& assessment);

/// Sets what was affected. Every other workload of the prediction that is not known to be untouched is unobserved.
void fillIn(DrillResult& result, const DrillObservation& observation);

} // namespace faultmap
