#include "model/formats/json/history_json.h"

#include "model/formats/json/json_values.h"

#include <QDateTime>
#include <QTimeZone>

namespace faultmap::json {
namespace {

QJsonObject findingChange(const FindingChange& change)
{
    const SavedFinding& finding = change.latest();
    return {{"change", text(keyOf(change.kind))},
            {"component", textOrNull(finding.component)},
            {"check", text(keyOf(finding.check))},
            {"before", change.before ? QJsonValue(savedFinding(*change.before)) : QJsonValue()},
            {"after", change.after ? QJsonValue(savedFinding(*change.after)) : QJsonValue()}};
}

QJsonObject counterRise(const CounterRise& rise)
{
    return {{"component", textOrNull(rise.component)},
            {"device", text(rise.device)},
            {"metric", text(keyOf(rise.metric))},
            {"lane", rise.lane ? QJsonValue(*rise.lane) : QJsonValue()},
            {"rise", rise.amount},
            {"reset", rise.wasReset}};
}

} // namespace

QString snapshotTime(Timestamp time)
{
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count(), QTimeZone::utc())
        .toUTC()
        .toString(Qt::ISODateWithMs);
}

QJsonObject snapshotSummary(const SnapshotSummary& summary)
{
    return {{"number", static_cast<qint64>(valueOf(summary.number))},
            {"time", snapshotTime(summary.time)},
            {"saved_at", snapshotTime(summary.savedAt)},
            {"samples", count(summary.samples)},
            {"events", count(summary.events)},
            {"findings", count(summary.findings)},
            {"worst", text(keyOf(summary.worst))},
            {"origin", text(summary.origin)}};
}

QJsonObject savedFinding(const SavedFinding& finding)
{
    return {{"component", textOrNull(finding.component)},
            {"device", text(finding.device)},
            {"check", text(keyOf(finding.check))},
            {"severity", text(keyOf(finding.severity))},
            {"metric", finding.metric ? QJsonValue(text(keyOf(*finding.metric))) : QJsonValue()},
            {"value", number(finding.value)},
            {"expected", number(finding.expected)},
            {"file", text(finding.where.file)},
            {"line", finding.where.line}};
}

QJsonObject snapshotComparison(const SnapshotComparison& comparison)
{
    return {{"before", snapshotSummary(comparison.before)},
            {"after", snapshotSummary(comparison.after)},
            {"changes", arrayOf(comparison.changes, findingChange)},
            {"rises", arrayOf(comparison.rises, counterRise)}};
}

} // namespace faultmap::json
