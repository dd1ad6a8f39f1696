#pragma once

#include "model/health/history/series_keys.h"

#include <memory>
#include <unordered_map>

namespace faultmap {

/// Lengthens the series of some readings into the past. It adds no series and no event, so that what is missing from
/// the readings stays unknown, and yesterday's fault does not pass for today's.
class EarlierReadings {
public:
    enum class Purpose : std::uint8_t {
        Judging,  ///< A counter that was read once gets the reading before.
        Charting, ///< Every series of a part gets all that came before.
    };

    EarlierReadings(const Cluster& cluster, std::shared_ptr<const Readings> readings, Purpose purpose);

    bool wantsMore() const { return !m_wanted.empty(); }
    /// Give the newest first.
    void add(const Readings& earlier);
    std::shared_ptr<const Readings> result() const { return m_longer ? m_longer : m_readings; }

private:
    struct Start {
        Timestamp time;
        DeviceId device;
        std::size_t samples = 0;
    };

    std::shared_ptr<const Readings> m_readings;
    std::shared_ptr<Readings> m_longer;
    Purpose m_purpose;
    SeriesKeys m_keys;
    std::unordered_map<SeriesKeys::Key, Start> m_wanted;
};

} // namespace faultmap
