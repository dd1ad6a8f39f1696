#pragma once

#include "model/review/drills/drill_observation.h"
#include "model/wording/tone.h"

#include <QStringList>

/// Drills, their results and their verdicts, in words. All of it is plain text.
namespace faultmap {

QString termFor(DrillKind kind);       ///< "Host failure"
QString termFor(DrillOutcome outcome); ///< "passed", "not run"
/// "restarts" of a job, "sheds requests" of a service.
QString termFor(DrillHarm harm, PartKind workload);
/// None for a pass.
std::optional<Tone> toneOf(DrillOutcome outcome);

/// Something for an operator to do. Faultmap never runs the commands.
struct DrillStep {
    QString text;
    QStringList commands; ///< Lines for a shell or a switch; may be empty.
};

struct DrillFact {
    QString label;
    QString value;
};

struct DrillResultStory {
    QString title;    ///< "Result 3, recorded 2026-01-02 03:04 UTC, on gpu01"
    QString headline; ///< The verdict, in one sentence.
    DrillOutcome outcome{};
    QStringList findings;         ///< What escaped, was worse, was not seen, was not checked or has changed since.
    std::vector<DrillFact> facts; ///< What was recorded; what was not is said to be so.
};

struct DrillStory {
    QString title;
    QString purpose; ///< What the drill proves; for one that does not apply, why not.
    QString target;  ///< This and the rest, but for `results`, are empty if the drill does not apply.
    QString faults;  ///< As options of `faultmap impact`.
    std::vector<DrillStep> inject;
    std::vector<DrillStep> undo;
    std::vector<DrillFact> affected;       ///< Each workload that is predicted to be hit, and how badly; worst first.
    QString boundary;                      ///< Who must be untouched, in one sentence.
    std::vector<DrillResultStory> results; ///< Newest first.
};

DrillResultStory tellDrillResult(const JudgedDrillResult& judged);
DrillStory tellDrill(const Cluster& cluster, const DrillRecord& record);

/// "2 of 7 drills passed. Failed: Rail failure. Not run: ..."
QString drillsHeadline(const DrillBook& book);
/// What holds for every drill: Faultmap runs nothing, and the commands are to be checked first.
QString drillCaution();

/// The heads of a table of drills, and one row of it.
QStringList drillHeads();
QStringList drillCells(const DrillRecord& record);

/// Steps as text to paste: the words are comments.
QString drillScript(const std::vector<DrillStep>& steps);

/// "a, b and c"; a very long list ends with how many more there are.
QString drillWorkloadNames(const std::vector<DrillWorkload>& workloads);

/// "+25%"
QString drillChangeText(double change);
/// That readings may be of another moment, since they blame another part or none. Empty if they blame the target.
QString drillCulpritDoubt(const DrillObservation& seen, const std::string& target);
/// That the readings cannot say whether these were affected; empty if there are none.
QString drillCoverageGap(const std::vector<DrillWorkload>& unobserved);

} // namespace faultmap
