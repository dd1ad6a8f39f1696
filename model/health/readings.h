#pragma once

#include "model/cluster/diagnostic.h"
#include "model/cluster/ids.h"
#include "model/health/metrics.h"

#include <chrono>
#include <map>

namespace faultmap {

using Timestamp = std::chrono::sys_time<std::chrono::milliseconds>;
using DeviceId = Id<struct DeviceTag>;
using ScrapeId = Id<struct ScrapeTag>;

enum class DeviceKind : std::uint8_t { Host, Gpu, RdmaPort, Interface };
inline constexpr std::size_t deviceKindCount = static_cast<std::size_t>(DeviceKind::Interface) + 1;

/// What a file calls the thing that it measured. Whatever the file does not say is empty.
struct Device {
    DeviceKind kind = DeviceKind::Host;
    std::vector<std::string> hosts; ///< Every name given for its host, the most trustworthy first.
    std::string hostFile;           ///< Set when those names say nothing, so that this path may tell the host instead.
    std::string name;               ///< `mlx5_0`, `eth0`; for a host, the exporter.
    std::string port;
    std::optional<int> index; ///< A GPU's, as nvidia-smi counts.
    std::string pci;
    std::string uniqueId; ///< A UUID or a GUID.
    std::string model;

    std::string host() const { return hosts.empty() ? std::string() : hosts.front(); }
    /// Its name within its host: `gpu3`, `mlx5_0`, or `mlx4_0:2` for a port other than the first.
    std::string label() const;
    /// `HOST/LABEL`, as far as either is known.
    std::string fullLabel() const;

    /// A loopback, bridge, tunnel or container interface, by its name.
    bool isVirtual() const;

    auto operator<=>(const Device&) const = default;
};

/// One look at some devices. A file may hold several, one after another.
struct Scrape {
    std::string file;
};

struct Sample {
    double value = 0;
    Timestamp time;
    DeviceId device;
    ScrapeId scrape;
    std::int32_t line = 0;
    Metric metric{};
    bool dated = false; ///< The file gave the time; otherwise it is when the file was last changed.

    /// Orders samples by age. Of two with the same time, the one in the later scrape is the newer.
    std::pair<Timestamp, ScrapeId> moment() const { return {time, scrape}; }
};

/// All that some files say, before any of it is matched to a cluster.
struct Readings {
    IdVector<ScrapeId, Scrape> scrapes;
    IdVector<DeviceId, Device> devices;
    std::vector<Sample> samples;
    /// The series that stand for no Metric, with how many samples each had.
    std::map<std::string, std::size_t, std::less<>> unread;

    /// The device's id; it is added if it is new.
    DeviceId idOf(const Device& device);
    SourceLocation locationOf(const Sample& sample) const { return {scrapes[sample.scrape].file, sample.line}; }

private:
    std::map<Device, DeviceId> m_deviceIds;
};

} // namespace faultmap
