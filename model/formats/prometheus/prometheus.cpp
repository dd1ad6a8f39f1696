#include "model/formats/prometheus/prometheus.h"

#include "model/formats/prometheus/collector.h"
#include "model/formats/prometheus/shell_lines.h"

#include <bitset>
#include <unordered_set>
#include <utility>

namespace faultmap::prometheus {
namespace {

std::string_view takeLine(std::string_view& text)
{
    const std::size_t end = std::min(text.find('\n'), text.size());
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(std::min(end + 1, text.size()));
    return withoutBlanks(line);
}

/// Labels are parsed once for each device rather than for each line, which is most of the reader's speed.
struct LabelText {
    std::string_view text;
    DeviceKind kind{};
    Collector::LabelsId id;    ///< None if they cannot be parsed.
    LabelText* next = nullptr; ///< What followed them last time. Series tend to list their devices in one order.
    ScrapeId scrape;
    std::bitset<mostMeanings> undatedInScrape;
};

/// Where one source's output stands. With pdsh, the lines of several are interleaved.
struct Stream {
    std::string_view prefix;
    ScrapeId scrape;
    std::unordered_set<std::string_view> comments; ///< The scrape's HELP and TYPE lines.
    std::map<DeviceKind, std::unordered_map<std::string_view, LabelText>> labels;
    LabelText* lastLabels = nullptr;
};

struct SeriesName {
    std::string_view text;
    const SeriesMeaning* meaning = nullptr;
    std::size_t unread = 0;
};

class TextReader {
public:
    TextReader(const InputText& input, const ReadingOptions& options, Readings& readings)
        : m_input(input), m_readings(readings), m_collector(input, options, readings)
    {
    }

    std::vector<Diagnostic> read() &&
    {
        const std::size_t samplesBefore = m_readings.samples.size();
        for (std::string_view rest = m_input.text; !rest.empty();) {
            ++m_line;
            readLine(takeLine(rest));
        }
        for (const auto& [text, name] : m_names) {
            if (name.unread > 0)
                m_readings.unread[std::string(text)] += name.unread;
        }

        std::vector<Diagnostic> found;
        m_broken.report(
            found, m_input.path, Diagnostic::Level::Warning,
            Message("this sample was skipped; expected name{label=\"value\"} number, and perhaps a timestamp"));
        std::ranges::move(m_collector.finish(), std::back_inserter(found));
        m_foreign.report(found, m_input.path, Diagnostic::Level::Note,
                         Message("this line is not a sample, and was skipped"));
        if (m_readings.samples.size() == samplesBefore)
            found.push_back({Diagnostic::Level::Warning, {m_input.path}, noKnownSeries()});
        return found;
    }

private:
    void readLine(std::string_view line)
    {
        const std::string_view whole = line;
        const std::string_view prefix = takeHostPrefix(line);
        if (line.empty())
            return;
        if (!m_stream || m_stream->prefix != prefix) {
            m_stream = &m_streams[prefix];
            m_stream->prefix = prefix;
            if (!m_stream->scrape)
                startScrape(prefix);
        }

        const bool isComment = line.front() == '#';
        if (isComment && (line.starts_with("# HELP ") || line.starts_with("# TYPE "))) {
            if (m_stream->comments.contains(line))
                startScrape(prefix);
            m_stream->comments.insert(line);
        } else if (isComment && line == "# EOF") {
            startScrape(prefix);
        } else if (!readSample(line)) {
            if (const auto host = hostScrapedBy(whole); host && prefix.empty())
                startScrape(*host);
            else if (!isComment)
                m_foreign.add(m_line);
        }
    }

    void startScrape(std::string_view hint)
    {
        m_stream->scrape = m_collector.startScrape(std::string(hint));
        m_stream->comments.clear();
    }

    /// False if the line is no sample.
    bool readSample(std::string_view line)
    {
        const std::optional<SampleLine> parts = splitSampleLine(line);
        if (!parts)
            return false;
        if (!m_name || m_name->text != parts->name) {
            const auto [entry, isNew] = m_names.try_emplace(parts->name);
            if (isNew)
                entry->second = {parts->name, meaningOf(parts->name)};
            m_name = &entry->second;
        }
        const SeriesMeaning* meaning = m_name->meaning;

        const std::optional<SampleValue> value = parseSampleValue(parts->numbers);
        if (!value) {
            const bool meantAsSample = meaning && meaning->kind != DeviceKind::Host;
            if (meantAsSample)
                m_broken.add(m_line);
            return meantAsSample;
        }
        if (!meaning)
            ++m_name->unread;
        else if (meaning->role == SeriesRole::Naming)
            readNaming(*meaning, parts->labels);
        else
            addSample(*meaning, labelsOf(parts->labels, meaning->kind), *value);
        return true;
    }

    void readNaming(const SeriesMeaning& meaning, std::string_view labelText)
    {
        const std::optional<Labels> labels = Labels::parse(labelText);
        if (!labels)
            return m_broken.add(m_line);
        if (meaning.kind == DeviceKind::Host && m_collector.isNamed(m_stream->scrape))
            startScrape(m_stream->prefix);
        m_collector.learnName(meaning, *labels, m_stream->scrape);
    }

    LabelText& labelsOf(std::string_view text, DeviceKind kind)
    {
        LabelText*& last = m_stream->lastLabels;
        if (last) {
            for (LabelText* likely : {last->next, last}) {
                if (likely && likely->kind == kind && likely->text == text)
                    return *(last = likely);
            }
        }
        const auto [entry, isNew] = m_stream->labels[kind].try_emplace(text);
        LabelText& found = entry->second;
        if (isNew) {
            found.text = text;
            found.kind = kind;
            if (const std::optional<Labels> labels = Labels::parse(text))
                found.id = m_collector.describe(*labels, kind);
        }
        if (last)
            last->next = &found;
        return *(last = &found);
    }

    void addSample(const SeriesMeaning& meaning, LabelText& labels, const SampleValue& value)
    {
        if (!labels.id)
            return m_broken.add(m_line);
        if (!value.time) {
            // Without times, a series can only come round again in the next scrape.
            if (labels.scrape == m_stream->scrape && labels.undatedInScrape.test(meaning.number))
                startScrape(m_stream->prefix);
            if (std::exchange(labels.scrape, m_stream->scrape) != m_stream->scrape)
                labels.undatedInScrape.reset();
            labels.undatedInScrape.set(meaning.number);
        }
        if (!m_collector.add(meaning, labels.id, value, m_stream->scrape, m_line))
            ++m_name->unread;
    }

    const InputText& m_input;
    Readings& m_readings;
    Collector m_collector;
    int m_line = 0;

    std::map<std::string_view, Stream> m_streams; ///< By their lines' prefix.
    Stream* m_stream = nullptr;
    std::unordered_map<std::string_view, SeriesName> m_names;
    SeriesName* m_name = nullptr;
    TroubledLines m_broken;
    TroubledLines m_foreign;
};

bool givesFormatAway(std::string_view line)
{
    takeHostPrefix(line);
    if (line.starts_with("# TYPE "))
        return line.ends_with(" gauge") || line.ends_with(" counter") || line.ends_with(" summary") ||
               line.ends_with(" histogram");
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
