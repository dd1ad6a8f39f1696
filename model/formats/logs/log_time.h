#pragma once

#include "model/formats/saved/column_spelling.h"

namespace faultmap::logs {

/// How much of a line's start may hold its time.
inline constexpr std::size_t timePrefixBytes = 160;

/// The time at the start of a log's line, in any of the usual forms. One without a zone is taken as UTC, and one
/// without a year as the last such day before the log was `collected`. Seconds since boot are no time.
CellTime timeInPrefix(std::string_view prefix, Timestamp collected);

} // namespace faultmap::logs
