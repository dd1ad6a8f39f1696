#include "model/live/polling.h"

#include "model/formats/loading.h"
#include "model/live/prometheus_server.h"
#include "model/live/server_url.h"

#include <QDir>
#include <QFileInfo>
#include <QHash>
#include <QThread>

namespace faultmap {
namespace {

Poll pollOutcome(Readings readings, std::vector<Diagnostic> diagnostics, Timestamp asOf)
{
    const auto error = std::ranges::find(diagnostics, Diagnostic::Level::Error, &Diagnostic::level);
    if (error != diagnostics.end())
        return {.problem = error->message};
    return {std::make_shared<const Readings>(std::move(readings)), std::move(diagnostics), asOf};
}

Poll pollPrometheus(const LiveSource& source, const LiveSettings& settings, StopFlag stop)
{
    Readings readings;
    std::vector<Diagnostic> diagnostics = addFromPrometheus(source, settings, readings, stop);
    return pollOutcome(std::move(readings), std::move(diagnostics), source.end.value_or(presentMoment()));
}

Poll pollExporter(const QUrl& url, const LiveSettings& settings, std::deque<ExporterScrape>& kept, StopFlag stop)
{
    constexpr std::size_t mostScrapes = 20;
    constexpr std::size_t mostKeptBytes = std::size_t(64) << 20;
    const Parsed<ExporterScrape> scrape = scrapeExporter(url, settings, stop);
    if (!scrape)
        return {.problem = scrape.error()};
    while (kept.size() >= mostScrapes || (kept.size() > 1 && kept.size() * kept.back()->text.size() > mostKeptBytes))
        kept.pop_front();

    Readings readings;
    for (const ExporterScrape& earlier : kept)
        addScrape(*earlier, url, settings.reading, readings);
    std::vector<Diagnostic> diagnostics = addScrape(**scrape, url, settings.reading, readings);
    Poll poll = pollOutcome(std::move(readings), std::move(diagnostics), presentMoment());
    if (poll.readings)
        kept.push_back(*scrape);
    return poll;
}

QFileInfoList newestFilesFirst(const QString& folder)
{
    QFileInfoList files;
    for (const QString& path : filesUnder(folder))
        files.append(QFileInfo(path));
    std::stable_sort(files.begin(), files.end(),
                     [](const QFileInfo& a, const QFileInfo& b) { return a.lastModified() > b.lastModified(); });
    return files;
}

/// A collector may fill the folder for weeks, so of a large one only the newest files are read.
Loaded<Readings> readWatchedFolder(const QString& folder, const QFileInfoList& files, const ReadingOptions& options)
{
    constexpr qint64 mostBytes = qint64(256) << 20;
    constexpr qint64 unzippedTimes = 10;
    QStringList newest;
    qint64 bytes = 0;
    for (const QFileInfo& file : files) {
        // One huge log, which is read in pieces, must not crowd out all the rest.
        bytes += std::min(file.size() * (file.suffix() == u"gz" ? unzippedTimes : 1), mostBytes / 4);
        if (bytes > mostBytes)
            break;
        newest.prepend(file.filePath());
    }
    if (newest.size() == files.size())
        return loadReadings({folder}, options);

    const qsizetype count = newest.size();
    newest.removeIf([](const QString& path) {
        const Loaded<InputText> start = peekInputText(path);
        const Format* format = start.value ? likelyFormatOf(*start.value) : nullptr;
        return !format || !format->addReadings;
    });
    Loaded<Readings> loaded = loadReadings(newest, options);
    loaded.diagnostics.push_back(
        {Diagnostic::Level::Warning,
         {folder.toStdString()},
         Message("the folder is large, so only the newest %1 of its %2 files were read", count, files.size())});
    return loaded;
}

Poll pollFolder(const QString& folder, const ReadingOptions& options, std::size_t& lastState)
{
    constexpr unsigned long settlingMs = 300;
    constexpr int quietMinutes = 5;
    if (!QFileInfo(folder).isDir())
        return {.problem = Message("there is no such folder")};
    const QFileInfoList files = newestFilesFirst(folder);
    if (files.isEmpty())
        return {.problem = Message("the folder is empty")};

    std::size_t state = 0;
    for (const QFileInfo& file : files)
        state = qHashMulti(state, file.filePath(), file.size(), file.lastModified().toMSecsSinceEpoch());
    const Timestamp changed(std::chrono::milliseconds(files.front().lastModified().toMSecsSinceEpoch()));
    Poll poll{.asOf = changed};
    if (state != lastState) {
        // Its writer may not have finished.
        if (presentMoment() - changed < std::chrono::milliseconds(settlingMs))
            QThread::msleep(settlingMs);
        Loaded<Readings> loaded = readWatchedFolder(folder, files, options);
        poll = pollOutcome(std::move(loaded.value).value_or(Readings()), std::move(loaded.diagnostics), changed);
        if (poll.readings && poll.readings->devices.empty())
            poll = {.problem = Message("the folder's files hold no readings")};
        if (poll.readings)
            lastState = state;
    }
    if (!poll.problem && presentMoment() - changed > std::chrono::minutes(quietMinutes))
        poll.problem = Message("no file in the folder has changed for over %1 minutes", quietMinutes);
    return poll;
}

} // namespace

Poll pollSource(const LiveSource& source, const LiveSettings& settings, PollMemory memory, StopFlag stop)
{
    Poll poll;
    switch (source.kind) {
    case LiveSource::Kind::Prometheus:
        poll = pollPrometheus(source, settings, stop);
        break;
    case LiveSource::Kind::Exporter:
        poll = pollExporter(source.url, settings, memory.scrapes, stop);
        break;
    case LiveSource::Kind::Folder:
        poll = pollFolder(source.folder, settings.reading, memory.folderState);
        break;
    }
    poll.memory = std::move(memory);
    return poll;
}

QString shownSource(const LiveSource& source)
{
    return source.kind == LiveSource::Kind::Folder ? QDir::toNativeSeparators(source.folder)
                                                   : QString::fromStdString(shownUrl(source.url));
}

} // namespace faultmap
