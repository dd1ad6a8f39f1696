#include "app/commands/health_options.h"

#include "app/commands/console.h"
#include "app/commands/live_options.h"
#include "model/formats/checks_file.h"
#include "model/formats/collected.h"
#include "model/formats/discovery/enrichment.h"
#include "model/health/matching.h"

namespace faultmap {
namespace {

/// ISO 8601, or seconds since 1970.
std::optional<Timestamp> givenReadingTime(const Invocation& invocation)
{
    const QString text = invocation.value("time").trimmed();
    bool isNumber = false;
    const uint seconds = text.toUInt(&isNumber);
    constexpr qsizetype digitsOfEpoch = 10;
    if (isNumber && text.size() == digitsOfEpoch)
        return Timestamp(std::chrono::seconds(seconds));
    return isoMoment(text);
}

} // namespace

Options readingOptions()
{
    return {
        {"host", Option::Takes::OneValue, "NAME", CommandLine::tr("Whose the counters are that name no host.")},
        {"time", Option::Takes::OneValue, "TIME",
         CommandLine::tr("When the counters were read that give no time, as 2026-03-03T04:10:00Z.")},
        {"checks", Option::Takes::OneValue, "FILE", CommandLine::tr("A YAML file that changes the checks' limits.")}};
}

Options healthOptions()
{
    return Options{{"health", Option::Takes::SeveralValues, "FILE",
                    CommandLine::tr("Counters to lay over the cluster: files or folders.")}} +
           readingOptions();
}

QStringList healthFilesFrom(const Invocation& invocation)
{
    return invocation.values("health");
}

ReadingOptions readingOptionsFrom(const Invocation& invocation)
{
    return {invocation.value("host").trimmed().toStdString(), givenReadingTime(invocation)};
}

std::optional<Thresholds> openThresholds(const Invocation& invocation)
{
    if (invocation.has("time") && !givenReadingTime(invocation)) {
        console::refuse(Message("--time expects a time such as 2026-03-03T04:10:00Z, not \"%1\"",
                                invocation.value("time").toStdString()));
        return std::nullopt;
    }
    if (!invocation.has("checks"))
        return defaultThresholds();
    const Loaded<Thresholds> loaded = loadThresholds(invocation.value("checks"));
    console::report(loaded.diagnostics);
    return loaded.value;
}

std::optional<HealthInput> openHealth(const Invocation& invocation, const Cluster& cluster, const QStringList& files)
{
    const ReadingOptions options = readingOptionsFrom(invocation);
    if (const auto problem = options.host.empty() ? std::nullopt : hostProblem(cluster, options.host)) {
        console::refuse(Message("--host: %1", *problem));
        return std::nullopt;
    }
    const std::optional<Thresholds> thresholds = openThresholds(invocation);
    if (!thresholds)
        return std::nullopt;
    Loaded<Collected> loaded = loadCollected(files, options);
    if (loaded.value)
        addLiveReadings(invocation, options, !files.isEmpty(), loaded.value->readings, loaded.diagnostics);
    std::shared_ptr<const Cluster> current;
    if (loaded.value)
        current = std::make_shared<const Cluster>(
            withDiscoveredWorkloads(cluster, loaded.value->workloads, loaded.diagnostics));
    console::report(loaded.diagnostics);
    if (!loaded.value || holdsError(loaded.diagnostics))
        return std::nullopt;
    const auto readings = std::make_shared<const Readings>(std::move(loaded.value->readings));
    return HealthInput{assess(*current, *readings, *thresholds), std::move(loaded.diagnostics), current, readings,
                       *thresholds};
}

} // namespace faultmap
