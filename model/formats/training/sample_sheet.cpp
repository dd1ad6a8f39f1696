#include "model/formats/training/sample_sheet.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"
#include "model/formats/recognising.h"
#include "model/formats/saved/time_zones.h"

#include <charconv>

namespace faultmap::training {
namespace {

constexpr std::size_t sheetWarningsShown = 5;

std::optional<double> valueWithUnit(std::string_view text, MetricUnit unit, double scale)
{
    const char* const end = text.data() + text.size();
    if (std::uint32_t bits = 0; unit == MetricUnit::Code && text.starts_with("0x"))
        return text.size() > 2 && std::from_chars(text.data() + 2, end, bits, 16).ptr == end
                   ? std::optional<double>(bits)
                   : std::nullopt;
    double number = 0;
    if (const auto [rest, error] = std::from_chars(text.data(), end, number); error == std::errc()) {
        const std::string_view suffix = trimmed(std::string_view(rest, end));
        if (suffix.empty())
            return number * scale;
        if (suffix == faultmap::keyOf(unit) || (unit == MetricUnit::Celsius && suffix == "°C"))
            return number;
    }
    if (const auto duration = parseDuration(text); duration && unit == MetricUnit::Seconds)
        return duration->seconds();
    if (const auto speed = parseSpeed(text); speed && unit == MetricUnit::Gbps)
        return speed->gbps();
    if (const auto size = parseDataSize(text); size && (unit == MetricUnit::Bytes || unit == MetricUnit::Mebibytes))
        return size->bytes() / (unit == MetricUnit::Bytes ? 1 : 0x1p20);
    const std::string word = lowered(text);
    if (unit == MetricUnit::Flag && contains(std::array{"true", "yes", "up"}, word))
        return 1;
    if (unit == MetricUnit::Flag && contains(std::array{"false", "no", "down"}, word))
        return 0;
    return std::nullopt;
}

} // namespace

SampleSheet::SampleSheet(const InputText& input, const ReadingOptions& options, const CsvHeader& header,
                         const std::vector<CsvColumn>& numberColumns)
    : m_input(input), m_options(options), m_header(header),
      m_timeColumn(header.column({"time", "timestamp", "datetime", "timeutc", "ts", "date", "时间", "时间戳", "日期"})),
      m_numbers(header.separator)
{
    std::string lastTime;
    readCsvRows(input, header, [&](const CsvRow& row) {
        for (const CsvColumn& column : numberColumns)
            m_numbers.learn(row[column]);
        if (row[m_timeColumn] != lastTime) {
            lastTime = row[m_timeColumn];
            m_times.learn(lastTime);
        }
        return true;
    });
}

std::vector<Diagnostic> SampleSheet::addTo(Readings& readings, const std::function<void(const CsvRow&)>& visit)
{
    const std::vector<Diagnostic> ofRows = readCsvRows(m_input, m_header, [&](const CsvRow& row) {
        m_line = row.line;
        // An unquoted decimal comma would otherwise lose its fraction.
        if (row.cells.size() <= m_header.keys.size() && takeTime(row[m_timeColumn]))
            visit(row);
        return !m_ambiguous;
    });
    appendDiagnostics(m_diagnostics, ofRows);
    if (m_skipped > sheetWarningsShown)
        report(Diagnostic::Level::Warning, 0, Message("%1 bad cells in all were skipped", m_skipped));
    if (m_own.samples.empty() && !holdsError(m_diagnostics))
        report(Diagnostic::Level::Error, m_header.row.line, Message("no row below this header holds a reading"));
    if (!holdsError(m_diagnostics))
        commit(readings);
    return std::move(m_diagnostics);
}

std::optional<double> SampleSheet::value(std::string_view cell, Metric metric, double scale)
{
    if (contains(std::array{"", "-", "n/a", "na", "nan", "null", "none", "#n/a"}, lowered(cell))) {
        skip(Message("this row has no value for %1", faultmap::keyOf(metric)));
        return std::nullopt;
    }
    const Parsed<std::string> text = m_numbers.plain(cell);
    if (!text) {
        if (!std::exchange(m_ambiguous, true))
            report(Diagnostic::Level::Error, m_line, text.error());
        return std::nullopt;
    }
    const MetricUnit unit = infoOf(metric).unit;
    const std::optional<double> number = valueWithUnit(*text, unit, scale);
    if (number && isPlausible(metric, *number))
        return number;
    skip(Message("\"%1\" is not a possible value of %2 (%3), and was skipped", cell, faultmap::keyOf(metric),
                 faultmap::keyOf(unit)));
    return std::nullopt;
}

void SampleSheet::add(const Device& device, Metric metric, double value, std::int8_t lane)
{
    if (m_time.relative)
        m_relative.push_back(m_own.samples.size());
    m_own.samples.push_back({.value = value,
                             .time = m_time.time ? *m_time.time : undatedTime(m_input, m_options),
                             .device = m_own.idOf(device),
                             .line = m_line,
                             .metric = metric,
                             .dated = m_time.time && !m_time.relative,
                             .lane = lane});
}

void SampleSheet::skip(Message why)
{
    if (++m_skipped <= sheetWarningsShown)
        report(Diagnostic::Level::Warning, m_line, std::move(why));
}

void SampleSheet::leaveUnread(std::string_view series, const std::function<Message()>& why)
{
    if (++m_own.unread[std::string(series)] == 1 && m_own.unread.size() <= sheetWarningsShown)
        report(Diagnostic::Level::Warning, m_line, why());
}

void SampleSheet::report(Diagnostic::Level level, int line, Message message)
{
    m_diagnostics.push_back({level, {m_input.path, line}, std::move(message)});
}

bool SampleSheet::takeTime(std::string_view cell)
{
    if (cell == m_timeCell)
        return true;
    const Parsed<CellTime> time = cell.empty() ? Parsed<CellTime>(CellTime()) : m_times.read(cell);
    if (!time) {
        m_ambiguous = true;
        report(Diagnostic::Level::Error, m_line, time.error());
        return false;
    }
    if (!time->time && !cell.empty()) {
        skip(Message("\"%1\" is not a time such as 2026-09-21T14:13:20Z or seconds since 1970; the row was skipped",
                     cell));
        return false;
    }
    if (!time->zoned && !std::exchange(m_toldOfZone, true))
        m_diagnostics.push_back(zonelessTimesNote({m_input.path, m_line}));
    m_timeCell = cell;
    m_time = *time;
    return true;
}

void SampleSheet::warnOfNamesSpeltTwice()
{
    std::map<QString, std::string_view> spellings;
    for (const DeviceId id : m_own.devices.ids()) {
        const std::string& name = m_own.devices[id].name;
        const QString folded = QString::fromStdString(name).normalized(QString::NormalizationForm_KC).toCaseFolded();
        if (const std::string_view first = spellings.try_emplace(folded, name).first->second; first != name) {
            report(Diagnostic::Level::Warning, std::ranges::find(m_own.samples, id, &Sample::device)->line,
                   Message("\"%1\" and \"%2\" are taken as two names; if they are one, spell them alike", first, name));
            return;
        }
    }
}

void SampleSheet::commit(Readings& readings)
{
    if (!m_relative.empty()) {
        Timestamp last;
        for (const std::size_t i : m_relative)
            last = std::max(last, m_own.samples[i].time);
        const auto shift = undatedTime(m_input, m_options) - last;
        for (const std::size_t i : m_relative)
            m_own.samples[i].time += shift;
        report(Diagnostic::Level::Note, m_own.samples[m_relative.front()].line,
               Message("these times are taken as seconds from a start, and the last as the time of the file"));
    }

    warnOfNamesSpeltTwice();
    IdVector<DeviceId, DeviceId> ids;
    for (const Device& device : m_own.devices)
        ids.add(readings.idOf(device));
    // Rows that repeat a series at the same time are successive looks, such as steps, and each needs its own scrape.
    std::vector<ScrapeId> scrapes;
    std::map<std::tuple<DeviceId, Metric, std::int8_t>, std::pair<Timestamp, std::size_t>> repeats;
    for (Sample sample : m_own.samples) {
        auto& [time, seen] = repeats[{sample.device, sample.metric, sample.lane}];
        if (std::exchange(time, sample.time) != sample.time)
            seen = 0;
        if (seen == scrapes.size())
            scrapes.push_back(readings.scrapes.add({m_input.path}));
        sample.scrape = scrapes[seen++];
        sample.device = ids[sample.device];
        readings.samples.push_back(sample);
    }
    for (const auto& [series, count] : m_own.unread)
        readings.unread[series] += count;
}

} // namespace faultmap::training
