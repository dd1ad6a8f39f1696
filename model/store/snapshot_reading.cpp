#include "model/store/schema.h"
#include "model/store/sentence_translations.h"
#include "model/store/stored_names.h"

#include <algorithm>

namespace faultmap::history_schema {
namespace {

template <class Kinds>
auto storedKind(const Kinds& kinds, const std::string& name)
{
    for (const auto& [kind, key] : kinds)
        if (key == name)
            return kind;
    throw unknownStoredName(name);
}

Condition storedCondition(const std::string& key)
{
    return storedEnum<Condition>(key, static_cast<std::size_t>(Condition::Critical) + 1);
}

/// The file is input like any other, so every reference in it is checked.
template <class Items>
auto& storedItem(Items& items, std::size_t place)
{
    if (place >= items.size())
        throw sql::damaged();
    return items[place];
}

class ReadingsSelector {
public:
    ReadingsSelector(const sql::Connection& connection, const SnapshotSummary& summary)
        : m_connection(connection), m_summary(summary)
    {
    }

    Readings select() &&
    {
        selectNames();
        selectDevices();
        selectSamples();
        selectEvents();
        selectRuns();
        return std::move(m_readings);
    }

private:
    sql::Statement rows(const char* query) const
    {
        sql::Statement statement(m_connection, query);
        statement.with(valueOf(m_summary.number));
        return statement;
    }

    void resolve(DeviceId& device, ScrapeId scrape) const
    {
        device = storedItem(m_devices, device.index());
        if (scrape.index() >= m_readings.scrapes.size())
            throw sql::damaged();
    }

    void selectNames()
    {
        std::string name;
        for (auto row = rows("SELECT name FROM metrics WHERE snapshot = ? ORDER BY place"); row.next(name);)
            m_metrics.emplace_back(enumWithKey<Metric>(name, metricCount), name);
        for (auto row = rows("SELECT file FROM scrapes WHERE snapshot = ? ORDER BY place"); row.next(name);)
            m_readings.scrapes.add({name});
        std::size_t samples = 0;
        for (auto row = rows("SELECT series, samples FROM unread WHERE snapshot = ?"); row.next(name, samples);)
            m_readings.unread[name] = samples;
    }

    void selectDevices()
    {
        std::vector<Device> devices;
        Device device;
        std::string name;
        for (auto row = rows("SELECT kind, host_file, name, port, number, pci, unique_id, model, lid FROM devices "
                             "WHERE snapshot = ? ORDER BY place");
             row.next(name, device.hostFile, device.name, device.port, device.index, device.pci, device.uniqueId,
                      device.model, device.lid);) {
            device.kind = storedKind(deviceKinds, name);
            devices.push_back(device);
        }
        std::size_t owner = 0;
        for (auto row = rows("SELECT device, name FROM device_hosts WHERE snapshot = ? ORDER BY device, place");
             row.next(owner, name);)
            storedItem(devices, owner).hosts.push_back(name);
        for (const Device& each : devices)
            m_devices.push_back(m_readings.idOf(each));
    }

    /// Calls `take` with each sample, and whether this release knows its metric.
    template <class Take>
    void forEachSample(const char* query, Take take)
    {
        Sample sample;
        std::size_t place = 0;
        for (auto row = rows(query); row.next(place, sample.device, sample.lane, sample.time, sample.dated,
                                              sample.value, sample.saturated, sample.scrape, sample.line);) {
            const auto& [metric, name] = storedItem(m_metrics, place);
            resolve(sample.device, sample.scrape);
            sample.metric = metric.value_or(Metric());
            if (!metric)
                ++m_readings.unread[name];
            take(sample, metric.has_value());
        }
    }

    void selectSamples()
    {
        std::size_t count = 0;
        forEachSample("SELECT metric, device, lane, time, dated, value, saturated, scrape, line FROM samples "
                      "WHERE snapshot = ? ORDER BY place",
                      [&](const Sample& sample, bool isKnown) {
                          ++count;
                          if (isKnown)
                              m_readings.samples.push_back(sample);
                      });
        if (count != m_summary.samples)
            throw sql::damaged();

        std::vector<std::optional<Histogram>> histograms;
        forEachSample("SELECT metric, device, lane, time, dated, value, saturated, scrape, line FROM histograms "
                      "WHERE snapshot = ? ORDER BY place",
                      [&](const Sample& sample, bool isKnown) {
                          histograms.push_back(isKnown ? std::optional(Histogram{sample}) : std::nullopt);
                      });
        std::size_t owner = 0;
        Histogram::Bucket bucket;
        for (auto row =
                 rows("SELECT histogram, up_to, count FROM buckets WHERE snapshot = ? ORDER BY histogram, place");
             row.next(owner, bucket.upTo, bucket.count);) {
            if (std::optional<Histogram>& histogram = storedItem(histograms, owner))
                histogram->buckets.push_back(bucket);
        }
        for (std::optional<Histogram>& histogram : histograms)
            if (histogram)
                m_readings.histograms.push_back(std::move(*histogram));
    }

