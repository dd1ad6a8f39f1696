#include "widgets/diagrams/scene.h"

#include "model/cluster/fault_spelling.h"
#include "model/domains/sharing.h"
#include "model/wording/impact_story.h"
#include "widgets/diagrams/captions.h"

namespace faultmap {

bool Scene::knowsHarm() const
{
    const bool countersDoubt =
        assessment && (!assessment->findings.empty() || !assessment->alarms.empty() || !assessment->hasEvidence());
    return listsWork(cluster()) && !(countersDoubt && impact->faults.empty());
}

QString Scene::headline() const
{
    if (assessment && impact->faults.empty())
        return Diagram::tr("The counters show no fault that the model can follow; that does not rule out harm.");
    return tellHeadline(cluster(), *impact);
}

std::vector<Part> Scene::partsOfInterest() const
{
    std::vector<Part> parts;
    if (selection)
        parts.push_back(selection);
    for (auto fault = impact->faults.rbegin(); fault != impact->faults.rend(); ++fault)
        for (const Part part : expandGroups(cluster(), fault->parts))
            parts.push_back(part);
    if (assessment)
        for (const Finding& finding : assessment->findings)
            parts.push_back(finding.component);
    // A cable is of interest through its ends.
    std::vector<Part> withEnds;
    for (const Part part : parts) {
        withEnds.push_back(part);
        if (const auto cable = part.as<CableId>())
            withEnds.insert(withEnds.end(), {cluster().cables[cable].from.device, cluster().cables[cable].to.device});
    }
    return withEnds;
}

} // namespace faultmap
