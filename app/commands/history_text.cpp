#include "app/commands/history_text.h"

#include "app/commands/console.h"
#include "app/commands/text_table.h"
#include "model/wording/figures.h"
#include "model/wording/health_story.h"
#include "model/wording/history_story.h"
#include "model/wording/language/typography.h"

namespace faultmap {
namespace {

QString historySection(const QString& heading, const TextRows& rows)
{
    return rows.empty() ? QString() : u'\n' + console::inTone(Tone::Heading, heading) + u'\n' + alignedColumns(rows, 2);
}

} // namespace

QString snapshotListText(const SnapshotList& snapshots, const QString& path)
{
    if (snapshots.empty())
        return filled(CommandLine::tr("There is no snapshot in %1. 'faultmap health --save' saves one."), {path}) +
               u'\n';
    TextRows rows{snapshotHeads()};
    for (const SnapshotSummary& snapshot : snapshots)
        rows.push_back(snapshotCells(snapshot));
    return alignedColumns(rows);
}

QString snapshotText(const Snapshot& snapshot)
{
    const SnapshotSummary& summary = snapshot.summary;
    TextRows findings;
    for (const SavedFinding& finding : snapshot.findings)
        findings.push_back({termFor(finding.severity),
                            typography::withAside(QString::fromStdString(finding.text), placeText(finding.where))});
    TextRows placement;
    for (const QString& line : QString::fromStdString(snapshot.placement).split(u'\n', Qt::SkipEmptyParts))
        placement.emplace_back(line);
    const QString title = filled(
        CommandLine::tr("Snapshot %1, of %2: %3"),
        {QString::number(valueOf(summary.number)), timeText(summary.time), QString::fromStdString(summary.headline)});
    return console::inTone(Tone::Heading, title) + u'\n' + QString::fromStdString(summary.coverage) + u'\n' +
           historySection(CommandLine::tr("Findings"), findings) +
           historySection(CommandLine::tr("What ran at the time"), placement);
}

QString snapshotComparisonText(const SnapshotComparison& comparison)
{
    constexpr std::size_t mostRises = 50;
    TextRows changes;
    for (const FindingChange& change : comparison.changes)
        changes.push_back({termFor(change.kind), termFor(change.latest().severity), changeText(change)});
    TextRows rises;
    for (const CounterRise& rise : comparison.rises)
        if (!rise.isTraffic() && rises.size() < mostRises)
            rises.emplace_back(riseText(rise));
    if (const std::size_t more = comparison.rises.size() - rises.size(); more > 0)
        rises.emplace_back(filled(CommandLine::tr("Further counters, with those of traffic: %1. --json lists them."),
                                  {figures::count(more)}));
    return console::inTone(Tone::Heading, comparedSnapshotsLine(comparison)) + u'\n' + changeCountsLine(comparison) +
           u'\n' + historySection(CommandLine::tr("Findings"), changes) +
           historySection(CommandLine::tr("Counters that rose"), rises);
}

} // namespace faultmap
