#include "model/formats/json/health_json.h"

#include "model/cluster/fault_spelling.h"
#include "model/cluster/references.h"
#include "model/formats/json/json_values.h"
#include "model/health/identity.h"
#include "model/health/training/collective_runs.h"

#include <QTimeZone>

namespace faultmap::json {
namespace {

QJsonValue isoTime(std::optional<Timestamp> time)
{
    if (!time)
        return QJsonValue::Null;
    return QDateTime::fromMSecsSinceEpoch(time->time_since_epoch().count(), QTimeZone::utc())
        .toUTC()
        .toString(Qt::ISODateWithMs);
}

QJsonObject withPlace(QJsonObject object, const SourceLocation& where)
{
    object["file"] = text(where.file);
    object["line"] = where.line;
    return object;
}

QJsonObject measured(QJsonObject object, Metric metric, double value, const SourceLocation& where)
{
    object["metric"] = text(keyOf(metric));
    object["unit"] = text(keyOf(infoOf(metric).unit));
    object["value"] = infoOf(metric).unit == MetricUnit::Bytes ? value : number(value); // Bytes need every digit.
    return withPlace(std::move(object), where);
}

QJsonObject observedFault(const Cluster& cluster, const Fault& fault)
{
    return {{text(keyOf(fault.kind())), text(spellFault(cluster, fault))}};
}

/// Without a cluster, a component goes by the name that its file gives it.
QJsonValue componentOrDevice(const Cluster* cluster, Part part, const std::string& device)
{
    return cluster ? reference(*cluster, part) : textOrNull(device);
}

QJsonValue laneOrNull(std::optional<int> lane)
{
    return lane ? QJsonValue(*lane) : QJsonValue();
}

QJsonObject eventObject(const Event& event, const SourceLocation& where)
{
    return withPlace(
        {{"kind", text(keyOf(event.kind))},
         {"code", static_cast<qint64>(event.code)},
         {"count", count(event.count)},
         {"time", isoTime(event.dated ? std::optional(event.time) : std::nullopt)},
         {"last_time", isoTime(event.dated ? std::optional(std::max(event.time, event.lastTime)) : std::nullopt)},
         {"fatal", event.fatal},
         {"text", textOrNull(event.text)},
         {"peer", textOrNull(event.peer)},
         {"adapter", textOrNull(event.adapter)},
         {"before_restart", event.beforeRestart}},
        where);
}

QJsonObject withDevice(QJsonObject object, const Device& device)
{
    object["host"] = textOrNull(device.host());
    object["device"] = textOrNull(device.label());
    object["id"] = textOrNull(device.uniqueId);
    object["pci"] = textOrNull(device.pci);
    object["model"] = textOrNull(device.model);
    if (device.kind == DeviceKind::Rank) {
        object["rank"] = device.index.value_or(0);
        object["group"] = textOrNull(device.name);
    }
    return object;
}

QJsonArray findingList(const Cluster* cluster, const Verdict& verdict)
{
    return arrayOf(verdict.findings, [&](const Finding& finding) {
        QJsonObject object =
            measured({{"component", componentOrDevice(cluster, finding.component, finding.device)},
                      {"device", text(finding.device)},
                      {"check", text(keyOf(finding.check))},
                      {"symptom", text(keyOf(finding.symptom))},
                      {"severity", text(keyOf(finding.severity))},
                      {"expected", number(finding.expected)},
                      {"time", isoTime(finding.time)},
                      {"lane", laneOrNull(finding.lane)},
                      {"over_ms", milliseconds(finding.over)},
                      {"event", finding.event ? QJsonValue(eventObject(*finding.event, finding.where)) : QJsonValue()},
                      {"related", cluster ? references(*cluster, finding.related) : QJsonArray()},
                      {"fault", cluster && finding.fault ? observedFault(*cluster, *finding.fault) : QJsonValue()}},
                     finding.metric, finding.value, finding.where);
        if (finding.event) {
            object["metric"] = QJsonValue();
            object["unit"] = QJsonValue();
        }
        return object;
    });
}

QJsonArray suspectList(const Cluster* cluster, const Verdict& verdict)
{
    return arrayOf(verdict.alarms, [&](const Alarm& alarm) {
        const Reading& reading = alarm.reading;
        return measured(
            {{"component", componentOrDevice(cluster, alarm.component, reading.device)}, {"rise", number(alarm.rise)}},
            reading.metric, reading.value, reading.where);
    });
}

QJsonObject verdictObject(const Cluster* cluster, const Verdict& verdict, const decltype(Readings::unread)& unread)
{
    QJsonObject checks;
    for (const Check check : allChecks)
        checks[text(keyOf(check))] = count(verdict.judged.contains(check) ? verdict.judged.at(check) : 0);
    QJsonObject notRead;
    for (const auto& [series, samples] : unread)
        notRead[text(series)] = count(samples);
    return {{"evidence", !verdict.judged.empty()},
            {"findings", findingList(cluster, verdict)},
            {"suspect_readings", suspectList(cluster, verdict)},
            {"checks", checks},
            {"not_judged", arrayOf(verdict.notJudged, [](Metric metric) { return text(keyOf(metric)); })},
            {"not_read", notRead}};
}

QJsonObject coverageObject(const std::vector<Coverage>& coverage)
{
    QJsonObject kinds;
    for (const Coverage& each : coverage) {
        kinds[text(keyOf(each.kind))] = QJsonObject{{"total", count(each.total)},
                                                    {"seen", count(each.seen)},
                                                    {"checked", count(each.checked)},
                                                    {"share", each.total > 0 ? number(each.share()) : QJsonValue()}};
    }
    return kinds;
}

} // namespace

QJsonObject assessment(const Cluster& cluster, const Assessment& assessment)
{
    QJsonObject result = verdictObject(&cluster, assessment, assessment.unread);
    result["coverage"] = coverageObject(assessment.coverage);
    result["observed_faults"] =
        arrayOf(assessment.observedFaults(), [&](const Fault& fault) { return observedFault(cluster, fault); });
    result["unmatched"] = arrayOf(assessment.unmatched, [](const Unmatched& group) {
        return withPlace({{"reason", text(keyOf(group.reason))},
                          {"hosts", arrayOf(group.hosts, text)},
                          {"devices", arrayOf(group.devices, text)},
                          {"samples", count(group.samples)},
                          {"events", count(group.events)}},
                         group.where);
    });
    result["unmatched_findings"] = findingList(nullptr, assessment.ofUnmatched);
    result["unmatched_suspect_readings"] = suspectList(nullptr, assessment.ofUnmatched);
    result["stale"] = arrayOf(assessment.stale, [&](const StalePart& stale) {
        return QJsonObject{{"component", reference(cluster, stale.part)},
                           {"behind_ms", stale.behind > Duration() ? milliseconds(stale.behind) : QJsonValue()}};
    });
    result["events"] = arrayOf(assessment.events, [&](const PlacedEvent& placed) {
        QJsonObject object = eventObject(placed.event, placed.where);
        object["component"] = reference(cluster, placed.component);
        object["device"] = textOrNull(placed.device);
        return object;
    });
    result["silent"] = references(cluster, assessment.silent);
    result["silent_hosts"] = references(cluster, asParts(assessment.silentHosts));
    result["guesses"] = arrayOf(assessment.guesses, [&](const Guess& guess) {
        return QJsonObject{{"kind", text(keyOf(guess.kind))}, {"components", references(cluster, guess.parts)}};
    });
    return result;
}

QJsonObject readings(const Readings& readings, const Verdict& verdict)
{
    QJsonObject result = verdictObject(nullptr, verdict, readings.unread);
    result["samples"] = arrayOf(readings.samples, [&](const Sample& sample) {
        const QJsonObject own{{"time", isoTime(sample.dated ? std::optional(sample.time) : std::nullopt)},
                              {"lane", sample.lane == Sample::noLane ? QJsonValue() : QJsonValue(int{sample.lane})},
                              {"saturated", sample.saturated}};
        return measured(withDevice(own, readings.devices[sample.device]), sample.metric, sample.value,
                        readings.locationOf(sample));
    });
    result["events"] = arrayOf(readings.events, [&](const Event& event) {
        return withDevice(eventObject(event, readings.locationOf(event)), readings.devices[event.device]);
    });
    result["runs"] = collectiveRuns(readings);
    return result;
}

QJsonArray collectiveRuns(const Readings& readings)
{
    return arrayOf(readings.collectiveRuns, [&](const CollectiveRun& run) {
        std::vector<std::string> hosts;
        for (const DeviceId gpu : run.gpus) {
            if (!readings.devices[gpu].hosts.empty())
                hosts.push_back(readings.devices[gpu].host());
        }
        double peak = 0;
        const QJsonArray points = arrayOf(run.points, [&](const CollectiveRun::Point& point) {
            const double gigabytes = point.busBandwidth.gbps() / 8;
            peak = std::max(peak, gigabytes);
            return QJsonObject{{"bytes", point.size.bytes()},
                               {"time_ms", milliseconds(point.time)},
                               {"bus_bandwidth", number(gigabytes)},
                               {"wrong", point.wrong},
                               {"line", point.line}};
        });
        return QJsonObject{{"collective", text(training::keyOf(run.kind))},
                           {"ranks", count(run.gpus.size())},
                           {"hosts", arrayOf(distinctHosts(std::move(hosts)), text)},
                           {"finished", run.finished},
                           {"peak_bus_bandwidth", points.empty() ? QJsonValue() : number(peak)},
                           {"average_bus_bandwidth", run.average ? number(run.average->gbps() / 8) : QJsonValue()},
                           {"points", points},
                           {"file", text(readings.scrapes[run.scrape].file)}};
    });
}

} // namespace faultmap::json
