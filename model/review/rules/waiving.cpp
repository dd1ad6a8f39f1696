#include "model/cluster/references.h"
#include "model/review/rules/inquiry.h"

#include <unordered_set>

namespace faultmap::rules {
namespace {

/// The parts that a waiver names, and what is inside them.
class WaiverScope {
public:
    WaiverScope(const Cluster& cluster, const Waiver& waiver) : m_cluster(cluster), m_isWhole(waiver.on.empty())
    {
        const std::unordered_set<std::string_view> names(waiver.on.begin(), waiver.on.end());
        std::unordered_set<std::string_view> ofWork;
        const auto takeNamed = [&](const auto& things) {
            for (const auto id : things.ids()) {
                if (names.contains(things[id].name)) {
                    m_named.insert(id);
                    ofWork.insert(things[id].name);
                }
            }
        };
        takeNamed(cluster.jobs);
        // A tenant counts only where no job or part has its name, so that waiving one job does not waive its owner.
        for (const TenantId id : cluster.tenants.ids())
            if (const std::string& name = cluster.tenants[id].name;
                names.contains(name) && !ofWork.contains(name) && !cluster.partsByName.contains(name)) {
                m_named.insert(id);
                ofWork.insert(name);
            }
        for (const std::string& reference : waiver.on)
            if (!ofWork.contains(reference) || cluster.partsByName.contains(reference))
                if (const auto parts = resolveReference(cluster, reference))
                    m_named.insert(parts->begin(), parts->end());
    }

    bool covers(const Violation& violation) const
    {
        return m_isWhole || holdsAll(violation.subjects) || holdsAll(violation.parts) || holdsAll(violation.workloads);
    }

private:
    bool holdsAll(const std::vector<Part>& parts) const
    {
        return !parts.empty() && std::ranges::all_of(parts, [this](Part part) { return holds(part); });
    }

    bool holds(Part part) const
    {
        const auto replica = part.as<ReplicaId>();
        return holdsDevice(part) || m_named.contains(m_cluster.tenantOf(part)) ||
               (replica && m_named.contains(m_cluster.replicas[replica].service)) || holdsAnEnd(part.as<CableId>());
    }

    bool holdsDevice(Part part) const
    {
        return m_named.contains(part) || m_named.contains(m_cluster.hostOf(part)) ||
               m_named.contains(m_cluster.rackOf(part));
    }

    bool holdsAnEnd(CableId id) const
    {
        return id && (holdsDevice(m_cluster.cables[id].from.device) || holdsDevice(m_cluster.cables[id].to.device));
    }

    const Cluster& m_cluster;
    bool m_isWhole;
    std::unordered_set<Part> m_named;
};

} // namespace

std::vector<std::size_t> applyWaivers(const Cluster& cluster, std::vector<Offence>& offences)
{
    std::vector<std::size_t> idle;
    for (std::size_t place = 0; place < cluster.waivers.size(); ++place) {
        const WaiverScope scope(cluster, cluster.waivers[place]);
        bool matches = false;
        for (Offence& offence : offences) {
            Violation& violation = offence.violation;
            if (violation.rule != cluster.waivers[place].rule || !scope.covers(violation))
                continue;
            matches = true;
            violation.waiver = violation.waiver.value_or(place);
        }
        if (!matches)
            idle.push_back(place);
    }
    return idle;
}

} // namespace faultmap::rules
