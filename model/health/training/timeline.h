#pragma once

#include "model/health/subjects.h"

namespace faultmap::training {

struct TimedValue {
    Timestamp time;
    double value = 0;
};
using Timeline = std::vector<TimedValue>; ///< Oldest first.

/// A gauge's values, or a counter's rise a second since the reading before.
Timeline timelineOf(const Series& series);

std::vector<double> valuesOf(std::span<const Sample* const> samples);

/// The subjects, without asking which are stale.
Subjects subjectsAtAnyAge(const Readings& readings, const Matching& matching);

} // namespace faultmap::training
