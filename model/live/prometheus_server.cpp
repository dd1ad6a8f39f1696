#include "model/live/prometheus_server.h"

#include "model/formats/limits.h"
#include "model/formats/prometheus/api_reply.h"
#include "model/formats/recognising.h"
#include "model/live/http_client.h"
#include "model/live/server_url.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace faultmap {
namespace {

/// This last stretch is fetched as it was scraped, so that rates and ages are true. What lies before it is sampled.
constexpr qint64 recentSeconds = 300;
constexpr int recentPoints = 6;
constexpr qint64 earlierPoints = 24;
/// The check for flapping links looks this far back.
constexpr qint64 flapSeconds = 3600;
/// Keeps each reply small, even from thousands of GPUs.
constexpr qsizetype namesInAQuery = 8;

struct ServerQuery {
    QUrl url;
    std::optional<int> mostPoints;
};

/// People copy the address from the browser, with the page that they were on.
QUrl apiEndpoint(QUrl server, const QString& endpoint, const QString& parameters = {})
{
    static const QRegularExpression page(QStringLiteral("(/(graph|query|targets|alerts|api/v1))?/*$"));
    const QRegularExpressionMatch match = page.match(server.path());
    QStringList query{match.capturedLength(1) > 0 ? QString() : server.query(QUrl::FullyEncoded), parameters};
    query.removeAll(QString());
    server.setPath(server.path().left(match.capturedStart()) + "/api/v1/" + endpoint);
    server.setQuery(query.isEmpty() ? QString() : query.join('&'));
    return server;
}

Parsed<QJsonObject> jsonObjectIn(const Parsed<HttpReply>& reply)
{
    if (!reply)
        return reply.error();
    if (const std::optional<Message> refusal = reply->refusal())
        return *refusal;
    if (reply->body.trimmed().isEmpty())
        return Message("the reply is empty");
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(reply->body, &error);
    if (error.error == QJsonParseError::DeepNesting)
        return jsonNestedTooDeeply();
    if (document.isObject())
        return document.object();
    return reply->body.trimmed().startsWith('{')
               ? Message("the reply's JSON is broken or cut short")
               : Message("the reply is not a Prometheus server's; if this is an exporter, read it as one");
}

/// The names that the server has and that have a meaning. Where it will not list them, a pattern stands for them all.
Parsed<QStringList> seriesToAskFor(HttpClient& client, const QUrl& server)
{
    const QStringList pattern{QString::fromStdString(std::string(prometheus::meaningfulNames))};
    const Parsed<HttpReply> reply = client.get(apiEndpoint(server, "label/__name__/values"));
    if (reply && (reply->status == 403 || reply->status == 404))
        return pattern;
    const Parsed<QJsonObject> listing = jsonObjectIn(reply);
    if (!listing)
        return listing.error();
    if (!listing->value("data").isArray())
        return pattern;
    QStringList names;
    for (const auto& name : listing->value("data").toArray()) {
        if (prometheus::meaningOf(name.toString().toStdString()))
            names.append(name.toString());
    }
    return names;
}

std::vector<ServerQuery> queriesFor(const LiveSource& source, const QStringList& names)
{
    std::vector<ServerQuery> queries;
    const auto ask = [&](const QStringList& wanted, const QString& range, std::optional<int> mostPoints) {
        for (qsizetype first = 0; first < wanted.size(); first += namesInAQuery) {
            const QString query = "{__name__=~\"" + wanted.mid(first, namesInAQuery).join('|') + "\"}" + range;
            QString parameters = "query=" + QString::fromLatin1(QUrl::toPercentEncoding(query));
            // Without a time, the server's own clock counts, however wrong this machine's is.
            if (source.end)
                parameters += "&time=" + QString::number(source.end->time_since_epoch().count() / 1000.0, 'f', 3);
            queries.push_back({apiEndpoint(source.url, "query", parameters), mostPoints});
        }
    };
    const auto askEarlier = [&](const QStringList& wanted, qint64 seconds) {
        const qint64 earlier = seconds - recentSeconds;
        const qint64 step = std::max<qint64>(earlier / earlierPoints, 15);
        if (earlier > 0)
            ask(wanted, QStringLiteral("[%1s:%2s] offset %3s").arg(earlier).arg(step).arg(recentSeconds), std::nullopt);
    };

    const qint64 span = source.span ? std::max<qint64>(1, qRound64(source.span->seconds())) : recentSeconds;
    ask(names, QStringLiteral("[%1s]").arg(std::min(span, recentSeconds)), recentPoints);
    if (source.span) {
        askEarlier(names, span);
    } else {
        QStringList flaps = names;
        flaps.removeIf([](const QString& name) {
            const prometheus::SeriesMeaning* meaning = prometheus::meaningOf(name.toStdString());
            return !meaning || meaning->metric != Metric::LinkDowned;
        });
        askEarlier(flaps, flapSeconds);
    }
    return queries;
}

} // namespace

std::vector<Diagnostic> addFromPrometheus(const LiveSource& source, const LiveSettings& settings, Readings& readings,
                                          StopFlag stop)
{
    const InputText origin{shownUrl(source.url)};
    const auto failure = [&](const Message& why) {
        return std::vector<Diagnostic>{{Diagnostic::Level::Error, {origin.path}, why}};
    };
    HttpClient client(settings, stop);
    std::vector<ServerQuery> queries{{source.url}};
    const bool isOwnQuery = source.url.path().contains("/api/v1/query") && source.url.hasQuery();
    if (isOwnQuery && (source.span || source.end))
        return failure(Message("this URL is a whole query, so it must give its own times"));
    if (!isOwnQuery) {
        const Parsed<QStringList> names = seriesToAskFor(client, source.url);
        if (!names)
            return failure(names.error());
        queries = queriesFor(source, *names);
    }

    const std::size_t samplesBefore = readings.samples.size();
    prometheus::ApiReader reader(origin, settings.reading, readings);
    for (const ServerQuery& query : queries) {
        const Parsed<QJsonObject> reply = jsonObjectIn(client.get(query.url));
        if (!reply)
            return failure(reply.error());
        if (!reader.read(*reply, query.mostPoints))
            break;
    }
    std::vector<Diagnostic> diagnostics = reader.finish();
    if (!holdsError(diagnostics) && readings.samples.size() == samplesBefore)
        return failure(Message("for the time asked, %1", prometheus::noKnownSeries()));
    return diagnostics;
}

} // namespace faultmap
