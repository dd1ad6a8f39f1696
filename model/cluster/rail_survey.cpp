#include "model/cluster/rail_survey.h"

#include <algorithm>

namespace faultmap {
namespace {

std::vector<NicId> railNicsOf(const Cluster& cluster, const Pod& pod, std::size_t rail)
{
    std::vector<NicId> nics;
    for (const HostId host : pod.hosts) {
        const HostType& type = cluster.typeOf(host);
        if (type.gpus > 0 && rail < type.railSlots.size())
            if (const NicId nic = cluster.hosts[host].nics[type.railSlots[rail]]; cluster.isCabled(nic))
                nics.push_back(nic);
    }
    return nics;
}

std::vector<SwitchId> surveyRail(const Cluster& cluster, const std::vector<NicId>& nics, RailSurvey& survey)
{
    std::map<std::vector<SwitchId>, std::vector<NicId>> bySwitches;
    for (const NicId nic : nics)
        bySwitches[cluster.switchesAt(nic)].push_back(nic);
    const auto usual = std::find_if(bySwitches.begin(), bySwitches.end(),
                                    [&](const auto& entry) { return entry.second.size() * 2 > nics.size(); });
    if (usual == bySwitches.end())
        return {};
    for (const auto& [switches, others] : bySwitches)
        // A bond that lacks a cable is still on the right switch.
        if (!std::includes(usual->first.begin(), usual->first.end(), switches.begin(), switches.end()))
            for (const NicId nic : others)
                survey.oddities.push_back({RailSurvey::Oddity::Kind::Miscabled, nic});
    return usual->first;
}

void findUncabled(const Cluster& cluster, RailSurvey& survey)
{
    IdVector<HostTypeId, std::vector<int>> cabledLessUncabled(cluster.hostTypes.size());
    for (const NicId id : cluster.nics.ids()) {
        const Nic& nic = cluster.nics[id];
        std::vector<int>& balance = cabledLessUncabled[cluster.hosts[nic.host].type];
        balance.resize(cluster.hosts[nic.host].nics.size());
        balance[nic.slot] += cluster.isCabled(id) ? 1 : -1;
    }
    for (const NicId id : cluster.nics.ids()) {
        const Nic& nic = cluster.nics[id];
        const Host& host = cluster.hosts[nic.host];
        if (nic.rail && !host.gpus.empty() && !cluster.isCabled(id) && cabledLessUncabled[host.type][nic.slot] >= 0)
            survey.oddities.push_back({RailSurvey::Oddity::Kind::Uncabled, id});
    }
}

} // namespace

RailSurvey surveyRails(const Cluster& cluster)
{
    RailSurvey survey;
    for (const Pod& pod : cluster.pods) {
        std::vector<std::vector<SwitchId>> usual;
        usual.reserve(cluster.rails.size());
        for (std::size_t rail = 0; rail < cluster.rails.size(); ++rail)
            usual.push_back(surveyRail(cluster, railNicsOf(cluster, pod, rail), survey));
        survey.usualSwitches.add(std::move(usual));
    }
    findUncabled(cluster, survey);
    std::sort(survey.oddities.begin(), survey.oddities.end(),
              [](const auto& a, const auto& b) { return a.nic < b.nic; });
    return survey;
}

} // namespace faultmap
