#include "widgets/panels/inspection.h"

#include "model/cluster/algorithms.h"
#include "model/wording/health_story.h"
#include "model/wording/impact_story.h"
#include "widgets/diagrams/captions.h"
#include "widgets/panels/linked_text.h"

namespace faultmap {
namespace {

void addCounters(Inspection& inspection, const Cluster& cluster, const Assessment& assessment, Part part)
{
    for (const Reading& reading : assessment.readingsOf(part))
        inspection.readings.push_back(
            {termFor(reading.metric), dotted({valueText(reading.metric, reading.value), placeText(reading.where)})});
    const bool measurable =
        part.kind() == PartKind::Gpu || part.kind() == PartKind::Nic || part.kind() == PartKind::Cable;
    if (measurable && inspection.readings.empty())
        inspection.readings.push_back({Diagram::tr("Counters"), Diagram::tr("no data")});
    constexpr std::size_t mostTold = 12;
    std::size_t found = 0;
    for (const Finding& finding : assessment.findings) {
        const auto cable = finding.component.as<CableId>();
        const auto isOrHolds = [&](Part other) { return other == part || Part(cluster.hostOf(other)) == part; };
        if (isOrHolds(finding.component) ||
            (cable && (isOrHolds(cluster.cables[cable].from.device) || isOrHolds(cluster.cables[cable].to.device))))
            if (++found <= mostTold)
                inspection.findings.push_back(findingSentence(cluster, finding));
    }
    if (found > mostTold)
        inspection.findings.emplace_back(Diagram::tr("Findings lists %1 more.").arg(figures::count(found - mostTold)));
}

} // namespace

Inspection inspect(const Scene& scene, std::vector<Part> parts)
{
    const Cluster& cluster = scene.cluster();
    const Impact& impact = *scene.impact;
    Inspection inspection{.parts = parts};
    if (parts.empty())
        return inspection;
    const Part first = parts.front();
    inspection.name = foldedNamesOf(cluster, parts);
    if (parts.size() == 1) {
        inspection.kindAndState = dotted({kindOf(cluster, first), stateOf(impact, first)});
        inspection.facts = factsOf(cluster, impact, first);
        inspection.domain = failureDomainOf(scene.study->engine(), impact, first);
        if (scene.assessment)
            addCounters(inspection, cluster, *scene.assessment, first);
    } else {
        const bool alike =
            std::all_of(parts.begin(), parts.end(), [&](Part part) { return part.kind() == first.kind(); });
        inspection.kindAndState =
            alike ? counted(parts.size(), first.kind()) : Diagram::tr("%1 parts").arg(parts.size());
        constexpr std::size_t mostListed = 16;
        for (const Part part : std::span(parts).first(std::min(parts.size(), mostListed)))
            inspection.facts.push_back(
                {dotted({kindOf(cluster, part), stateOf(impact, part)}), Sentence::naming(cluster, {part})});
    }
    if (parts.size() == 1 && (first.kind() == PartKind::Job || first.kind() == PartKind::Service)) {
        const WorkloadStory story = tellWorkload(cluster, impact, first);
        if (!story.afterwards.isEmpty())
            inspection.facts.insert(inspection.facts.begin(), {Diagram::tr("Afterwards"), story.afterwards});
        inspection.facts.insert(inspection.facts.begin(), {Diagram::tr("Now"), story.now});
    }
    if (std::optional<WhatIf> whatIf = whatIfFailed(scene.study->engine(), impact, std::move(parts))) {
        inspection.ifFailed = factsOf(cluster, impact, *whatIf);
        inspection.takenAlong = std::make_shared<const PartMap<char>>(std::move(whatIf->takenAlong));
    }
    return inspection;
}

QString Inspection::tooltip() const
{
    static constexpr std::size_t mostFacts = 4;
    const auto firstOf = [](const Facts& all) {
        return Facts(all.begin(), all.begin() + std::min(all.size(), mostFacts));
    };
    Markup markup;
    markup.strong(name).plain("  ").tinted(kindAndState, {Tint::Muted}).paragraphs(findings);
    const bool byDomain =
        !domain.empty() && (parts.front().kind() == PartKind::Switch || parts.front().kind() == PartKind::Priority);
    if (parts.size() == 1)
        markup.table(firstOf(byDomain ? domain : facts));
    if (!ifFailed.empty())
        markup.heading(Diagram::tr("If it failed")).table(ifFailed);
    return "<table width='360'><tr><td>" + markup.html() + "</td></tr></table>";
}

} // namespace faultmap
