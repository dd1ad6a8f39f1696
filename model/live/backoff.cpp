#include "model/live/backoff.h"

#include <algorithm>

namespace faultmap {

std::chrono::milliseconds backedOff(std::chrono::milliseconds interval, int failures)
{
    constexpr std::chrono::milliseconds longest = std::chrono::minutes(5);
    std::chrono::milliseconds wait = interval;
    for (int failure = 1; failure < failures && wait < longest; ++failure)
        wait *= 2;
    return std::max(interval, std::min(wait, longest));
}

} // namespace faultmap
