#include "model/store/schema.h"

#include <algorithm>

namespace faultmap::history_schema {
namespace {

template <class Kinds, class Kind>
std::string_view storedNameOf(const Kinds& kinds, Kind kind)
{
    const auto found = std::ranges::find(kinds, kind, &Kinds::value_type::first);
    return (found == kinds.end() ? kinds.front() : *found).second;
}

class SnapshotInserter {
public:
    SnapshotInserter(const sql::Connection& connection, std::int64_t number)
        : m_connection(connection), m_number(number)
    {
    }

    void insert(const Snapshot& snapshot) const
    {
        const Readings& readings = *snapshot.readings;
        insertNames(readings);
        insertDevices(readings);
        insertSamples(readings);
        insertEvents(readings);
        insertRuns(readings);
        insertFindings(snapshot.findings);
    }

private:
    void insertNames(const Readings& readings) const
    {
        sql::Statement metrics(m_connection, "INSERT INTO metrics VALUES (?, ?, ?)");
        for (std::size_t place = 0; place < metricCount; ++place)
            metrics.run(m_number, place, keyOf(static_cast<Metric>(place)));
        sql::Statement scrapes(m_connection, "INSERT INTO scrapes VALUES (?, ?, ?)");
        for (const ScrapeId id : readings.scrapes.ids())
            scrapes.run(m_number, id, readings.scrapes[id].file);
        sql::Statement unread(m_connection, "INSERT INTO unread VALUES (?, ?, ?)");
        for (const auto& [series, samples] : readings.unread)
            unread.run(m_number, series, samples);
    }

    void insertDevices(const Readings& readings) const
    {
        sql::Statement devices(m_connection, "INSERT INTO devices VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
        sql::Statement hosts(m_connection, "INSERT INTO device_hosts VALUES (?, ?, ?, ?)");
        for (const DeviceId id : readings.devices.ids()) {
            const Device& device = readings.devices[id];
            devices.run(m_number, id, storedNameOf(deviceKinds, device.kind), device.hostFile, device.name, device.port,
                        device.index, device.pci, device.uniqueId, device.model, device.lid);
            for (std::size_t place = 0; place < device.hosts.size(); ++place)
                hosts.run(m_number, id, place, device.hosts[place]);
        }
    }

    void insertSample(sql::Statement& table, std::size_t place, const Sample& sample) const
    {
        table.run(m_number, place, static_cast<int>(sample.metric), sample.device, sample.lane, sample.time,
                  sample.dated, sample.value, sample.saturated, sample.scrape, sample.line);
    }

    void insertSamples(const Readings& readings) const
    {
        sql::Statement samples(m_connection, "INSERT INTO samples VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
        for (std::size_t place = 0; place < readings.samples.size(); ++place)
            insertSample(samples, place, readings.samples[place]);
        sql::Statement histograms(m_connection, "INSERT INTO histograms VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
        sql::Statement buckets(m_connection, "INSERT INTO buckets VALUES (?, ?, ?, ?, ?)");
        for (std::size_t place = 0; place < readings.histograms.size(); ++place) {
            insertSample(histograms, place, readings.histograms[place].p99);
            std::size_t inner = 0;
            for (const Histogram::Bucket& bucket : readings.histograms[place].buckets)
                buckets.run(m_number, place, inner++, bucket.upTo, bucket.count);
        }
    }

    void insertEvents(const Readings& readings) const
    {
        sql::Statement events(m_connection,
                              "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
        std::size_t place = 0;
        for (const Event& event : readings.events)
            events.run(m_number, place++, keyOf(event.kind), event.code, event.device, event.scrape, event.line,
                       event.count, event.time, event.lastTime, event.dated, event.fatal, event.text, event.peer,
                       event.adapter, event.beforeRestart);
    }

    void insertRuns(const Readings& readings) const
    {
        sql::Statement runs(m_connection, "INSERT INTO runs VALUES (?, ?, ?, ?, ?, ?, ?)");
        sql::Statement gpus(m_connection, "INSERT INTO run_gpus VALUES (?, ?, ?, ?)");
        sql::Statement points(m_connection, "INSERT INTO run_points VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
        for (std::size_t place = 0; place < readings.collectiveRuns.size(); ++place) {
            const CollectiveRun& run = readings.collectiveRuns[place];
            runs.run(m_number, place, storedNameOf(runKinds, run.kind), run.device, run.scrape, run.finished,
                     run.average ? std::optional(run.average->bitsPerSecond()) : std::nullopt);
            for (std::size_t rank = 0; rank < run.gpus.size(); ++rank)
                gpus.run(m_number, place, rank, run.gpus[rank]);
            std::size_t inner = 0;
            for (const CollectiveRun::Point& point : run.points)
                points.run(m_number, place, inner++, point.size.bytes(), point.time.seconds(),
                           point.busBandwidth.bitsPerSecond(), point.wrong, point.line);
        }
    }

    void insertFindings(const std::vector<SavedFinding>& saved) const
    {
        sql::Statement findings(m_connection, "INSERT INTO findings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
        std::size_t place = 0;
        for (const SavedFinding& finding : saved)
            findings.run(m_number, place++, finding.component, finding.device, keyOf(finding.check),
                         keyOf(finding.severity), finding.metric ? std::optional(keyOf(*finding.metric)) : std::nullopt,
                         finding.lane, finding.value, finding.expected, finding.where.file, finding.where.line,
                         finding.text);
    }

    const sql::Connection& m_connection;
    std::int64_t m_number;
};

} // namespace

SnapshotNumber insertSnapshot(sql::Connection& connection, const Snapshot& snapshot)
{
    const SnapshotSummary& summary = snapshot.summary;
    sql::Statement(connection, "INSERT INTO snapshots VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
        .run(summary.time, summary.savedAt, snapshot.readings->samples.size(), snapshot.readings->events.size(),
             snapshot.findings.size(), keyOf(summary.worst), summary.origin, summary.headline, summary.coverage,
             snapshot.placement);
    std::int64_t number = 0;
    sql::Statement(connection, "SELECT last_insert_rowid()").next(number);
    SnapshotInserter(connection, number).insert(snapshot);
    return SnapshotNumber{number};
}

} // namespace faultmap::history_schema
