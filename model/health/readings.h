#pragma once

#include "model/cluster/diagnostic.h"
#include "model/cluster/ids.h"
#include "model/cluster/units.h"
#include "model/health/metrics.h"

#include <chrono>
#include <map>
#include <unordered_map>

namespace faultmap {

using Timestamp = std::chrono::sys_time<std::chrono::milliseconds>;
using DeviceId = Id<struct DeviceTag>;
using ScrapeId = Id<struct ScrapeTag>;

enum class DeviceKind : std::uint8_t {
    Host,
    Gpu,
    RdmaPort,
    Interface,
    SwitchPort, ///< Its `hosts` are the switch's names, and `uniqueId` is the switch's GUID.
    FabricPort, ///< An InfiniBand port known only by GUID or LID, which may be a switch's or an adapter's.
    NvSwitch,
    Rank,      ///< `index` is the rank, and `name` its job or communicator. `hosts` and `pci` may say where it runs.
    Job,       ///< Or a test of some hosts.
    Server,    ///< Of inference: `name` is the model, and `port` the engine or the address's port.
    Reference, ///< `name` is a component reference, or the name of a job or a service.
};
inline constexpr std::size_t deviceKindCount = static_cast<std::size_t>(DeviceKind::Reference) + 1;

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
    std::optional<int> lid;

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
    bool dated = false;        ///< The file gave the time; otherwise it is when the file was last changed.
    std::int8_t lane = noLane; ///< A priority, or one of a module's or a GPU's links.
    bool saturated = false;    ///< The counter is at its ceiling.

    static constexpr int noLane = -1;

    /// Orders samples by age. Of two with the same time, the one in the later scrape is the newer.
    std::pair<Timestamp, ScrapeId> moment() const { return {time, scrape}; }
};

/// Something that a log reports. Repeats on one device are one event.
struct Event {
    enum class Kind : std::uint8_t {
        Xid,
        Sxid,
        RankStarted,     ///< `code` is the size of its communicator.
        WatchdogTimeout, ///< `code` is the collective's sequence number.
        RankError,       ///< A CUDA error, or the process's death.
        NetworkError,    ///< `code` is the completion's status.
        PortEvent,
        HostTrouble, ///< Out of memory, a hung task, a data loader's worker killed.
    };

    Kind kind{};
    std::int64_t code = 0;
    DeviceId device;
    ScrapeId scrape;
    std::int32_t line = 0; ///< Of the first.
    std::size_t count = 1;
    Timestamp time; ///< Of the first.
    Timestamp lastTime;
    bool dated = false;
    bool fatal = false;         ///< The line itself says so.
    std::string text;           ///< What the first one says, cut short.
    std::string peer;           ///< Whom a rank could not reach.
    std::string adapter;        ///< The one that a rank's error names: `mlx5_3`.
    bool beforeRestart = false; ///< Its log goes on to show the host starting again.
};

std::string_view keyOf(Event::Kind kind);

/// Durations since a server started.
struct Histogram {
    struct Bucket {
        double upTo = 0;  ///< In seconds; the last is infinite.
        double count = 0; ///< With those of the buckets below.
    };

    Sample p99; ///< Of all that it holds.
    std::vector<Bucket> buckets;
};

/// One table of nccl-tests.
struct CollectiveRun {
    enum class Kind : std::uint8_t {
        Unknown,
        AllReduce,
        AllGather,
        ReduceScatter,
        AllToAll,
        Broadcast,
        Reduce,
        SendRecv
    };
    struct Point {
        DataSize size;
        Duration time;
        Speed busBandwidth;
        bool wrong = false;
        std::int32_t line = 0;
    };

    Kind kind = Kind::Unknown;
    DeviceId device;            ///< The run as a whole.
    std::vector<DeviceId> gpus; ///< In rank order.
    ScrapeId scrape;
    std::vector<Point> points;
    bool finished = false;
    std::optional<Speed> average; ///< Of the bus bandwidth over all sizes, as its footer gives it.
};

/// All that some files say, before any of it is matched to a cluster.
struct Readings {
    IdVector<ScrapeId, Scrape> scrapes;
    IdVector<DeviceId, Device> devices;
    std::vector<Sample> samples;
    std::vector<Event> events;
    std::vector<Histogram> histograms;
    std::vector<CollectiveRun> collectiveRuns;
    /// The series that stand for no Metric, with how many samples each had.
    std::map<std::string, std::size_t, std::less<>> unread;

    /// The device's id; it is added if it is new.
    DeviceId idOf(const Device& device);
    SourceLocation locationOf(const Sample& sample) const { return {scrapes[sample.scrape].file, sample.line}; }
    SourceLocation locationOf(const Event& event) const { return {scrapes[event.scrape].file, event.line}; }

private:
    std::unordered_multimap<std::size_t, DeviceId> m_devicesByHash;
};

} // namespace faultmap
