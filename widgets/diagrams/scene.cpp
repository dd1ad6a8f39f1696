#include "widgets/diagrams/scene.h"

#include "model/cluster/fault_spelling.h"

namespace faultmap {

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
