#include "model/formats/prometheus/prometheus.h"

#include "model/cluster/names.h"
#include "model/formats/prometheus/host_naming.h"
#include "model/formats/prometheus/series.h"
#include "model/formats/prometheus/shell_lines.h"

#include <unordered_set>

namespace faultmap::prometheus {
namespace {

std::string_view takeLine(std::string_view& text)
{
    const std::size_t end = std::min(text.find('\n'), text.size());
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(std::min(end + 1, text.size()));
    return trimmed(line);
}

/// Lines that had the same trouble, to be reported once.
struct TroubledLines {
    std::size_t count = 0;
    int first = 0;

    void add(int line)
    {
        if (count++ == 0)
            first = line;
    }
};

/// Where one source's output stands. With pdsh, the lines of several are interleaved.
struct Stream {
    ScrapeId scrape;
    std::unordered_set<std::string_view> comments; ///< The scrape's HELP and TYPE lines.
    std::unordered_set<std::size_t> undatedSeries; ///< Hashes of their names and labels.
};

/// A device as its labels alone describe it.
struct LabelledDevice {
    Device device;
    bool isMigInstance = false;
};

class TextReader {
public:
    TextReader(const InputText& input, const ReadingOptions& options, Readings& readings)
        : m_input(input), m_readings(readings), m_naming(input, options), m_firstSample(readings.samples.size())
    {
        const QDateTime changed = input.modified.isValid() ? input.modified : QDateTime::currentDateTimeUtc();
        m_fileTime = Timestamp(std::chrono::milliseconds(changed.toMSecsSinceEpoch()));
    }

    std::vector<Diagnostic> read() &&
    {
        for (std::string_view rest = m_input.text; !rest.empty();) {
            ++m_line;
            readLine(takeLine(rest));
        }
        nameDevices();
        joinRepeats();
        for (const auto& [name, count] : m_unread)
            m_readings.unread[std::string(name)] += count;
        return diagnostics();
    }

private:
    void readLine(std::string_view line)
    {
        const std::string_view whole = line;
        const std::string_view prefix = takeHostPrefix(line);
        if (line.empty())
            return;
        const auto [entry, isNew] = m_streams.try_emplace(prefix);
        Stream& stream = entry->second;
        if (isNew)
            startScrape(stream, std::string(prefix));

        const bool describesSeries = line.starts_with("# HELP ") || line.starts_with("# TYPE ");
        if (describesSeries) {
            if (stream.comments.contains(line))
                startScrape(stream, std::string(prefix));
            stream.comments.insert(line);
        } else if (line == "# EOF") {
            startScrape(stream, std::string(prefix));
        } else if (!readSample(stream, line, prefix)) {
            if (const auto host = hostScrapedBy(whole); host && prefix.empty())
                startScrape(stream, *host);
            else if (!line.starts_with('#'))
                m_foreign.add(m_line);
        }
    }

    void startScrape(Stream& stream, const std::string& hint)
    {
        const ScrapeId scrape = m_readings.scrapes.add({m_input.path});
        m_naming.hintScrape(scrape, hint);
        stream = {scrape};
    }

    /// False if the line is no sample.
    bool readSample(Stream& stream, std::string_view line, std::string_view prefix)
    {
        const std::optional<SampleLine> parts = splitSampleLine(line);
        if (!parts)
            return false;
        const auto [known, isNew] = m_meanings.try_emplace(parts->name);
        if (isNew)
            known->second = meaningOf(parts->name);
        const SeriesMeaning* meaning = known->second;

        const std::optional<SampleValue> value = parseSampleValue(parts->numbers);
        if (!value) {
            const bool meantAsSample = meaning && meaning->kind != DeviceKind::Host;
            if (meantAsSample)
                m_broken.add(m_line);
            return meantAsSample;
        }
        if (meaning) {
            // Without times, a series can only come round again in the next scrape.
            const std::size_t series =
                std::hash<std::string_view>()(line.substr(0, parts->numbers.data() - line.data()));
            if (!value->time && !stream.undatedSeries.insert(series).second) {
                startScrape(stream, std::string(prefix));
                stream.undatedSeries.insert(series);
            }
            addSample(stream.scrape, *parts, *meaning, *value);
        } else if (parts->name == "node_uname_info") {
            readNodeName(stream, parts->labels, prefix);
        } else {
            ++m_unread[parts->name];
        }
        return true;
    }

    void readNodeName(Stream& stream, std::string_view labelText, std::string_view prefix)
    {
        const std::optional<Labels> labels = Labels::parse(labelText);
        if (!labels)
            return m_broken.add(m_line);
        const std::string name = labels->first({"nodename"});
        if (const std::string address = labels->first({"exported_instance", "instance"}); !address.empty())
            return m_naming.nameAddress(address, name);
        if (m_naming.isNamed(stream.scrape))
            startScrape(stream, std::string(prefix));
        m_naming.nameScrape(stream.scrape, name);
    }

    /// Labels are parsed once for each device rather than for each line, which is most of the reader's speed.
    DeviceId labelledDevice(std::string_view labelText, DeviceKind kind)
    {
        const auto [entry, isNew] = m_byLabels[static_cast<std::size_t>(kind)].try_emplace(labelText);
        if (isNew) {
            if (const std::optional<Labels> labels = Labels::parse(labelText))
                entry->second = m_labelled.add({deviceIn(*labels, kind), !labels->first({"gpu_i_id"}).empty()});
        }
        return entry->second;
    }

