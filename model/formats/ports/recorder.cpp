#include "model/formats/ports/recorder.h"

#include <QRegularExpression>

#include <algorithm>

namespace faultmap::ports {
namespace {

/// Puts `*` for the words that tell one reading of a port from the next, so that both files are of one device.
std::string pathOfAnyTime(const std::string& path)
{
    static const QRegularExpression moment(
        QStringLiteral(R"((?<![^-_./\\ ])(?:before|after|first|second|earlier|later|old|new|\d{10,14}|)"
                       R"(20\d\d-?\d\d-?\d\d(?:[-_T]\d\d[-:]?\d\d(?:[-:]?\d\d)?Z?)?)(?![^-_./\\ ])|)"
                       R"((?<=[-_./\\])t(?:0|[1-9]\d*)(?=(?:\.[a-z]+)*$|[/\\]))"));
    return QString::fromStdString(path).replace(moment, QStringLiteral("*")).toStdString();
}

/// In the file's name, or else its folder's.
std::string nicNamedInPath(const std::string& path)
{
    static const QRegularExpression folders(QStringLiteral(R"([/\\])"));
    static const QRegularExpression breaks(QStringLiteral(R"([-. :]|_(?!\d|bond_|re\d))"));
    static const QRegularExpression numberAfter(QStringLiteral(R"(_\d+$)"));
    const QStringList steps = QString::fromStdString(path).split(folders);
    for (const QString& step : {steps.back(), steps.value(steps.size() - 2)}) {
        for (QString word : step.split(breaks)) {
            if (isNicName(word) || isNicName(word.remove(numberAfter)))
                return word.toStdString();
        }
    }
    return {};
}

} // namespace

std::optional<std::uint64_t> parseCount(const QString& text)
{
    static const QRegularExpression grouped(QStringLiteral(R"(^\d{1,3}([,.' ])\d{3}(?:\1\d{3})*$)"));
    bool isNumber = false;
    std::uint64_t count = text.toULongLong(&isNumber);
    if (!isNumber)
        if (const QRegularExpressionMatch match = grouped.match(text); match.hasMatch())
            count = QString(text).remove(match.captured(1)).toULongLong(&isNumber);
    return isNumber ? std::optional(count) : std::nullopt;
}

Recorder::Recorder(const InputText& input, const ReadingOptions& options, Readings& readings)
    : m_input(input), m_options(options), m_readings(readings), m_firstSample(readings.samples.size()),
      m_fileTime(undatedTime(input, options)), m_hostFile(pathOfAnyTime(input.path)),
      m_nicInPath(nicNamedInPath(input.path))
{
}

Device Recorder::deviceOn(const Passage& passage, DeviceKind kind) const
{
    Device device{kind};
    if (const std::string& host = passage.host.empty() ? m_options.host : passage.host; !host.empty())
        device.hosts = {host};
    else
        device.hostFile = m_hostFile;
    return device;
}

std::string Recorder::nicNameAround(const Passage& passage) const
{
    return passage.device.empty() ? m_nicInPath : passage.device;
}

Device Recorder::nicOf(const Passage& passage, DeviceKind kind, const QString& named, const std::string& source,
                       int line)
{
    Device device = deviceOn(passage, kind);
    device.name = named.isEmpty() ? nicNameAround(passage) : named.toStdString();
    if (!device.name.empty())
        return device;
    // Two such outputs may be of two ports, and the difference between those is no rise.
    const int place = ++m_namelessOutputs[{passage.host, source, passage.time}];
    device.name = place == 1 ? "unnamed" : "unnamed-" + std::to_string(place);
    report(Diagnostic::Level::Warning, line,
           Message("this output does not say which NIC it is from; keep the command line above it, or put the NIC in "
                   "the file's name, as in gpu01-mlx5_0.txt"));
    return device;
}

void Recorder::add(const PortLook& look, Metric metric, double value, int line, int lane, bool saturated)
{
    constexpr int mostLanes = 64;
    if (!isPlausible(metric, value) || lane >= mostLanes || lane < Sample::noLane)
        return noteUnknownValue(line);
    const DeviceId device = m_readings.idOf(look.device);
    const std::size_t reading = m_timesRead[{device, look.source, metric, lane}]++;
    if (reading == m_scrapes.size())
        m_scrapes.push_back(m_readings.scrapes.add({m_input.path}));
    m_readings.samples.push_back({.value = value,
                                  .time = look.time.value_or(m_fileTime),
                                  .device = device,
                                  .scrape = m_scrapes[reading],
                                  .line = line,
                                  .metric = metric,
                                  .dated = look.time || m_options.time,
                                  .lane = static_cast<std::int8_t>(lane),
                                  .saturated = saturated});
}

void Recorder::addCount(const PortLook& look, Metric metric, const QString& text, int line, int lane, double scale)
{
    if (const std::optional<std::uint64_t> count = parseCount(text))
        add(look, metric, static_cast<double>(*count) * scale, line, lane, *count == UINT64_MAX);
    else
        noteUnknownValue(line);
}

void Recorder::passOver(const QString& name)
{
    ++m_readings.unread[name.toStdString()];
}

void Recorder::noteUnknownValue(int line)
{
    report(Diagnostic::Level::Note, line, Message("this value is blank or impossible, and counts as unknown"));
}

void Recorder::report(Diagnostic::Level level, int line, const Message& message)
{
    m_emptinessExplained = m_emptinessExplained || level == Diagnostic::Level::Error;
    const Diagnostic first{level, {m_input.path, line}, message};
    ++m_reports.try_emplace(message.text(), first, 0).first->second.second;
}

void Recorder::explainEmptiness(int line, const Message& message)
{
    m_emptinessExplained = true;
    report(Diagnostic::Level::Note, line, message);
}

std::vector<Diagnostic> Recorder::finish() &&
{
    if (m_readings.samples.size() == m_firstSample && !m_emptinessExplained)
        report(Diagnostic::Level::Warning, 0, Message("the file has no reading of a port that a check can use"));
    std::vector<Diagnostic> diagnostics;
    for (auto& [text, entry] : m_reports) {
        auto& [diagnostic, count] = entry;
        if (count > 1)
            diagnostic.message = Message("%1 (%2 in all)", diagnostic.message, count);
        diagnostics.push_back(std::move(diagnostic));
    }
    std::ranges::stable_sort(diagnostics, {}, [](const Diagnostic& each) { return each.where.line; });
    return diagnostics;
}

} // namespace faultmap::ports
