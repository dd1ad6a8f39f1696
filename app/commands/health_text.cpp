#include "app/commands/health_text.h"

#include "app/commands/console.h"
#include "app/commands/text_table.h"
#include "model/health/training/collective_runs.h"
#include "model/wording/figures.h"
#include "model/wording/health_story.h"
#include "model/wording/language/typography.h"

#include <limits>
#include <set>

namespace faultmap {
namespace {

/// Nothing if the body is empty.
QString healthSection(const QString& heading, const QString& body)
{
    return body.isEmpty() ? body : u'\n' + console::inTone(Tone::Heading, heading) + u'\n' + body;
}

template <class Lines>
QString indentedLines(const Lines& lines)
{
    QString text;
    for (const auto& line : lines)
        text += "  " + Sentence(line).plain() + u'\n';
    return text;
}

QString tonedHeadline(const Verdict& verdict, const QString& headline)
{
    const Condition worst = verdict.findings.empty() ? Condition::Unknown : verdict.findings.front().severity;
    const Tone tone = worst == Condition::Critical  ? Tone::Bad
                      : worst == Condition::Warning ? Tone::Warning
                                                    : Tone::Heading;
    return console::inTone(tone, headline) + u'\n';
}

QString findingRows(const Cluster* cluster, const Verdict& verdict)
{
    TextRows rows;
    for (const Finding& finding : verdict.findings) {
        const Sentence sentence = cluster ? findingSentence(*cluster, finding) : findingSentence(finding);
        rows.push_back({termFor(finding.severity), typography::withAside(sentence.plain(), placeText(finding.where))});
    }
    return rows.empty() ? QString() : alignedColumns(rows, 2);
}

QString verdictSections(const Cluster* cluster, const Verdict& verdict)
{
    return healthSection(CommandLine::tr("Findings"), findingRows(cluster, verdict)) +
           healthSection(CommandLine::tr("Suspect readings that no check judges"),
                         indentedLines(cluster ? alarmSentences(*cluster, verdict) : alarmSentences(verdict)));
}

QString metricRows(const Readings& readings)
{
    struct Spread {
        std::size_t samples = 0;
        std::set<DeviceId> devices;
        double lowest = std::numeric_limits<double>::max();
        double highest = std::numeric_limits<double>::lowest();
    };
    std::map<Metric, Spread> spreads;
    for (const Sample& sample : readings.samples) {
        Spread& spread = spreads[sample.metric];
        ++spread.samples;
        spread.devices.insert(sample.device);
        spread.lowest = std::min(spread.lowest, sample.value);
        spread.highest = std::max(spread.highest, sample.value);
    }
    TextRows rows{{CommandLine::tr("Metric"), CommandLine::tr("Samples"), CommandLine::tr("Devices"),
                   CommandLine::tr("Lowest"), CommandLine::tr("Highest")}};
    for (const auto& [metric, spread] : spreads) {
        rows.push_back({termFor(metric), figures::count(spread.samples), figures::count(spread.devices.size()),
                        valueText(metric, spread.lowest), valueText(metric, spread.highest)});
    }
    return spreads.empty() ? QString() : alignedColumns(rows, 2);
}

QString eventSection(std::span<const PlacedEvent> events)
{
    TextRows rows{
        {CommandLine::tr("Event"), CommandLine::tr("Lines"), CommandLine::tr("Devices"), CommandLine::tr("First")}};
    for (const EventSummary& summary : summarizeEvents(events))
        rows.push_back({summary.title, figures::count(summary.lines), summary.devices, placeText(summary.first)});
    return events.empty() ? QString() : healthSection(CommandLine::tr("Events"), alignedColumns(rows, 2));
}

QString eventSection(const Readings& readings)
{
    std::vector<PlacedEvent> events;
    events.reserve(readings.events.size());
    for (const Event& event : readings.events)
        events.push_back({Part(), readings.devices[event.device].fullLabel(), event, readings.locationOf(event)});
    return eventSection(events);
}

} // namespace

QString collectiveRunsText(const Readings& readings)
{
    TextRows rows{{CommandLine::tr("Collective"), CommandLine::tr("Ranks"), CommandLine::tr("Sizes"),
                   CommandLine::tr("Peak bus bandwidth"), CommandLine::tr("Finished"), CommandLine::tr("Where")}};
    for (const CollectiveRun& run : readings.collectiveRuns) {
        Speed peak;
        for (const CollectiveRun::Point& point : run.points)
            peak = std::max(peak, point.busBandwidth);
        rows.push_back(
            {QString::fromUtf8(training::keyOf(run.kind)), figures::count(run.gpus.size()),
             figures::count(run.points.size()), valueText(Metric::BusBandwidth, peak.gbps() / 8),
             run.finished ? CommandLine::tr("yes") : CommandLine::tr("no"),
             placeText({readings.scrapes[run.scrape].file, run.points.empty() ? 0 : run.points.front().line})});
    }
    return rows.size() == 1 ? QString() : healthSection(CommandLine::tr("Runs of nccl-tests"), alignedColumns(rows, 2));
}

QString assessmentText(const Cluster& cluster, const Assessment& assessment)
{
    QStringList unmatched;
    for (const Unmatched& group : assessment.unmatched)
        unmatched << unmatchedLine(group);
    QStringList scope = scopeLines(assessment, assessment.unread);
    if (assessment.newest)
        scope << filled(CommandLine::tr("The newest reading is from %1."), {timeText(*assessment.newest)});

    return tonedHeadline(assessment, healthHeadline(assessment)) + coverageLine(assessment) + u'\n' +
           verdictSections(&cluster, assessment) + eventSection(assessment.events) +
           healthSection(CommandLine::tr("Matched nothing"),
                         indentedLines(unmatched) + findingRows(nullptr, assessment.ofUnmatched) +
                             indentedLines(alarmSentences(assessment.ofUnmatched))) +
           healthSection(CommandLine::tr("What this rests on"),
                         indentedLines(healthCaveats(cluster, assessment)) + indentedLines(scope));
}

QString readingsText(const Readings& readings, const Verdict& verdict)
{
    return tonedHeadline(verdict, healthHeadline(verdict)) + verdictSections(nullptr, verdict) +
           healthSection(CommandLine::tr("Readings"), indentedLines(readingsOrigin(readings)) + metricRows(readings)) +
           eventSection(readings) + collectiveRunsText(readings) +
           healthSection(CommandLine::tr("What this rests on"), indentedLines(scopeLines(verdict, readings.unread)));
}

} // namespace faultmap
