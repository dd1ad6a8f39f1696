#include "app/commands/drill/drill_evidence.h"

#include "app/commands/snapshot_keeping.h"
#include "model/formats/cluster_file/workloads_text.h"

#include <cmath>

namespace faultmap {

Loaded<DrillObservation> observeSnapshot(const HistoryStore& store, SnapshotNumber number, const Engine& engine,
                                         DrillKind kind, const DrillPrediction& prediction,
                                         const Thresholds& thresholds)
{
    const Loaded<Snapshot> snapshot = store.load(number);
    if (!snapshot.value)
        return {std::nullopt, snapshot.diagnostics};
    std::shared_ptr<const Engine> ofItsTime;
    if (snapshot.value->placement != workloadsText(engine.cluster())) {
        const auto made = Engine::create(
            std::make_shared<const Cluster>(withWorkloadsText(engine.cluster(), snapshot.value->placement).cluster));
        if (!made)
            return {std::nullopt, {Diagnostic{Diagnostic::Level::Error, {store.path().toStdString()}, made.error()}}};
        ofItsTime = *made;
    }
    const Engine& judge = ofItsTime ? *ofItsTime : engine;
    const auto readings =
        withSavedReadings(store, judge.cluster(), snapshot.value->readings, EarlierReadings::Purpose::Judging);
    if (!readings.value)
        return {std::nullopt, readings.diagnostics};
    return {
        observeDrill(judge, kind, prediction, **readings.value, assess(judge.cluster(), **readings.value, thresholds)),
        {}};
}

Parsed<std::optional<Duration>> parseRecoveryTime(const QString& text)
{
    const std::string given = text.trimmed().toStdString();
    if (given.empty())
        return std::optional<Duration>();
    const Parsed<Duration> time = parseDuration(given);
    if (time)
        return std::optional(*time);
    if (const Parsed<Duration> minutes = parseDuration(given + "in"); minutes && given.ends_with('m'))
        return std::optional(*minutes);
    return time.error();
}

Parsed<std::optional<double>> parseDrillChange(const QString& text)
{
    const QString given = text.trimmed();
    if (given.isEmpty())
        return std::optional<double>();
    bool isNumber = false;
    const double number = given.chopped(1).toDouble(&isNumber);
    const bool isPercent = QStringLiteral("%％").contains(given.back());
    const double change = isPercent ? number / 100 : number - 1;
    if (isNumber && std::isfinite(change) && change > -1 && (isPercent || QStringLiteral("xX×").contains(given.back())))
        return std::optional(change);
    return Message("expected a change such as +25% or 1.25x, not \"%1\"", given.toStdString());
}

} // namespace faultmap
