#include "model/formats/prometheus/api_reply.h"

#include "model/formats/recognising.h"
#include "model/formats/schedulers/json_documents.h"

#include <QJsonArray>

#include <cmath>

namespace faultmap {
namespace {

bool looksLikePrometheusReply(std::string_view text)
{
    constexpr std::size_t startToSearch = 64 << 10;
    text = text.substr(0, startToSearch);
    const auto hasKey = [&](std::string_view key) { return text.find(key) != text.npos; };
    // With its keys sorted, as jq can leave it, a long reply has its result first.
    const bool hasSeries =
        hasKey("\"result\"") && hasKey("\"metric\"") && (hasKey("\"value\"") || hasKey("\"values\""));
    return (hasSeries || (hasKey("\"status\"") && (hasKey("\"resultType\"") || hasKey("\"errorType\"")))) &&
           nextJsonDocument(text) != text.npos;
}

std::vector<Diagnostic> readPrometheusReplies(const InputText& input, const ReadingOptions& options, Readings& readings)
{
    Discovery syntax{.path = input.path};
    const std::vector<QJsonValue> replies = jsonDocumentsIn(input.text, syntax);
    if (holdsError(syntax.diagnostics))
        return syntax.diagnostics;
    prometheus::ApiReader reader(input, options, readings);
    for (const QJsonValue& reply : replies)
        reader.read(reply.toObject());
    return reader.finish();
}

/// `[seconds, "value"]`
std::optional<prometheus::SampleValue> replyPointIn(const QJsonArray& point)
{
    constexpr double lastSecond = 1e11;
    const double seconds = point.at(0).toDouble(-1);
    const QJsonValue written = point.at(1);
    std::optional<prometheus::SampleValue> value = written.isDouble()
                                                       ? prometheus::SampleValue{written.toDouble()}
                                                       : prometheus::parseSampleValue(written.toString().toStdString());
    if (!value || seconds < 0 || seconds >= lastSecond)
        return std::nullopt;
    value->time = Timestamp(std::chrono::milliseconds(std::llround(seconds * 1000)));
    return value;
}

} // namespace

Format prometheusApiFormat()
{
    return {.key = "prometheus-api",
            .description = Message("a reply of a Prometheus server (JSON)"),
            .recognises = looksLikePrometheusReply,
            .addReadings = readPrometheusReplies};
}

namespace prometheus {

ApiReader::ApiReader(const InputText& input, const ReadingOptions& options, Readings& readings)
    : m_input(input), m_readings(readings), m_collector(input, options, readings), m_scrape(m_collector.startScrape()),
      m_samplesBefore(readings.samples.size())
{
}

bool ApiReader::read(const QJsonObject& reply, std::optional<int> mostPoints)
{
    if (reply.value("status").toString() == u"error") {
        report(Diagnostic::Level::Error,
               Message("the server answered with an error: %1 (%2)", reply.value("error").toString().toStdString(),
                       reply.value("errorType").toString().toStdString()));
        return false;
    }
    const QJsonObject data = reply.value("data").toObject();
    const QString type = data.value("resultType").toString();
    if ((type != u"vector" && type != u"matrix") || !data.contains("result")) {
        report(Diagnostic::Level::Error, Message("this reply holds no series; expected a vector or a matrix"));
        return false;
    }
    for (const auto& warning : reply.value("warnings").toArray())
        report(Diagnostic::Level::Warning, Message("the server warns: %1", warning.toString().toStdString()));
    if (reply.value("isPartial").toBool())
        report(Diagnostic::Level::Warning, Message("the server says that its reply is incomplete"));
    for (const auto& series : data.value("result").toArray())
        readSeries(series.toObject(), mostPoints);
    return true;
}

void ApiReader::readSeries(const QJsonObject& series, std::optional<int> mostPoints)
{
    ++m_series;
    const QJsonObject metric = series.value("metric").toObject();
    QJsonArray points = series.value("values").toArray();
    if (series.contains("value"))
        points.append(series.value("value"));
    const qsizetype count = points.size();
    const std::string name = metric.value("__name__").toString().toStdString();
    const SeriesMeaning* meaning = meaningOf(name);
    if (!meaning) {
        m_namelessSeries += name.empty() ? 1 : 0;
        m_readings.unread[name.empty() ? "{}" : name] += static_cast<std::size_t>(count);
        return;
    }

    Labels labels;
    for (auto label = metric.begin(); label != metric.end(); ++label)
        labels.add(label.key().toStdString(), label.value().toString().toStdString());
    if (meaning->role == SeriesRole::Naming)
        return m_collector.learnName(*meaning, labels, m_scrape);

    const Collector::LabelsId id = m_collector.describe(labels, meaning->kind);
    const qsizetype stride = mostPoints ? (count - 1) / *mostPoints + 1 : 1;
    for (qsizetype i = 0; i < count; ++i) {
        const qsizetype fromEnd = count - 1 - i;
        if (i != 0 && fromEnd != 1 && fromEnd % stride != 0)
            continue;
        const std::optional<SampleValue> value = replyPointIn(points.at(i).toArray());
        if (!value)
            ++m_brokenPoints;
        else if (!m_collector.add(*meaning, id, *value, m_scrape, 0))
            ++m_readings.unread[name];
    }
}

void ApiReader::report(Diagnostic::Level level, const Message& message)
{
    const auto isSame = [&](const Diagnostic& other) { return other.message.text() == message.text(); };
    if (std::ranges::none_of(m_diagnostics, isSame))
        m_diagnostics.push_back({level, {m_input.path}, message});
}

std::vector<Diagnostic> ApiReader::finish()
{
    appendDiagnostics(m_diagnostics, m_collector.finish());
    if (m_brokenPoints > 0)
        report(Diagnostic::Level::Warning,
               Message("samples that are not [time, \"number\"] were skipped: %1", m_brokenPoints));
    if (m_namelessSeries > 0)
        report(
            Diagnostic::Level::Warning,
            Message("series without a name, as rate() and sum() leave them, were not read: %1; query the plain series",
                    m_namelessSeries));
    if (!holdsError(m_diagnostics) && m_readings.samples.size() == m_samplesBefore)
        report(Diagnostic::Level::Warning, m_series == 0 ? Message("the query found no series") : noKnownSeries());
    return std::move(m_diagnostics);
}

} // namespace prometheus
} // namespace faultmap
