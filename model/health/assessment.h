#pragma once

#include "model/cluster/cluster.h"
#include "model/health/finding.h"
#include "model/health/thresholds.h"

namespace faultmap {

/// The latest value of one metric.
struct Reading {
    Metric metric{};
    double value = 0;
    std::string device; ///< What the file calls it; this tells a NIC's ports apart.
    Timestamp time;
    bool dated = false; ///< The file gave the time; otherwise it is when the file was last changed.
    SourceLocation where;
    std::optional<int> lane; ///< As in Sample.
};

/// The latest sample of every series, kept so that it outlives the Readings at little cost.
struct LatestSamples {
    /// Some consecutive samples that speak of one part.
    struct Stretch {
        Part part;
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };

    std::vector<Sample> samples;
    std::vector<Stretch> stretches; ///< By part.
    IdVector<DeviceId, std::string> labels;
    IdVector<ScrapeId, Scrape> scrapes;
};

/// An event, and what it happened to.
struct PlacedEvent {
    Part component; ///< None if the device matched nothing.
    std::string device;
    Event event;
    SourceLocation where;
};

/// A reading that looks bad, of a metric that no check judges.
struct Alarm {
    Part component; ///< None if there is no cluster, or the device matched nothing in it.
    Reading reading;
    std::optional<double> rise; ///< Of a counter that was read more than once.
};

enum class Mismatch : std::uint8_t {
    NoHost,
    UnknownHost,
    AmbiguousHost,
    UnknownGpu,
    UnknownPci,
    UnknownNic,
    VirtualInterface,
    UnknownSwitch,
    UnknownPort, ///< Of a switch that is known.
    UnknownAddress,
    UnknownRank,
    UnknownWorkload,
    UnknownPart,
};

/// Devices that matched no part for the same reason.
struct Unmatched {
    Mismatch reason{};
    std::vector<std::string> hosts;   ///< As the files name them.
    std::vector<std::string> devices; ///< Each was seen on some of those hosts.
    std::size_t samples = 0;
    SourceLocation where;   ///< Of the first sample or event.
    std::size_t events = 0; ///< With the runs of tests.
};

/// Matches that were worked out rather than stated.
struct Guess {
    enum class Kind : std::uint8_t { HostFromPath, NicByPosition, CableByPosition, JobByFit, HostForGpu };

    Kind kind{};
    std::vector<Part> parts;
    std::string example; ///< What the file calls the first part; for a host, the path.
};

struct Coverage {
    PartKind kind{};
    std::size_t total = 0;   ///< Of NICs, only those with a cable.
    std::size_t seen = 0;    ///< With any reading.
    std::size_t checked = 0; ///< Judged by a check, on a reading that is not stale.

    double share() const { return total == 0 ? 0 : static_cast<double>(checked) / static_cast<double>(total); }
};

/// A part that later readings leave out.
struct StalePart {
    Part part;
    Duration behind; ///< Zero if the files give no times.
};

/// What the checks made of some readings, with or without a cluster.
struct Verdict {
    std::vector<Finding> findings; ///< Worst first.
    std::vector<Alarm> alarms;
    std::map<Check, std::size_t> judged; ///< How many GPUs or ports each check had evidence for; none, if absent.
    std::vector<Metric> notJudged;       ///< Read, but no check looks at them.
};

/// Readings laid over a cluster. Every finding and alarm in it has a component.
struct Assessment : Verdict {
    /// Of all that has readings or findings, and of hosts by what is in them. A part with an alarm is at least Info.
    PartMap<Condition> condition;
    std::vector<Unmatched> unmatched;
    Verdict ofUnmatched; ///< What the checks that need no cluster say about the unmatched devices.
    std::vector<Guess> guesses;
    std::vector<Coverage> coverage; ///< Of hosts, GPUs, NICs, cables, switches, NVLink domains, jobs and replicas.
    std::vector<StalePart> stale;
    /// GPUs and cabled NICs without any reading, although others of their kind in the host have some.
    std::vector<Part> silent;
    std::vector<HostId> silentHosts; ///< Without any reading.
    std::size_t matchedSamples = 0;
    std::map<std::string, std::size_t, std::less<>> unread; ///< As in Readings.
    std::optional<Timestamp> newest;                        ///< The time of the newest reading.
    LatestSamples kept;                                     ///< Read through readingsOf and latest.
    std::vector<PlacedEvent> events;                        ///< As the files have them.
    Faults faults;                                          ///< Read through observedFaults.

    /// The findings' faults, those with the same effect joined into one. A part that has failed has no other fault,
    /// and of several of one kind a part has the worst.
    Faults observedFaults() const { return faults; }
    /// The metrics that some part has a reading of.
    std::vector<Metric> metrics() const;
    /// Of a NIC with several cables, the worst.
    std::optional<double> latest(Part part, Metric metric) const;
    /// The latest reading of each metric. A cable has those of the ports at its ends.
    std::vector<Reading> readingsOf(Part part) const;
    /// Ascending.
    std::vector<Part> partsWithReadings() const;
    /// Whether any check had anything to judge.
    bool hasEvidence() const { return !judged.empty(); }
};

Assessment assess(const Cluster& cluster, const Readings& readings, const Thresholds& thresholds);

/// Runs the checks that need no cluster.
Verdict assessAlone(const Readings& readings, const Thresholds& thresholds);

std::string_view keyOf(Mismatch reason);
std::string_view keyOf(Guess::Kind kind);

} // namespace faultmap
