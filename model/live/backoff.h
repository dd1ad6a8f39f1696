#pragma once

#include <chrono>

namespace faultmap {

/// How long to wait before the next try: `interval`, doubled for each failure in a row after the first, up to five
/// minutes.
std::chrono::milliseconds backedOff(std::chrono::milliseconds interval, int failures);

} // namespace faultmap
