#include "model/live/exporter_scrape.h"

#include "model/formats/prometheus/collector.h"
#include "model/formats/prometheus/prometheus.h"
#include "model/formats/text_decoding.h"
#include "model/health/identity.h"
#include "model/live/http_client.h"
#include "model/live/server_url.h"

namespace faultmap {

Parsed<ExporterScrape> scrapeExporter(QUrl url, const LiveSettings& settings, StopFlag stop)
{
    if (url.path().isEmpty() || url.path() == u"/")
        url.setPath("/metrics");
    const Parsed<HttpReply> reply = HttpClient(settings, stop).get(url);
    if (!reply)
        return reply.error();
    if (const std::optional<Message> refusal = reply->refusal())
        return *refusal;
    if (reply->body.trimmed().isEmpty())
        return Message("the reply is empty");
    Parsed<DecodedText> decoded = decodeText(reply->body.toStdString());
    if (!decoded || !looksLikePrometheus(decoded->text))
        return Message("the reply is not an exporter's text");
    // Half of a number would read as a counter's reset.
    if (!decoded->text.ends_with('\n') && !decoded->text.ends_with("# EOF"))
        return Message("the reply is cut short in the middle of a line");
    return std::make_shared<const InputText>(
        InputText{shownUrl(url), std::move((*decoded).text), QDateTime::currentDateTimeUtc()});
}

std::vector<Diagnostic> addScrape(const InputText& scrape, const QUrl& url, ReadingOptions options, Readings& readings)
{
    options.time = undatedTime(scrape, {});
    if (const std::string host = url.host().toStdString(); options.host.empty() && !isLoopbackHost(host))
        options.host = host;
    const std::size_t samplesBefore = readings.samples.size();
    std::vector<Diagnostic> diagnostics = readPrometheus(scrape, options, readings);
    if (readings.samples.size() == samplesBefore)
        return {{Diagnostic::Level::Error, {scrape.path}, prometheus::noKnownSeries()}};
    return diagnostics;
}

} // namespace faultmap
