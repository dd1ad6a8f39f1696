#include "model/wording/history_story.h"

#include "model/wording/figures.h"
#include "model/wording/health_story.h"
#include "model/wording/words.h"

namespace faultmap {

QString termFor(FindingChange::Kind kind)
{
    return std::array{Words::tr("new"), Words::tr("changed"), Words::tr("no data"), Words::tr("cleared"),
                      Words::tr("the same")}[static_cast<std::size_t>(kind)];
}

QStringList snapshotHeads()
{
    return {Words::tr("Snapshot"), Words::tr("Time"),     Words::tr("Samples"),
            Words::tr("Events"),   Words::tr("Findings"), Words::tr("From")};
}

QStringList snapshotCells(const SnapshotSummary& snapshot)
{
    return {QString::number(valueOf(snapshot.number)), timeText(snapshot.time),
            figures::count(snapshot.samples),          figures::count(snapshot.events),
            QString::fromStdString(snapshot.headline), QString::fromStdString(snapshot.origin)};
}

QString comparedSnapshotsLine(const SnapshotComparison& comparison)
{
    return filled(Words::tr("From snapshot %1 (%2) to snapshot %3 (%4)"),
                  {QString::number(valueOf(comparison.before.number)), timeText(comparison.before.time),
                   QString::number(valueOf(comparison.after.number)), timeText(comparison.after.time)});
}

QString changeCountsLine(const SnapshotComparison& comparison)
{
    using Kind = FindingChange::Kind;
    const auto count = [&](Kind kind) {
        return figures::count(std::ranges::count(comparison.changes, kind, &FindingChange::kind));
    };
    return filled(
        Words::tr("Findings: %1 new, %2 changed, %3 gone without data, %4 cleared, %5 the same."),
        {count(Kind::New), count(Kind::Changed), count(Kind::NoData), count(Kind::Cleared), count(Kind::Same)});
}

QString changeText(const FindingChange& change)
{
    const QString text = QString::fromStdString(change.latest().text);
    if (change.kind == FindingChange::Kind::NoData)
        return filled(Words::tr("Nothing shows that this is fixed: %1"), {text});
    if (change.kind == FindingChange::Kind::Cleared)
        return filled(Words::tr("No longer so: %1"), {text});
    if (change.kind != FindingChange::Kind::Changed || !change.before)
        return text;
    return filled(Words::tr("%1 Before (%2): %3"),
                  {text, termFor(change.before->severity), QString::fromStdString(change.before->text)});
}

QString riseText(const CounterRise& rise)
{
    // A switch's name does not say which of its ports is meant.
    const bool namesDevice = rise.component.find('/') != std::string::npos || rise.device.empty();
    QString name = QString::fromStdString(namesDevice ? rise.component : rise.device);
    if (rise.lane)
        name = filled(Words::tr("%1, priority or lane %2"), {name, QString::number(*rise.lane)});
    return filled(rise.wasReset ? Words::tr("%1: %2 rose by at least %3; the counter was reset.")
                                : Words::tr("%1: %2 rose by %3."),
                  {name, termFor(rise.metric), valueText(rise.metric, rise.amount)});
}

} // namespace faultmap
