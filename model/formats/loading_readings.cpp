#include "model/formats/collected.h"
#include "model/formats/input_stream.h"
#include "model/formats/logs/job_processes.h"
#include "model/formats/logs/log_reading.h"
#include "model/formats/pasted_text.h"
#include "model/formats/registry.h"
#include "model/formats/saved/time_zones.h"

#include <QFileInfo>

#include <set>

namespace faultmap {
namespace {

/// A log of up to this size is read whole, like any other file.
constexpr std::size_t largestWholeLog = std::size_t(16) << 20;

FileRead readWholeInto(Readings& readings, InputStream& stream, const ReadingOptions& options)
{
    Loaded<InputText> input = std::move(stream).readWhole(maxInputBytes);
    FileRead read{nullptr, std::move(input.value), std::move(input.diagnostics)};
    if (!read.input)
        return read;
    if (options.time)
        read.input->modified = QDateTime::fromMSecsSinceEpoch(options.time->time_since_epoch().count());
    std::string& text = read.input->text;
    read.format = formatOf(text);
    if (auto repaired = read.format == &clusterFileFormat() ? std::nullopt : repairedPaste(text))
        text = std::move(*repaired);
    if (!read.format || !read.format->addReadings)
        return read;
    appendDiagnostics(read.diagnostics, read.format->addReadings(*read.input, options, readings));

    // A benchmark's output has NCCL's errors in it, and people paste the kernel's under any tool's.
    constexpr std::array errorMarks{"NVRM: Xid (", "SXid (", "fallen off the bus", "NCCL WARN ", "Watchdog caught "};
    const auto holds = [&](const char* mark) { return text.find(mark) != text.npos; };
    if (!read.format->startLog && text.size() <= largestWholeLog && std::ranges::any_of(errorMarks, holds))
        appendDiagnostics(read.diagnostics, logs::readWholeLog(*read.input, options, readings));
    return read;
}

FileRead streamLogInto(Readings& readings, InputStream& stream, const ReadingOptions& options)
{
    logs::AnyLogReader reader(stream.file(), options, readings);
    FileRead read;
    read.diagnostics =
        std::move(stream).readLines([&](std::string_view lines, std::int64_t first) { reader.read(lines, first); });
    read.format = reader.format();
    if (!holdsError(read.diagnostics))
        appendDiagnostics(read.diagnostics, reader.finish());
    return read;
}

class Collector {
public:
    Collector(const ReadingOptions& options, bool takesJobs) : m_options(options), m_takesJobs(takesJobs) {}

    void addFile(const QString& path) { appendDiagnostics(diagnostics, read(path)); }

    void addFolder(const QString& folder)
    {
        bool anyRead = false;
        for (const QString& path : filesUnder(folder)) {
            // It is usual to keep a cluster and its dumps beside its counters.
            const Loaded<InputText> start = peekInputText(path);
            const Format* format = start.value ? likelyFormatOf(*start.value) : nullptr;
            if (format && !format->addReadings && !(m_takesJobs && listsJobs(*format)))
                continue;
            std::vector<Diagnostic> own = read(path);
            anyRead = anyRead || !holdsError(own);
            markAsSkipped(own);
            appendDiagnostics(diagnostics, own);
        }
        if (!anyRead) {
            const Message message("this folder holds no counters; expected %1", expectedFiles(FileRole::Readings));
            diagnostics.push_back({Diagnostic::Level::Error, {folder.toStdString()}, message});
        }
    }

    Collected collected;
    std::vector<Diagnostic> diagnostics;

private:
    std::vector<Diagnostic> read(const QString& path)
    {
        // A file may be named, and be in a folder that is named too.
        const QString identity = QFileInfo(path).absoluteFilePath();
        if (m_read.contains(identity))
            return {};
        FileRead file = readFileInto(collected.readings, path, m_options);
        if (file.input && file.format && m_takesJobs && listsJobs(*file.format)) {
            Discovery found = file.format->discover(*file.input, {});
            found.path = file.input->path;
            appendDiagnostics(file.diagnostics, found.diagnostics);
            if (!holdsError(found.diagnostics))
                collected.workloads.push_back(std::move(found));
        } else if (file.input && (!file.format || !file.format->addReadings)) {
            file.diagnostics.push_back(wrongKindOfFile(*file.input, file.format, FileRole::Readings));
        }
        if (!holdsError(file.diagnostics))
            m_read.insert(identity);
        return std::move(file.diagnostics);
    }

