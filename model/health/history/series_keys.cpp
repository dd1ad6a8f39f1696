#include "model/health/history/series_keys.h"

namespace faultmap {

SeriesKeys::Key SeriesKeys::Of::operator()(const Sample& sample) const
{
    return owners[sample.device] << 16 | static_cast<Key>(sample.metric) << 8 | static_cast<std::uint8_t>(sample.lane);
}

SeriesKeys::Of SeriesKeys::of(const Readings& readings)
{
    Of keys{matchDevices(m_cluster, readings)};
    for (const DeviceId id : readings.devices.ids()) {
        const Part part = keys.matching.matches[id].part;
        Device device = readings.devices[id];
        if (part)
            device = {.kind = device.kind, .name = device.kind == DeviceKind::Gpu ? std::string() : device.label()};
        keys.owners.add(m_owners.try_emplace({part, std::move(device)}, m_owners.size()).first->second);
    }
    return keys;
}

} // namespace faultmap
