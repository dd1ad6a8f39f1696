#include "model/cluster/algorithms.h"
#include "model/domains/sharing.h"
#include "model/review/rules/congestion.h"

namespace faultmap::rules {
namespace {

using QosSetting = breach::SettingDiffers::Setting;

/// A switch or a host that has settings of its own.
struct OwnQos {
    Part part;
    const Qos* qos = nullptr;
    std::vector<Part> devices; ///< The switch, or the host's cabled NICs.
};

std::vector<OwnQos> ownQosIn(const Cluster& cluster)
{
    std::vector<OwnQos> found;
    for (const SwitchId id : cluster.switches.ids())
        if (const std::optional<Qos>& qos = cluster.switches[id].qos)
            found.push_back({id, &*qos, {id}});
    for (const HostId id : cluster.hosts.ids()) {
        if (const std::optional<Qos>& qos = cluster.typeOf(id).qos) {
            found.push_back({id, &*qos});
            for (const NicId nic : cluster.hosts[id].nics)
                if (cluster.isCabled(nic) && cluster.nics[nic].role != NicRole::Frontend)
                    found.back().devices.emplace_back(nic);
        }
    }
    return found;
}

Violation violationAt(const Cluster& cluster, Rule rule, const OwnQos& own, Breach breach, int priority)
{
    std::vector<HostId> hosts;
    for (const Part device : own.devices)
        for (const CableId id : cluster.cablesAt(device))
            for (const Part end : {device, cluster.cables[id].otherEnd(device)})
                if (const HostId host = cluster.hostOf(end))
                    hosts.push_back(host);
    sortUnique(hosts);
    return {.rule = rule,
            .parts = {own.part},
            .workloads = workloadsOnHosts(cluster, hosts),
            .subjects = {own.part},
            .breach = std::move(breach),
            .scenario = congestionAt(cluster, own.devices.empty() ? Part() : own.devices.front(), priority),
            .scenarioShowsHarm = false};
}

/// Notes in `unknown` the lossless priorities whose thresholds do not say, and in `applied` that others do.
std::vector<breach::PauseFirst> earlyPausesOf(const Qos& qos, std::vector<Part>& unknown, bool& applied)
{
    std::vector<breach::PauseFirst> found;
    for (int priority = 0; priority < priorityCount; ++priority) {
        const PrioritySettings settings = qos.settingsOf(priority);
        if (!settings.lossless)
            continue;
        const std::optional<DataSize> marksAllAt = settings.kmax ? settings.kmax : settings.kmin;
        if (settings.xoff && (!marksAllAt || *marksAllAt >= *settings.xoff))
            found.push_back({priority, marksAllAt, *settings.xoff});
        else if (!settings.xoff || !settings.kmax) {
            unknown.emplace_back(PriorityId(priority));
            continue;
        }
        applied = true;
    }
    return found;
}

void checkThresholds(Inquiry& inquiry, const std::vector<OwnQos>& owners)
{
    const Cluster& cluster = inquiry.cluster;
    std::vector<Part> unknown;
    bool applied = false;
    std::vector<breach::PauseFirst> general;
    if (cluster.qos.stated)
        general = earlyPausesOf(cluster.qos, unknown, applied);
    for (const breach::PauseFirst& early : general)
        inquiry.report(congestedPriority(cluster, Rule::PfcBeforeEcn, early.priority, early));
    for (const OwnQos& own : owners)
        for (const breach::PauseFirst& early : earlyPausesOf(*own.qos, unknown, applied))
            if (!contains(general, early))
                inquiry.report(violationAt(cluster, Rule::PfcBeforeEcn, own, early, early.priority));
    inquiry.skipSome(Rule::PfcBeforeEcn, Reason::NoThresholds, std::move(unknown), applied);
}

std::optional<breach::SettingDiffers> firstQosDifference(const Qos& own, const Qos& theirs, bool withWatchdog)
{
    for (int priority = 0; priority < priorityCount; ++priority)
        if (const bool lossless = own.settingsOf(priority).lossless; lossless != theirs.settingsOf(priority).lossless)
            return breach::SettingDiffers{QosSetting::Lossless, priority, lossless};
    for (int priority = 0; priority < priorityCount; ++priority) {
        const PrioritySettings a = own.settingsOf(priority);
        const PrioritySettings b = theirs.settingsOf(priority);
        for (const auto& [setting, size] : {std::pair(QosSetting::Kmin, &PrioritySettings::kmin),
                                            std::pair(QosSetting::Kmax, &PrioritySettings::kmax),
                                            std::pair(QosSetting::Xoff, &PrioritySettings::xoff)})
            if (a.*size != b.*size)
                return breach::SettingDiffers{setting, priority, false, a.*size, b.*size};
    }
    if (withWatchdog && own.watchdog != theirs.watchdog)
        return breach::SettingDiffers{QosSetting::Watchdog, theirs.training, own.watchdog};
    return std::nullopt;
}

/// Null where the file does not say, and for front ends, which carry no RDMA.
const Qos* qosInForceAt(const Cluster& cluster, Part device)
{
    const Qos* general = cluster.qos.stated ? &cluster.qos : nullptr;
    const auto ownOrGeneral = [&](const std::optional<Qos>& own) { return own ? &*own : general; };
    if (const auto id = device.as<SwitchId>())
        return ownOrGeneral(cluster.switches[id].qos);
    if (const auto id = device.as<NicId>())
        return cluster.nics[id].role == NicRole::Frontend ? nullptr
                                                          : ownOrGeneral(cluster.typeOf(cluster.nics[id].host).qos);
    return general;
}

std::optional<breach::SettingDiffers> mismatchOf(const Cluster& cluster, const OwnQos& own)
{
    const bool isSwitch = own.part.kind() == PartKind::Switch;
    // Of two that differ, one that agrees with the cluster is not the odd one.
    if (cluster.qos.stated && !firstQosDifference(*own.qos, cluster.qos, isSwitch))
        return std::nullopt;
    for (const Part device : own.devices) {
        for (const CableId id : cluster.cablesAt(device)) {
            const Part other = cluster.cables[id].otherEnd(device);
            const Qos* theirs = cluster.cables[id].transit ? qosInForceAt(cluster, other) : nullptr;
            if (!theirs)
                continue;
            if (auto difference = firstQosDifference(*own.qos, *theirs, isSwitch && other.kind() == PartKind::Switch))
                return difference;
        }
    }
    return std::nullopt;
}

void checkMismatches(Inquiry& inquiry, const std::vector<OwnQos>& owners)
{
    const Cluster& cluster = inquiry.cluster;
    if (!owners.empty() && cluster.cables.empty())
        return inquiry.skip(Rule::QosMismatch, Reason::NoCables);
    for (const OwnQos& own : owners) {
        const auto difference = mismatchOf(cluster, own);
        if (!difference)
            continue;
        Violation violation = violationAt(cluster, Rule::QosMismatch, own, *difference, difference->priority);
        if (difference->setting == QosSetting::Lossless)
            violation.scenario = faultOn(own.devices.front(), Loss{congestionLoss});
        inquiry.report(std::move(violation));
    }
}

std::vector<Part> devicesWithoutQos(const Cluster& cluster)
{
    std::vector<Part> parts;
    if (cluster.qos.stated)
        return parts;
    for (const SwitchId id : cluster.switches.ids())
        if (!cluster.switches[id].qos)
            parts.emplace_back(id);
    for (const HostId id : cluster.hosts.ids())
        if (!cluster.typeOf(id).qos)
            parts.emplace_back(id);
    return parts;
}

} // namespace

void checkQosSettings(Inquiry& inquiry)
{
    const std::vector<OwnQos> owners = ownQosIn(inquiry.cluster);
    const bool hasAny = inquiry.cluster.qos.stated || !owners.empty();
    for (const Rule rule : {Rule::PfcBeforeEcn, Rule::QosMismatch}) {
        if (hasAny)
            inquiry.skipSome(rule, Reason::NoQos, devicesWithoutQos(inquiry.cluster), true);
        else
            inquiry.skip(rule, Reason::NoQos);
    }
    checkThresholds(inquiry, owners);
    checkMismatches(inquiry, owners);
}

} // namespace faultmap::rules