    void addSample(ScrapeId scrape, const SampleLine& parts, const SeriesMeaning& meaning, const SampleValue& raw)
    {
        const DeviceId device = labelledDevice(parts.labels, meaning.kind);
        if (!device)
            return m_broken.add(m_line);
        if (meaning.perMigInstance && m_labelled[device].isMigInstance) {
            ++m_unread[parts.name];
        } else if (const std::optional<double> value = meaning.valueOf(raw.value)) {
            m_readings.samples.push_back(
                {*value, raw.time.value_or(m_fileTime), device, scrape, m_line, meaning.metric, raw.time.has_value()});
        } else if (meaning.kind != DeviceKind::Interface && meaning.metric != Metric::GpuMemoryTemperature) {
            m_blank.add(m_line); // It is normal for those two to have no speed and no sensor.
        }
    }

    /// Until now the samples have pointed into m_labelled, since a host's name may come after its samples.
    void nameDevices()
    {
        const std::span<Sample> samples = std::span(m_readings.samples).subspan(m_firstSample);
        IdVector<DeviceId, LabelledDevice> resolved;
        IdVector<DeviceId, std::pair<ScrapeId, DeviceId>> lastSeen(m_labelled.size());
        for (Sample& sample : samples) {
            auto& [scrape, device] = lastSeen[sample.device];
            if (scrape != sample.scrape) {
                scrape = sample.scrape;
                device = resolved.add(m_labelled[sample.device]);
                m_naming.resolve(resolved[device].device, scrape, sample.line);
            }
            sample.device = device;
        }

        IdVector<DeviceId, DeviceId> ids;
        for (LabelledDevice& each : resolved) {
            m_naming.complete(each.device);
            const DeviceId id = m_readings.idOf(each.device);
            ids.add(id);
            if (each.isMigInstance)
                m_partitionedGpus.insert(id);
        }
        for (Sample& sample : samples)
            sample.device = ids[sample.device];
    }

    /// Each MIG instance repeats the readings of its whole GPU, and a port's pauses come as one series a priority.
    void joinRepeats()
    {
        std::map<std::tuple<DeviceId, Metric, std::pair<Timestamp, ScrapeId>>, std::size_t> places;
        std::vector<Sample>& samples = m_readings.samples;
        std::size_t kept = m_firstSample;
        for (const Sample sample : std::span(samples).subspan(m_firstSample)) {
            const bool summed = sample.metric == Metric::PauseSent || sample.metric == Metric::PauseReceived;
            if (summed || m_partitionedGpus.contains(sample.device)) {
                const auto [place, isNew] = places.try_emplace({sample.device, sample.metric, sample.moment()}, kept);
                if (!isNew) {
                    double& value = samples[place->second].value;
                    value = summed ? value + sample.value : std::max(value, sample.value);
                    continue;
                }
            }
            samples[kept++] = sample;
        }
        samples.resize(kept);
    }

    std::vector<Diagnostic> diagnostics() const
    {
        std::vector<Diagnostic> found = m_naming.warnings();
        const auto report = [&](const TroubledLines& lines, Diagnostic::Level level, const Message& what) {
            if (lines.count > 0) {
                const Message message =
                    lines.count == 1 ? what : Message("%1 (%2 such lines in all)", what, lines.count);
                found.push_back({level, {m_input.path, lines.first}, message});
            }
        };
        report(m_broken, Diagnostic::Level::Warning,
               Message("this sample was skipped; expected name{label=\"value\"} number, and perhaps a timestamp"));
        report(m_blank, Diagnostic::Level::Note, Message("this value is blank or impossible, and counts as unknown"));
        report(m_foreign, Diagnostic::Level::Note, Message("this line is not a sample, and was skipped"));
        if (m_readings.samples.size() == m_firstSample) {
            found.push_back(
                {Diagnostic::Level::Warning,
                 {m_input.path},
                 Message("the file has no GPU readings from dcgm-exporter and no link readings from node_exporter")});
        }
        return found;
    }

    const InputText& m_input;
    Readings& m_readings;
    HostNaming m_naming;
    std::size_t m_firstSample;
    Timestamp m_fileTime;
    int m_line = 0;

    std::map<std::string_view, Stream> m_streams; ///< By their lines' prefix.
    std::unordered_map<std::string_view, const SeriesMeaning*> m_meanings;
    std::unordered_map<std::string_view, std::size_t> m_unread;
    std::array<std::unordered_map<std::string_view, DeviceId>, deviceKindCount> m_byLabels;
    IdVector<DeviceId, LabelledDevice> m_labelled;
    std::set<DeviceId> m_partitionedGpus;
    TroubledLines m_broken;
    TroubledLines m_blank;
    TroubledLines m_foreign;
};

bool givesFormatAway(std::string_view line)
{
    takeHostPrefix(line);
    if (line.starts_with("# TYPE "))
        return line.ends_with(" gauge") || line.ends_with(" counter") || line.ends_with(" summary");
    const std::optional<SampleLine> parts = splitSampleLine(line);
    if (!parts || !parseSampleValue(parts->numbers))
        return false;
    if (parts->labels.empty())
        return parts->name != "up" && meaningOf(parts->name);
    return Labels::parse(parts->labels).has_value();
}

} // namespace
} // namespace faultmap::prometheus

namespace faultmap {

bool looksLikePrometheus(std::string_view text)
{
    constexpr int linesToTry = 5000;
    for (int line = 0; line < linesToTry && !text.empty(); ++line) {
        if (prometheus::givesFormatAway(prometheus::takeLine(text)))
            return true;
    }
    return false;
}

std::vector<Diagnostic> readPrometheus(const InputText& input, const ReadingOptions& options, Readings& readings)
{
    return prometheus::TextReader(input, options, readings).read();
}

} // namespace faultmap
