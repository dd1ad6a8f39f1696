#include "widgets/diagrams/views/congestion_figure.h"

#include "model/cluster/algorithms.h"
#include "model/wording/health_story.h"

namespace faultmap {
namespace {

constexpr std::array congestionChecks{Check::PfcPause, Check::Discards, Check::EcnMarks, Check::QueueDepth};

QString briefPlaces(const Cluster& cluster, std::vector<Part> parts)
{
    sortUnique(parts);
    constexpr std::size_t mostFolded = 64;
    const QString names = parts.size() <= mostFolded ? foldedNamesOf(cluster, parts) : QString();
    return !names.isEmpty() && roughWidth(names, 11) < 150 ? names
                                                           : Diagram::tr("%1 parts").arg(figures::count(parts.size()));
}

void drawCongestionCard(Sketch& sketch, const Scene& scene, Check check, const QRectF& card)
{
    const auto judged = scene.assessment ? scene.assessment->judged : decltype(Verdict::judged)();
    if (!judged.contains(check)) {
        sketch.infoBox(card, looks::unknown, {}, termFor(check), {Diagram::tr("no data")});
        return;
    }
    Condition worst = Condition::Healthy;
    std::vector<Part> senders;
    std::vector<Part> others;
    for (const Finding& finding : scene.assessment->findings) {
        if (finding.check != check)
            continue;
        worst = std::max(worst, finding.severity);
        (finding.symptom == Symptom::SendsPause ? senders : others).push_back(finding.component);
    }
    QStringList lines;
    if (!senders.empty())
        lines.append(Diagram::tr("sent by %1").arg(briefPlaces(scene.cluster(), senders)));
    if (!others.empty())
        lines.append((check == Check::PfcPause ? Diagram::tr("paused: %1") : Diagram::tr("at %1"))
                         .arg(briefPlaces(scene.cluster(), others)));
    if (lines.empty())
        lines = QStringList{Diagram::tr("nothing found"),
                            Diagram::tr("ports checked: %1").arg(figures::count(judged.at(check)))};
    const std::vector<Part>& named = senders.empty() ? others : senders;
    sketch.infoBox(card, lookOf(worst), named.empty() ? Target() : Target(named.front(), Target::Click::Select),
                   termFor(check), lines);
}

} // namespace

Sketch drawCongestionChecks(const Scene& scene)
{
    constexpr double gap = 12;
    constexpr double width = (pageWidth + gap) / congestionChecks.size() - gap;
    Sketch sketch;
    QRectF card(0, 0, width, 58);
    for (const Check check : congestionChecks) {
        drawCongestionCard(sketch, scene, check, card);
        card.translate(width + gap, 0);
    }
    sketch.section(sketch.bounds());
    return sketch;
}

Condition congestionOn(const Scene& scene, int priority)
{
    Condition worst = Condition::Unknown;
    if (!scene.assessment)
        return worst;
    const bool lossless = scene.cluster().qos.settingsOf(priority).lossless;
    for (const Finding& finding : scene.assessment->findings)
        if (contains(congestionChecks, finding.check) && (finding.lane ? *finding.lane == priority : lossless))
            worst = std::max(worst, finding.severity);
    return worst;
}

} // namespace faultmap
