#include "model/health/condition_tally.h"

#include "model/cluster/algorithms.h"

namespace faultmap {

ConditionTally::ConditionTally(const Cluster& cluster)
    : m_cluster(cluster), m_worst(cluster, Condition::Unknown), m_checked(cluster, false), m_seen(cluster, false),
      m_listed(cluster, false), m_nvlinksChecked(cluster.gpus.size(), false)
{
}

void ConditionTally::saw(const Subject& subject)
{
    const Match& match = subject.match;
    if (subject.series.empty() && subject.events.empty())
        return;
    for (const Part holder : {Part(match.host), Part(match.job)}) {
        if (holder)
            m_seen[holder] = true;
    }
    // A GPU that only a log speaks of may well be the one that the counters no longer show.
    const DeviceKind kind = subject.device->kind;
    if (subject.series.empty() || kind == DeviceKind::Rank)
        return;
    m_seen[match.part] = true;
    for (const CableId cable : match.cables)
        m_seen[cable] = true;
    const bool isHostPort = kind == DeviceKind::RdmaPort || kind == DeviceKind::Interface;
    if (kind == DeviceKind::Gpu || (isHostPort && hasSamplesFor(Check::LinkDown, subject)))
        m_listed[match.part] = true;
    if (subject.isGpu() && hasSamplesFor(Check::NvlinkErrors, subject))
        m_seen[m_cluster.hosts[match.host].nvlink] = true;
}

void ConditionTally::add(Check check, const Judgement& judgement)
{
    const Subject& subject = *judgement.subject;
    const Match& match = subject.match;
    if (judgement.finding)
        blame(subject, *judgement.finding);
    // That a log shows nothing is no sign of health.
    if (subject.behind || !hasSamplesFor(check, subject))
        return;
    if (subject.isGpu()) {
        m_checked[match.part] = true;
        if (check == Check::NvlinkErrors)
            m_nvlinksChecked[match.part.as<GpuId>()] = true;
    } else if (match.job) {
        m_checked[match.job] = true;
    } else if (match.part.as<ReplicaId>() || match.part.as<ServiceId>()) {
        m_checked[match.part] = true;
    } else if (match.cableUnknown && check != Check::HostDown && subject.device->kind != DeviceKind::Reference) {
        m_loosePorts[match.part.as<SwitchId>()].push_back(&subject);
    }
    for (const CableId cable : match.cables)
        m_checked[cable] = true;
}

void ConditionTally::add(const Alarm& alarm)
{
    worsen(alarm.component, Condition::Info);
}

void ConditionTally::worsen(Part part, Condition condition)
{
    const auto replica = part.as<ReplicaId>();
    const Part holder = replica ? Part(m_cluster.replicas[replica].service) : Part(m_cluster.hostOf(part));
    for (const Part each : {part, holder}) {
        if (each && (each == part || condition > Condition::Healthy))
            m_worst[each] = std::max(m_worst[each], condition);
    }
}

void ConditionTally::blame(const Subject& subject, const Finding& finding)
{
    const Match& match = subject.match;
    worsen(finding.component, finding.severity);
    worsen(match.job, finding.severity);
    if (match.cables.empty() && finding.component != match.part)
        return;
    worsen(match.part, finding.severity);
    for (const CableId cable : match.cables)
        worsen(cable, finding.severity);
    if (finding.check == Check::NvlinkErrors && match.host)
        worsen(m_cluster.hosts[match.host].nvlink, finding.severity);
}

void ConditionTally::findSilent(std::vector<Part> peers, std::vector<Part>& silent) const
{
    std::erase_if(peers,
                  [&](Part part) { return part.kind() == PartKind::Nic && !m_cluster.isCabled(part.as<NicId>()); });
    if (std::ranges::any_of(peers, [&](Part part) { return m_listed[part]; }))
        std::ranges::copy_if(peers, std::back_inserter(silent), [&](Part part) { return !m_seen[part]; });
}

/// A NIC is checked when all its cables are, and a host when all its GPUs and cabled NICs are.
void ConditionTally::rollUp(HostId id)
{
    const Host& host = m_cluster.hosts[id];
    const auto isChecked = [&](Part part) { return bool(m_checked[part]); };
    std::vector<Part> contents = asParts(host.gpus);
    for (const NicId nic : host.nics) {
        if (const auto cables = watchedCables(m_cluster, nic); !cables.empty()) {
            // The switch's end of a cable does not show what the NIC itself counts.
            m_checked[nic] = m_seen[nic] && std::ranges::all_of(cables, isChecked);
            contents.emplace_back(nic);
        }
    }
    m_checked[id] = !contents.empty() && std::ranges::all_of(contents, isChecked);
}

/// A switch is checked when it was read itself and all its cables are checked, an NVLink domain when the links of all
/// its GPUs are, and a service when all its replicas are.
void ConditionTally::rollUpBeyondHosts()
{
    const auto isChecked = [&](Part part) { return bool(m_checked[part]); };
    for (const SwitchId id : m_cluster.switches.ids()) {
        const std::span<const CableId> cables = m_cluster.cablesAt(id);
        m_checked[id] = m_seen[id] && !cables.empty() && std::ranges::all_of(cables, isChecked);
    }
    for (auto& [id, ports] : m_loosePorts) {
        sortUnique(ports);
        if (id && ports.size() >= m_cluster.cablesAt(id).size())
            m_checked[id] = true;
    }
    for (const NvlinkId id : m_cluster.nvlinks.ids()) {
        const std::vector<GpuId> gpus = m_cluster.gpusOf(id);
        m_checked[id] =
            !gpus.empty() && std::ranges::all_of(gpus, [&](GpuId gpu) { return bool(m_nvlinksChecked[gpu]); });
    }
    for (const ServiceId id : m_cluster.services.ids()) {
        const std::vector<ReplicaId>& replicas = m_cluster.services[id].replicas;
        if (m_checked[id] || (!replicas.empty() && std::ranges::all_of(replicas, isChecked)))
            worsen(id, Condition::Healthy);
    }
}

void ConditionTally::finish(Assessment& assessment) &&
{
    for (const HostId host : m_cluster.hosts.ids()) {
        rollUp(host);
        if (!m_seen[host])
            assessment.silentHosts.push_back(host);
        findSilent(asParts(m_cluster.hosts[host].gpus), assessment.silent);
        findSilent(asParts(m_cluster.hosts[host].nics), assessment.silent);
    }
    rollUpBeyondHosts();
    for (const PartKind kind : {PartKind::Host, PartKind::Gpu, PartKind::Nic, PartKind::Cable, PartKind::Switch,
                                PartKind::Nvlink, PartKind::Job, PartKind::Replica}) {
        Coverage& coverage = assessment.coverage.emplace_back(Coverage{kind});
        for (std::size_t i = 0; i < m_cluster.count(kind); ++i) {
            const Part part(kind, i);
            if (kind == PartKind::Nic && m_cluster.cablesAt(part).empty())
                continue;
            ++coverage.total;
            coverage.seen += m_seen[part] ? 1 : 0;
            if (m_checked[part]) {
                ++coverage.checked;
                worsen(part, Condition::Healthy);
            }
        }
    }
    assessment.condition = std::move(m_worst);
}

} // namespace faultmap
