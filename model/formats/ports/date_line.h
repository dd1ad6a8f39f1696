#pragma once

#include "model/health/readings.h"

#include <QString>

namespace faultmap::ports {

/// A line that `date` printed.
struct DateLine {
    std::optional<Timestamp> time; ///< None if there is no such day or hour, or day and month may be swapped.
    bool zoneKnown = true;         ///< Otherwise it is taken as UTC, which still gives the right intervals.
};

/// Knows `+%s`, and any form with seconds that a sheet's cell may have.
std::optional<DateLine> parseDateLine(const QString& line);

} // namespace faultmap::ports
