#include "model/wording/part_facts.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/rank_grid.h"
#include "model/domains/group_span.h"
#include "model/domains/sharing.h"
#include "model/domains/uplinks.h"
#include "model/wording/fact_list.h"
#include "model/wording/figures.h"
#include "model/wording/impact_story.h"
#include "model/wording/terms.h"
#include "model/wording/words.h"

namespace faultmap {
namespace {

void addSwitchDomain(FactList& facts, const Cluster& cluster, const Impact& impact, SwitchId device)
{
    const SwitchDependents dependents = dependentsOf(cluster, impact.health, device);
    facts.addParts(Words::tr("Hosts"), dependents.hosts);
    facts.addParts(Words::tr("Rails"), dependents.rails);
    facts.addParts(Words::tr("Tenants"), tenantsOf(cluster, workloadsOnHosts(cluster, dependents.hosts)));
    facts.addParts(Words::tr("Leaves below"), dependents.leavesBelow);
}

void addGroupSpans(FactList& facts, const Engine& engine, const Impact& impact, JobId job, int rank)
{
    const RankGrid grid(engine.cluster().jobs[job]);
    for (const Dimension dimension : allDimensions) {
        if (grid.groupSize(dimension) < 2)
            continue;
        const GroupSpan span = spanOfGroup(engine, impact.faults, job, rank, dimension);
        std::vector<Sentence> spanned;
        const auto add = [&](const auto& ids, auto kind) {
            if (!ids.empty())
                spanned.push_back(Sentence::linking(counted(ids.size(), kind), asParts(ids)));
        };
        add(span.hosts, PartKind::Host);
        add(span.leaves, Tier::Leaf);
        add(span.spines, Tier::Spine);
        add(span.cores, Tier::Core);
        add(span.racks, PartKind::Rack);
        add(span.feeds, PartKind::Feed);
        facts.add(Words::tr("%1 group of rank %2").arg(QString::fromLatin1(keyOf(dimension).data(), 2)).arg(rank),
                  Sentence::listing(spanned));
    }
}

void addSharers(FactList& facts, const Cluster& cluster, int priority)
{
    const PrioritySharers sharers = sharersOf(cluster, priority);
    std::vector<Part> all = sharers.workloads;
    all.insert(all.end(), sharers.storageUsers.begin(), sharers.storageUsers.end());
    facts.addParts(Words::tr("Tenants"), tenantsOf(cluster, all));
    facts.addParts(Words::tr("Traffic of"), sharers.workloads);
    facts.addParts(Words::tr("Storage traffic of"), sharers.storageUsers);
    std::vector<Sentence> others;
    if (sharers.management)
        others.emplace_back(Words::tr("management"));
    if (sharers.cnp)
        others.emplace_back(Words::tr("congestion notices"));
    facts.add(Words::tr("Also"), Sentence::listing(others));
}

void addSwitchLoss(FactList& facts, const Cluster& cluster, const Impact& now, const Impact& then, SwitchId device)
{
    const SwitchDependents dependents = dependentsOf(cluster, now.health, device);
    // Shares that read the same are one fact.
    std::vector<std::pair<QString, std::vector<HostId>>> losses;
    for (const auto& [share, hosts] : dependents.hostsByShare) {
        const QString label =
            share >= 1 ? Words::tr("Cut off") : Words::tr("Lose %1 of bandwidth").arg(figures::percent(share));
        if (losses.empty() || losses.back().first != label)
            losses.emplace_back(label, std::vector<HostId>());
        losses.back().second.insert(losses.back().second.end(), hosts.begin(), hosts.end());
    }
    for (const auto& [label, hosts] : losses)
        facts.addParts(label, hosts);
    if (!dependents.hostsByShare.empty() && dependents.hostsByShare.begin()->first < 1)
        facts.add(Words::tr("Cut off"), Words::tr("no host"));
    const FabricFigures before = uplinkFigures(cluster, now.health, dependents.leavesBelow);
    const FabricFigures after = uplinkFigures(cluster, then.health, dependents.leavesBelow);
    if (!before.worstOversubscription || !after.uplinkCapacity)
        return;
    facts.add(Words::tr("Uplinks left"), figures::percent(*after.uplinkCapacity));
    if (after.worstOversubscription)
        facts.add(Words::tr("Oversubscription"),
                  filled(Words::tr("%1, from %2"), {figures::ratio(*after.worstOversubscription),
                                                    figures::ratio(*before.worstOversubscription)}));
}

} // namespace

Facts failureDomainOf(const Engine& engine, const Impact& impact, Part part)
{
    const Cluster& cluster = engine.cluster();
    FactList facts(cluster);
    if (const auto device = part.as<SwitchId>())
        addSwitchDomain(facts, cluster, impact, device);
    if (const auto priority = part.as<PriorityId>())
        addSharers(facts, cluster, static_cast<int>(priority.index()));
    if (const auto job = part.as<JobId>())
        addGroupSpans(facts, engine, impact, job, 0);
    if (const auto gpu = part.as<GpuId>()) {
        for (const Part workload : cluster.workloadsOn(gpu)) {
            if (const auto job = workload.as<JobId>()) {

                addGroupSpans(facts, engine, impact, job, rankOf(cluster.jobs[job], gpu));
            }
        }
    }
    return facts.take();
}

Facts factsOf(const Cluster& cluster, const Impact& now, const WhatIf& whatIf)
{
    FactList facts(cluster);
    facts.add(now.faults.empty() ? Words::tr("Result") : Words::tr("With the other faults"),
              tellHeadline(cluster, whatIf.impact));
    if (const auto device = whatIf.parts.front().as<SwitchId>(); device && whatIf.parts.size() == 1)
        addSwitchLoss(facts, cluster, now, whatIf.impact, device);
    std::map<QString, std::vector<Part>> byState;
    for (const Part workload : whatIf.workloadsHit)
        byState[stateOf(whatIf.impact, workload)].push_back(workload);
    for (const auto& [state, workloads] : byState)
        facts.addParts(state.left(1).toUpper() + state.mid(1), workloads);
    return facts.take();
}

} // namespace faultmap
