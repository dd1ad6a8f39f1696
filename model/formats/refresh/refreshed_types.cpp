#include "model/formats/refresh/refreshed_types.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/builder.h"
#include "model/cluster/names.h"
#include "model/formats/cluster_file/writing.h"
#include "model/formats/discovery/enrichment.h"
#include "model/formats/discovery/unique_names.h"

namespace faultmap::refresh {
namespace {

template <class Things>
std::string nameUnusedAmong(const Things& things, const std::string& wanted)
{
    UniqueNames names;
    for (const auto& thing : things)
        names.claim(thing.name);
    return names.claim(wanted);
}

bool hostAnswersTo(const Host& host, std::string_view name)
{
    const auto shortened = [](std::string_view text) { return lowered(text.substr(0, text.find('.'))); };
    const auto isIt = [&](const std::string& own) {
        return own == name || (!name.empty() && !isDigit(name.front()) && shortened(own) == shortened(name));
    };
    return isIt(host.name) || std::ranges::any_of(host.aliases, isIt);
}

} // namespace

RefreshedTypes::RefreshedTypes(const Cluster& base, const Survey& survey, Report& report)
    : m_base(base), m_survey(survey), m_report(report), m_types(base.hostTypes)
{
    const Cluster& found = survey.found;
    std::map<HostTypeId, std::map<HostTypeId, int>> votes;
    for (const HostId host : found.hosts.ids())
        if (const HostId same = survey.diff.inPlan.hosts[host])
            ++votes[found.hosts[host].type][base.hosts[same].type];
    for (const auto& [type, counts] : votes)
        m_usualType[type] = std::ranges::max_element(counts, {}, [](const auto& vote) { return vote.second; })->first;
    // A scheduler's tree gives too little to guess GPUs from, but the count may be the user's.
    for (const auto& [seen, own] : m_usualType)
        if (base.approximate && survey.givesCabling && found.hostTypes[seen].gpus > m_types[own].gpus)
            report.warn(Message("the new files suggest %1 GPUs for the host type \"%2\", which keeps its %3; if that "
                                "is wrong, correct the cluster file",
                                found.hostTypes[seen].gpus, m_types[own].name, m_types[own].gpus));
    for (const NicId nic : found.nics.ids())
        if (const NicId same = survey.diff.inPlan.nics[nic])
            m_slots.try_emplace(
                {found.hosts[found.nics[nic].host].type, found.nics[nic].slot, base.hosts[base.nics[same].host].type},
                base.nics[same].slot);
}

HostTypeId RefreshedTypes::typeFor(HostId found)
{
    if (const HostId same = m_survey.diff.inPlan.hosts[found])
        return m_base.hosts[same].type;
    HostTypeId& usual = m_usualType[m_survey.found.hosts[found].type];
    if (usual)
        return usual;
    HostType type = m_survey.found.typeOf(found);
    for (const HostTypeId known : m_types.ids())
        if (cluster_file::hostTypeKeys(m_types[known]) == cluster_file::hostTypeKeys(type))
            return usual = known;
    type.name = nameUnusedAmong(m_types, type.name);
    m_report.note(
        Message("check the new host type \"%1\", whose GPU count of %2 may be a guess", type.name, type.gpus));
    return usual = m_types.add(std::move(type));
}

/// A dump of one fabric takes that fabric for compute, so the NICs that are known in it decide.
NicRole RefreshedTypes::roleOfNew(NicId found) const
{
    const Cluster& cluster = m_survey.found;
    const Nic& nic = cluster.nics[found];
    for (const NicId sibling : cluster.hosts[nic.host].nics)
        if (const NicId same = m_survey.diff.inPlan.nics[sibling]; same && cluster.nics[sibling].role == nic.role)
            return m_base.nics[same].role;
    const HostId host = m_survey.diff.inPlan.hosts[nic.host];
    const HostTypeId type = host ? m_base.hosts[host].type : m_usualType.at(cluster.hosts[nic.host].type);
    const bool hasCompute = !m_types[type].railSlots.empty() && !m_base.approximate;
    return nic.role == NicRole::Compute && hasCompute ? NicRole::Storage : nic.role;
}

std::optional<std::size_t> RefreshedTypes::unclaimedRailOf(HostTypeId type) const
{
    for (const std::size_t slot : m_types[type].railSlots)
        if (std::ranges::none_of(
                m_slots, [&](const auto& each) { return std::get<2>(each.first) == type && each.second == slot; }))
            return slot;
    return std::nullopt;
}

std::size_t RefreshedTypes::slotFor(NicId found)
{
    if (const NicId same = m_survey.diff.inPlan.nics[found])
        return m_base.nics[same].slot;
    const Nic& nic = m_survey.found.nics[found];
    const HostTypeId type = typeFor(nic.host);
    const auto [known, isNew] = m_slots.try_emplace({m_survey.found.hosts[nic.host].type, nic.slot, type});
    if (!isNew)
        return known->second;
    const NicSlot& wanted = m_survey.found.slotOf(found);
    std::vector<NicSlot>& nics = m_types[type].nics;
    const auto same = std::ranges::find_if(nics, [&](const NicSlot& slot) {
        return slot.name == wanted.name || contains(slot.aliases, wanted.name) || contains(wanted.aliases, slot.name);
    });
    known->second = static_cast<std::size_t>(same - nics.begin());
    if (same != nics.end())
        return known->second;
    const NicRole role = roleOfNew(found);
    const bool replacesStandIn = m_base.approximate && role == NicRole::Compute;
    if (const auto spare = replacesStandIn ? unclaimedRailOf(type) : std::nullopt) {
        nics[*spare].aliases.push_back(wanted.name);
        return known->second = *spare;
    }
    nics.push_back({.name = wanted.name, .role = role, .aliases = wanted.aliases, .pci = wanted.pci});
    if (replacesStandIn) {
        for (NicSlot& slot : nics)
            slot.owners.clear();
        shareOutNics(nics, m_types[type].gpus);
    }
    return known->second;
}

std::vector<HostTypeId> RefreshedTypes::typesDescribedBy(const HostInside& inside) const
{
    for (const std::string& name : inside.hostNames)
        for (const Host& host : m_base.hosts)
            if (hostAnswersTo(host, name))
                return {host.type};
    std::vector<HostTypeId> withGpus;
    std::vector<HostTypeId> withAsMany;
    for (const HostTypeId type : m_types.ids()) {
        if (m_types[type].gpus > 0)
            withGpus.push_back(type);
        if (m_types[type].gpus == std::ssize(inside.gpus))
            withAsMany.push_back(type);
    }
    return withGpus.size() == 1 ? withGpus : withAsMany;
}

/// Only a count that looks like the import's guess gives way, and only if no written rank would move.
bool RefreshedTypes::mayRecount(HostTypeId type, int gpus, const std::set<Part>& referredTo) const
{
    const HostType& old = m_types[type];
    if (old.gpus != 0 && (old.gpus != std::ssize(old.railSlots) || !old.gpuPci.empty()))
        return false;
    const auto isWritten = [&](Part workload) {
        const auto job = workload.as<JobId>();
        return !job || !m_base.jobs[job].discovered;
    };
    return std::ranges::none_of(referredTo, [&](Part part) {
        const auto gpu = part.as<GpuId>();
        return gpu && m_base.hosts[m_base.gpus[gpu].host].type == type &&
               (gpus < old.gpus || std::ranges::any_of(m_base.workloadsOn(gpu), isWritten));
    });
}

void RefreshedTypes::applyInsides(const Discoveries& files, const std::set<Part>& referredTo)
{
    for (const Discovery& file : files.found) {
        for (const HostInside& inside : file.insides) {
            const auto warn = [&](const Message& message) {
                m_report.diagnostics.push_back({Diagnostic::Level::Warning, {file.path, inside.line}, message});
            };
            const std::vector<HostTypeId> types = typesDescribedBy(inside);
            if (types.size() != 1) {
                warn(Message("this is left out, since it is not clear which host it describes; name one with --host"));
                continue;
            }
            HostType& type = m_types[types.front()];
            const int gpus = static_cast<int>(inside.gpus.size());
            if (gpus == type.gpus || gpus == 0 || mayRecount(types.front(), gpus, referredTo))
                type = withInside(type, inside, file.path, m_report.diagnostics);
            else
                warn(Message("this shows %1 GPUs, but the host type \"%2\" has %3 and stays as it is; if that is "
                             "wrong, correct the cluster file and refresh again",
                             gpus, type.name, type.gpus));
        }
    }
}

} // namespace faultmap::refresh