    void selectEvents()
    {
        Event event;
        std::string kind;
        for (auto row =
                 rows("SELECT kind, code, device, scrape, line, count, time, last_time, dated, fatal, text, peer, "
                      "adapter, before_restart FROM events WHERE snapshot = ? ORDER BY place");
             row.next(kind, event.code, event.device, event.scrape, event.line, event.count, event.time, event.lastTime,
                      event.dated, event.fatal, event.text, event.peer, event.adapter, event.beforeRestart);) {
            event.kind = storedEnum<Event::Kind>(kind, static_cast<std::size_t>(Event::Kind::HostTrouble) + 1);
            resolve(event.device, event.scrape);
            m_readings.events.push_back(event);
        }
        if (m_readings.events.size() != m_summary.events)
            throw sql::damaged();
    }

    void selectRuns()
    {
        std::vector<CollectiveRun>& runs = m_readings.collectiveRuns;
        CollectiveRun run;
        std::optional<double> average;
        std::string kind;
        for (auto row = rows("SELECT kind, device, scrape, finished, average_bits_per_second FROM runs WHERE snapshot "
                             "= ? ORDER BY place");
             row.next(kind, run.device, run.scrape, run.finished, average);) {
            run.average = average ? std::optional(Speed::fromBitsPerSecond(*average)) : std::nullopt;
            run.kind = storedKind(runKinds, kind);
            resolve(run.device, run.scrape);
            runs.push_back(run);
        }
        std::size_t owner = 0;
        std::size_t device = 0;
        for (auto row = rows("SELECT run, device FROM run_gpus WHERE snapshot = ? ORDER BY run, place");
             row.next(owner, device);)
            storedItem(runs, owner).gpus.push_back(storedItem(m_devices, device));
        double bytes = 0;
        double seconds = 0;
        double rate = 0;
        CollectiveRun::Point point;
        for (auto row = rows("SELECT run, bytes, seconds, bits_per_second, wrong, line FROM run_points "
                             "WHERE snapshot = ? ORDER BY run, place");
             row.next(owner, bytes, seconds, rate, point.wrong, point.line);) {
            point.size = DataSize::fromBytes(bytes);
            point.time = Duration::fromSeconds(seconds);
            point.busBandwidth = Speed::fromBitsPerSecond(rate);
            storedItem(runs, owner).points.push_back(point);
        }
    }

    const sql::Connection& m_connection;
    const SnapshotSummary& m_summary;
    Readings m_readings;
    std::vector<DeviceId> m_devices;
    std::vector<std::pair<std::optional<Metric>, std::string>> m_metrics;
};

std::vector<SavedFinding> selectFindings(const sql::Connection& connection, SnapshotNumber number)
{
    sql::Statement row(connection, "SELECT component, device_name, check_name, severity, metric_name, lane, value, "
                                   "expected, file, line, text FROM findings WHERE snapshot = ? ORDER BY place");
    row.with(valueOf(number));
    std::vector<SavedFinding> findings;
    SavedFinding finding;
    std::string check;
    std::string severity;
    std::optional<std::string> metric;
    while (row.next(finding.component, finding.device, check, severity, metric, finding.lane, finding.value,
                    finding.expected, finding.where.file, finding.where.line, finding.text)) {
        finding.check = storedEnum<Check>(check, allChecks.size());
        finding.severity = storedCondition(severity);
        finding.metric = metric ? enumWithKey<Metric>(*metric, metricCount) : std::nullopt;
        findings.push_back(finding);
    }
    return findings;
}

} // namespace

SnapshotList selectSummaries(const sql::Connection& connection)
{
    sql::Statement row(connection, "SELECT number, time, saved_at, samples, events, findings, worst, origin, headline, "
                                   "coverage FROM snapshots ORDER BY time, number");
    SnapshotList summaries;
    SnapshotSummary summary;
    std::int64_t number = 0;
    std::string worst;
    while (row.next(number, summary.time, summary.savedAt, summary.samples, summary.events, summary.findings, worst,
                    summary.origin, summary.headline, summary.coverage)) {
        summary.number = SnapshotNumber{number};
        summary.worst = storedCondition(worst);
        summaries.push_back(summary);
    }
    translateSummaries(connection, summaries);
    return summaries;
}

Snapshot selectSnapshot(const sql::Connection& connection, const SnapshotSummary& summary)
{
    Snapshot snapshot{summary, std::make_shared<const Readings>(ReadingsSelector(connection, summary).select()),
                      selectFindings(connection, summary.number)};
    if (snapshot.findings.size() != summary.findings)
        throw sql::damaged();
    sql::Statement(connection, "SELECT placement FROM snapshots WHERE number = ?")
        .with(valueOf(summary.number))
        .next(snapshot.placement);
    translateFindings(connection, snapshot);
    return snapshot;
}

} // namespace faultmap::history_schema
