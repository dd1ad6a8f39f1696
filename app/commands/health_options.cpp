#include "app/commands/health_options.h"

#include "app/commands/console.h"
#include "app/commands/live_options.h"
#include "model/formats/checks_file.h"
#include "model/health/matching.h"

namespace faultmap {

Options readingOptions()
{
    return {
        {"host", Option::Takes::OneValue, "NAME", CommandLine::tr("Whose the counters are that name no host.")},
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
    return {invocation.value("host").trimmed().toStdString()};
}

std::optional<Thresholds> openThresholds(const Invocation& invocation)
{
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
    Loaded<Readings> readings = loadReadings(files, options);
    if (readings.value)
        addLiveReadings(invocation, options, !files.isEmpty(), *readings.value, readings.diagnostics);
    console::report(readings.diagnostics);
    if (!readings.value || holdsError(readings.diagnostics))
        return std::nullopt;
    return HealthInput{assess(cluster, *readings.value, *thresholds), std::move(readings.diagnostics),
                       std::make_shared<const Cluster>(cluster),
                       std::make_shared<const Readings>(std::move(*readings.value)), *thresholds};
}

} // namespace faultmap
