#include "model/health/observed_faults.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/fault_spelling.h"

namespace faultmap {
namespace {

/// The larger, the worse; only comparable within one kind of effect.
double harmOfEffect(const Cluster& cluster, const Effect& effect, Part part)
{
    return std::visit(Overloaded{[](const Fail&) { return 1.0; },
                                 [&](const Degrade& degrade) { return 1 - degradedHealth(cluster, degrade, part); },
                                 [](const Flap& flap) { return flap.length.seconds(); },
                                 [](const Loss& loss) { return loss.share; },
                                 [](const Jitter& jitter) { return jitter.share * jitter.times; },
                                 [](const Pause& pause) { return pause.share; },
                                 [](const Overload& overload) { return overload.times; }},
                      effect);
}

/// Pauses of two priorities do not conflict.
using FaultSlot = std::tuple<Part, FaultKind, int>;

FaultSlot slotOfFault(Part part, const Fault& fault)
{
    const auto* pause = std::get_if<Pause>(&fault.effect);
    return {part, fault.kind(), pause ? pause->priority : 0};
}

bool isCoveredByAnother(const Cluster& cluster, const std::map<FaultSlot, const Fault*>& worst, Part part,
                        const Fault& fault)
{
    const auto hasFailed = [&](Part other) { return other && worst.contains({other, FaultKind::Fail, 0}); };
    const auto isDown = [&](Part other) { return hasFailed(other) || hasFailed(cluster.hostOf(other)); };
    if (fault.kind() != FaultKind::Fail && isDown(part))
        return true;
    const auto cable = part.as<CableId>();
    const auto explainsIt = [&](Part end) {
        return (fault.kind() != FaultKind::Fail && isDown(end)) ||
               (end.as<NicId>() && worst.contains(slotOfFault(end, fault)));
    };
    return cable && (explainsIt(cluster.cables[cable].from.device) || explainsIt(cluster.cables[cable].to.device));
}

} // namespace

Faults soundFaults(const Cluster& cluster, std::span<const Finding> findings)
{
    std::map<FaultSlot, const Fault*> worst;
    std::vector<FaultSlot> inOrder;
    for (const Finding& finding : findings) {
        if (!finding.fault)
            continue;
        const Fault& fault = *finding.fault;
        for (const Part part : fault.parts) {
            if (!part || !canHave(cluster, part, fault.kind()))
                continue;
            const auto [entry, isNew] = worst.try_emplace(slotOfFault(part, fault), &fault);
            if (isNew)
                inOrder.push_back(entry->first);
            else if (harmOfEffect(cluster, fault.effect, part) > harmOfEffect(cluster, entry->second->effect, part))
                entry->second = &fault;
        }
    }

    Faults faults;
    std::multimap<std::pair<PartKind, double>, std::size_t> byHarm;
    for (const FaultSlot& slot : inOrder) {
        const Part part = std::get<Part>(slot);
        const Fault& fault = *worst.at(slot);
        if (isCoveredByAnother(cluster, worst, part, fault))
            continue;
        const std::pair key(part.kind(), harmOfEffect(cluster, fault.effect, part));
        const auto [first, last] = byHarm.equal_range(key);
        const auto same =
            std::find_if(first, last, [&](const auto& entry) { return faults[entry.second].effect == fault.effect; });
        if (same != last) {
            faults[same->second].parts.push_back(part);
        } else {
            byHarm.emplace(key, faults.size());
            faults.push_back({{part}, fault.effect, FaultOrigin::Observed});
        }
    }
    for (Fault& fault : faults)
        sortUnique(fault.parts);
    return faults;
}

} // namespace faultmap
