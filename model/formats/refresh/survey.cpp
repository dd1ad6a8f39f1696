#include "model/formats/refresh/survey.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"
#include "model/formats/registry.h"

#include <unordered_set>

namespace faultmap::refresh {
namespace {

/// A neighbour table tells of its own device's cables only, while other files show a whole fabric.
class CablingWitnesses {
public:
    explicit CablingWitnesses(const Discoveries& files)
    {
        const std::array tables{lldpJsonFormat().key, lldpKeyValueFormat().key, sonicLldpTableFormat().key,
                                sonicConfigFormat().key};
        for (const Discovery& found : files.found) {
            const bool isTable = contains(tables, formatKeyOf(files, found));
            m_onlyTables = m_onlyTables && (isTable || (found.cables.empty() && found.namedCables.empty()));
            m_anyTable = m_anyTable || isTable;
            for (const NamedCable& cable : found.namedCables) {
                m_reporters.insert(keyFor(cable.a.device));
                (isTable ? m_neighbours : m_reporters).insert(keyFor(cable.b.device));
            }
        }
    }

    /// Whether the files would show a cable between two found devices; an end may be none.
    bool wouldShow(const Cluster& found, std::array<Part, 2> ends) const
    {
        if (!m_anyTable)
            return true;
        bool atNeighbour = false;
        for (const Part end : ends) {
            if (!end)
                continue;
            const auto host = end.as<HostId>();
            const std::string key = keyFor(host ? found.hosts[host].name : found.switches[end.as<SwitchId>()].name);
            if (m_reporters.contains(key))
                return true;
            atNeighbour = atNeighbour || m_neighbours.contains(key);
        }
        return !m_onlyTables && !atNeighbour;
    }

private:
    static std::string keyFor(std::string_view name) { return lowered(sanitizedName(name.substr(0, name.find('.')))); }

    std::unordered_set<std::string> m_reporters;
    std::unordered_set<std::string> m_neighbours;
    bool m_onlyTables = true;
    bool m_anyTable = false;
};

Part foundDeviceOf(const Cluster& base, const CablingDiff& diff, Part device)
{
    if (const auto id = device.as<SwitchId>())
        return diff.inFound.switches[id];
    const HostId host = base.hostOf(device);
    return host ? diff.inFound.hosts[host] : HostId();
}

bool endsAtStorage(const Cable& cable)
{
    return cable.from.device.kind() == PartKind::Egress || cable.to.device.kind() == PartKind::Egress;
}

std::set<CableId> cablesGone(const Cluster& base, const Survey& survey, const Discoveries& files)
{
    std::vector<CableId> absent;
    for (const CableChange& change : survey.diff.changes)
        if (change.kind == CableChange::Kind::Missing)
            absent.push_back(change.planned);
    if (base.approximate && !survey.found.approximate) // Real cables take the place of a scheduler's tree.
        for (const CableId id : base.cables.ids())
            if (!survey.diff.inFound.cables[id])
                absent.push_back(id);

    const CablingWitnesses witnesses(files);
    std::set<CableId> gone;
    for (const CableId id : absent) {
        const Cable& cable = base.cables[id];
        const std::array ends{foundDeviceOf(base, survey.diff, cable.from.device),
                              foundDeviceOf(base, survey.diff, cable.to.device)};
        if (!endsAtStorage(cable) && witnesses.wouldShow(survey.found, ends))
            gone.insert(id);
    }
    return gone;
}

std::set<CableId> cablesOfStorage(const Cluster& base, const Survey& survey)
{
    std::set<CableId> ofStorage;
    for (const CableId id : base.cables.ids()) {
        const Cable& cable = base.cables[id];
        if (!endsAtStorage(cable))
            continue;
        if (const CableId same = survey.diff.inFound.cables[id])
            ofStorage.insert(same);
        const CableEnd& end = cable.from.device.as<SwitchId>() ? cable.from : cable.to;
        const Part device = foundDeviceOf(base, survey.diff, end.device);
        if (!device.as<SwitchId>() || end.port.empty())
            continue;
        for (const CableId other : survey.found.cablesAt(device)) {
            const HostId host = survey.found.hostOf(survey.found.cables[other].otherEnd(device));
            if (survey.found.cables[other].endAt(device).port == end.port && host && !survey.diff.inPlan.hosts[host])
                ofStorage.insert(other);
        }
    }
    return ofStorage;
}

} // namespace

std::string_view formatKeyOf(const Discoveries& files, const Discovery& found)
{
    const auto file = std::ranges::find(files.files, found.path, &ImportedFile::path);
    return file != files.files.end() && file->format ? file->format->key : std::string_view();
}

bool showsCabling(std::span<const Discovery> found)
{
    return std::ranges::any_of(found, [](const Discovery& one) {
        return !one.cables.empty() || !one.namedCables.empty() || !one.tree.empty();
    });
}

Survey surveyOf(const Cluster& base, Cluster found, const Discoveries& files, Report& report)
{
    Survey survey{.found = std::move(found), .givesCabling = showsCabling(files.found)};
    survey.diff = compareCabling(base, survey.found);
    if (!survey.givesCabling)
        return survey;
    survey.gone = cablesGone(base, survey, files);
    survey.ofStorage = cablesOfStorage(base, survey);
    if (!base.cables.empty() && !survey.diff.related)
        report.fail(Message("nothing was written, since no host or switch of the new files is in this file; if they "
                            "are of the same cluster, give a host its other name under \"aliases\""));
    return survey;
}

std::set<Part> partsReferredTo(const Cluster& cluster)
{
    std::set<Part> parts(cluster.spares.begin(), cluster.spares.end());
    for (const GpuId gpu : cluster.gpus.ids())
        if (!cluster.workloadsOn(gpu).empty())
            parts.insert(gpu);
    for (const RiskGroup& group : cluster.riskGroups)
        parts.insert(group.members.begin(), group.members.end());
    for (const Scenario& scenario : cluster.scenarios)
        for (const Fault& fault : scenario.faults)
            parts.insert(fault.parts.begin(), fault.parts.end());
    for (const Part part : std::vector(parts.begin(), parts.end())) {
        const auto cable = part.as<CableId>();
        for (const Part device :
             {cable ? cluster.cables[cable].from.device : part, cable ? cluster.cables[cable].to.device : part}) {
            const HostId host = cluster.hostOf(device);
            parts.insert(host ? Part(host) : device);
        }
    }
    return parts;
}

} // namespace faultmap::refresh
