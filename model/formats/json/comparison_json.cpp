#include "model/formats/json/comparison_json.h"

#include "model/formats/json/json_values.h"

#include <algorithm>

namespace faultmap::json {
namespace {

QJsonObject comparedCableEntry(const Cluster& cluster, CableId id, const std::vector<CableId>& ofAssumedSpeed)
{
    const Cable& cable = cluster.cables[id];
    const bool assumed = cluster.approximate || std::ranges::binary_search(ofAssumedSpeed, id);
    return {{"cable", reference(cluster, id)},          {"from", reference(cluster, cable.from.device)},
            {"from_port", textOrNull(cable.from.port)}, {"to", reference(cluster, cable.to.device)},
            {"to_port", textOrNull(cable.to.port)},     {"gbps", assumed ? QJsonValue() : number(cable.speed.gbps())}};
}

} // namespace

QJsonObject cabling(const CablingComparison& comparison)
{
    using Kind = CableChange::Kind;
    const auto planned = [&](CableId cable) {
        return comparedCableEntry(*comparison.plan, cable, comparison.options.assumedInPlan);
    };
    const auto found = [&](CableId cable) {
        return comparedCableEntry(*comparison.found, cable, comparison.options.assumedInFound);
    };
    QJsonArray missing;
    QJsonArray extra;
    QJsonArray changed;
    for (const auto& [kind, inPlan, inFound] : comparison.diff.changes) {
        const char* speedChange = kind == Kind::Slower ? "slower" : "faster";
        if (kind == Kind::Missing)
            missing.append(planned(inPlan));
        else if (kind == Kind::Extra)
            extra.append(found(inFound));
        else
            changed.append(QJsonObject{
                {"kind", kind == Kind::Moved ? "moved" : speedChange}, {"a", planned(inPlan)}, {"b", found(inFound)}});
    }
    return {{"headline", cablingHeadline(comparison)},
            {"related", comparison.diff.related},
            {"cables_missing", missing},
            {"cables_extra", extra},
            {"cables_changed", changed},
            {"cables_unchecked", arrayOf(comparison.diff.unseen, planned)}};
}

} // namespace faultmap::json
