#include "app/commands/live_options.h"

#include "model/formats/recognising.h"
#include "model/live/exporter_scrape.h"
#include "model/live/prometheus_server.h"
#include "model/live/server_url.h"

#include <QDateTime>
#include <QTimeZone>

#include <cmath>

namespace faultmap {
namespace {

Parsed<Timestamp> liveMomentFrom(const Invocation& invocation, const QString& option, Timestamp now)
{
    constexpr double lastSecond = 1e11;
    constexpr double firstSecond = 1e9;
    const auto inMilliseconds = [](double seconds) { return std::chrono::milliseconds(std::llround(seconds * 1000)); };
    const QString text = invocation.value(option).trimmed();
    if (text == u"now")
        return now;
    if (const Parsed<Duration> ago = parseDuration(text.toStdString()); ago && ago->seconds() < firstSecond)
        return Timestamp(now - inMilliseconds(ago->seconds()));
    if (const double seconds = text.toDouble(); seconds >= firstSecond && seconds < lastSecond)
        return Timestamp(inMilliseconds(seconds));
    if (const std::optional<Timestamp> moment = isoMoment(text))
        return *moment;
    return Message("--%1: expected a time such as 2026-09-21T14:05Z, or how long ago, such as 30min, not \"%2\"",
                   option.toStdString(), invocation.value(option).toStdString());
}

/// A Prometheus source with the times of --from and --to, but no URL yet.
Parsed<LiveSource> liveRangeFrom(const Invocation& invocation)
{
    LiveSource source{LiveSource::Kind::Prometheus};
    if ((invocation.has("from") || invocation.has("to")) && !invocation.has("prometheus"))
        return Message("--from and --to need --prometheus, since only a Prometheus server knows the past");
    const Timestamp now = presentMoment();
    if (invocation.has("to")) {
        const Parsed<Timestamp> end = liveMomentFrom(invocation, "to", now);
        if (!end)
            return end.error();
        if (*end < now)
            source.end = *end;
    }
    if (invocation.has("from")) {
        const Parsed<Timestamp> start = liveMomentFrom(invocation, "from", now);
        if (!start)
            return start.error();
        if (*start >= source.end.value_or(now))
            return Message("--from must be in the past, and before --to");
        source.span = timeSince(*start, source.end.value_or(now));
    }
    return source;
}

std::vector<Diagnostic> addFromExporter(const QUrl& url, const LiveSettings& settings, Readings& readings)
{
    const Parsed<ExporterScrape> scrape = scrapeExporter(url, settings);
    if (!scrape)
        return {{Diagnostic::Level::Error, {shownUrl(url)}, scrape.error()}};
    return addScrape(**scrape, url, settings.reading, readings);
}

} // namespace

std::optional<Timestamp> isoMoment(QString text)
{
    QDateTime moment = QDateTime::fromString(text.remove(" UTC"), Qt::ISODateWithMs);
    if (moment.timeSpec() == Qt::LocalTime)
        moment.setTimeZone(QTimeZone::utc());
    return moment.isValid() ? std::optional(Timestamp(std::chrono::milliseconds(moment.toMSecsSinceEpoch())))
                            : std::nullopt;
}

Options liveOptions()
{
    using Takes = Option::Takes;
    return {{"prometheus", Takes::OneValue, "URL",
             CommandLine::tr("Read counters from a Prometheus server. A token is taken from FAULTMAP_TOKEN.")},
            {"exporter", Takes::ValueEachTime, "URL", CommandLine::tr("Read counters straight from an exporter.")},
            {"from", Takes::OneValue, "TIME",
             CommandLine::tr("Read the server from this time: 2026-09-21T14:05Z, or 2h for two hours ago.")},
            {"to", Takes::OneValue, "TIME", CommandLine::tr("Read the server as of this time, instead of now.")},
            {"ca-file", Takes::OneValue, "FILE", CommandLine::tr("The certificates (PEM) to trust for https.")},
            {"timeout", Takes::OneValue, "TIME", CommandLine::tr("How long a reply may take; 20s by default.")}};
}

Parsed<Duration> waitFrom(const Invocation& invocation, const QString& option, Duration least)
{
    constexpr double secondsInADay = 86400;
    Parsed<Duration> wait = parseDuration(invocation.value(option).toStdString());
    if (!wait)
        return Message("--%1: %2", option.toStdString(), wait.error());
    if (wait->seconds() < least.seconds() || wait->seconds() > secondsInADay)
        return Message("--%1: expected from %2 to a day", option.toStdString(), spell(least));
    return wait;
}

Parsed<LiveRequest> liveRequestFrom(const Invocation& invocation, const ReadingOptions& reading)
{
    LiveRequest request{.settings = {reading, invocation.value("ca-file")}};
    if (invocation.has("timeout")) {
        const Parsed<Duration> timeout = waitFrom(invocation, "timeout", Duration::fromSeconds(0.1));
        if (!timeout)
            return timeout.error();
        request.settings.timeout = *timeout;
    }
    const Parsed<LiveSource> range = liveRangeFrom(invocation);
    if (!range)
        return range.error();
    for (const Invocation::GivenOption& option : invocation.options) {
        if (option.name != u"prometheus" && option.name != u"exporter")
            continue;
        const Parsed<QUrl> url = parseServerUrl(option.value);
        if (!url)
            return Message("--%1: %2", option.name.toStdString(), url.error());
        request.sources.push_back(option.name == u"exporter" ? LiveSource{LiveSource::Kind::Exporter} : *range);
        request.sources.back().url = *url;
    }
    return request;
}

void addLiveReadings(const Invocation& invocation, const ReadingOptions& reading, bool hasFiles, Readings& readings,
                     std::vector<Diagnostic>& diagnostics)
{
    const Parsed<LiveRequest> request = liveRequestFrom(invocation, reading);
    if (!request || (request->sources.empty() && !hasFiles)) {
        const Message problem =
            request ? Message("FILE is missing; give files of counters, --prometheus URL or --exporter URL")
                    : request.error();
        diagnostics.push_back({Diagnostic::Level::Error, {}, problem});
        return;
    }

    std::vector<Diagnostic> ofExporters;
    bool anyExporterAnswered = false;
    for (const LiveSource& source : request->sources) {
        if (source.kind == LiveSource::Kind::Prometheus) {
            appendDiagnostics(diagnostics, addFromPrometheus(source, request->settings, readings));
        } else {
            const std::vector<Diagnostic> own = addFromExporter(source.url, request->settings, readings);
            anyExporterAnswered = anyExporterAnswered || !holdsError(own);
            appendDiagnostics(ofExporters, own);
        }
    }
    // In an incident some hosts are dead, and the others still have much to say.
    for (Diagnostic& diagnostic : ofExporters) {
        if (anyExporterAnswered && diagnostic.level == Diagnostic::Level::Error)
            diagnostic.level = Diagnostic::Level::Warning;
    }
    appendDiagnostics(diagnostics, ofExporters);
}

} // namespace faultmap
