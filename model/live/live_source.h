#pragma once

#include "model/formats/format.h"

#include <QUrl>

#include <atomic>

namespace faultmap {

/// Where counters keep coming from.
struct LiveSource {
    enum class Kind : std::uint8_t { Prometheus, Exporter, Folder };

    Kind kind{};
    QUrl url;
    QString folder;
    std::optional<Duration> span; ///< How far back a Prometheus server is read, if not just the last minutes.
    std::optional<Timestamp> end; ///< Up to when, if not up to now.
};

struct LiveSettings {
    ReadingOptions reading;
    QString caFile;                                 ///< The authorities to trust in the place of the system's.
    Duration timeout = Duration::fromSeconds(20);   ///< For the whole of one reply.
    std::size_t mostBytes = std::size_t(128) << 20; ///< Of one reply, unzipped.
};

/// Another thread sets it once the result is no longer wanted. May be null.
using StopFlag = const std::atomic<bool>*;

inline Timestamp presentMoment()
{
    return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
}

inline Duration timeSince(Timestamp earlier, Timestamp now = presentMoment())
{
    return Duration::fromSeconds(std::chrono::duration<double>(now - earlier).count());
}

} // namespace faultmap