    const ReadingOptions& m_options;
    bool m_takesJobs = false;
    std::set<QString> m_read;
};

/// Copying files changes their dates, so the user should know when one of them decides which reading counts.
std::optional<Diagnostic> orderedByFileDate(const Readings& readings, const ReadingOptions& options)
{
    std::unordered_map<std::size_t, const Sample*> firstSeen;
    for (const Sample& sample : readings.samples) {
        if (sample.dated)
            continue;
        const std::size_t series = sample.device.index() * metricCount + static_cast<std::size_t>(sample.metric);
        const Sample* other = firstSeen.try_emplace(series, &sample).first->second;
        if (other->value == sample.value ||
            readings.scrapes[other->scrape].file == readings.scrapes[sample.scrape].file)
            continue;
        const bool isNewer = sample.moment() > other->moment();
        const std::string& earlier = readings.scrapes[(isNewer ? *other : sample).scrape].file;
        return Diagnostic{
            Diagnostic::Level::Note,
            {readings.scrapes[(isNewer ? sample : *other).scrape].file},
            options.time
                ? Message("this file has no timestamps; by the order of the files it is taken as later than %1",
                          earlier)
                : Message("this file has no timestamps; by its date it is taken as later than %1", earlier)};
    }
    return std::nullopt;
}

Loaded<Collected> collectFrom(const QStringList& paths, const ReadingOptions& options, bool takesJobs)
{
    Collector collector(options, takesJobs);
    QStringList distinct = paths;
    distinct.removeDuplicates();
    for (const QString& path : distinct) {
        if (QFileInfo(path).isDir())
            collector.addFolder(path);
        else
            collector.addFile(path);
    }
    if (holdsError(collector.diagnostics))
        return {std::nullopt, std::move(collector.diagnostics)};
    logs::placeRanksAcrossLogs(collector.collected.readings);
    weighZonelessTimes(collector.collected.readings, collector.diagnostics);
    if (auto note = orderedByFileDate(collector.collected.readings, options))
        collector.diagnostics.push_back(std::move(*note));
    return {std::move(collector.collected), std::move(collector.diagnostics)};
}

} // namespace

bool listsJobs(const Format& format)
{
    static const std::array keys{squeueFormat().key, scontrolFormat().key, slurmJsonFormat().key,
                                 kubernetesFormat().key};
    return std::ranges::find(keys, format.key) != keys.end();
}

FileRead readFileInto(Readings& readings, const QString& path, const ReadingOptions& options)
{
    InputStream stream(path);
    if (stream.holdsAtMost(largestWholeLog))
        return readWholeInto(readings, stream, options);
    Loaded<InputText> start = stream.peek();
    if (!start.value)
        return {nullptr, std::nullopt, std::move(start.diagnostics)};
    if (const Format* format = formatOf(start.value->text); format && !format->startLog)
        return readWholeInto(readings, stream, options);

    // The first line that tells a log may be anywhere in it.
    FileRead read = streamLogInto(readings, stream, options);
    if (!read.format && !holdsError(read.diagnostics))
        return {nullptr, std::move(start.value)};
    return read;
}

Loaded<Collected> loadCollected(const QStringList& paths, const ReadingOptions& options)
{
    return collectFrom(paths, options, true);
}

Loaded<Readings> loadReadings(const QStringList& paths, const ReadingOptions& options)
{
    Loaded<Collected> loaded = collectFrom(paths, options, false);
    if (!loaded.value)
        return {std::nullopt, std::move(loaded.diagnostics)};
    return {std::move(loaded.value->readings), std::move(loaded.diagnostics)};
}

} // namespace faultmap
