#include "tests/support/random_cluster.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/fault_spelling.h"
#include "tests/support/random_cluster_steps.h"

namespace faultmap::test {
namespace {

void chooseSettings(Cluster& cluster, Dice& dice)
{
    cluster.routing = dice.oneOf({Routing::Ecmp, Routing::Adaptive});
    if (dice.percent(40))
        cluster.convergence = {dice.seconds({0.05, 2, 33}), true};
    if (dice.percent(10))
        cluster.lossPenalty = {{{1e-4, 0}, {1e-2, 0.5}, {0.1, 1}}, true};
    if (dice.percent(40))
        return;
    cluster.qos.stated = true;
    cluster.qos.priorities = {{0, false}, {3, true}, {4, true}};
    cluster.qos.inference = dice.oneOf({3, 4});
    cluster.qos.storage = dice.oneOf({0, 3, 4});
    cluster.qos.watchdog = dice.percent(50);
}

void addPower(ClusterBuilder& builder, Dice& dice)
{
    for (int feed = dice.between(0, 3); feed > 0; --feed)
        builder.addFeed("feed" + std::to_string(feed));
    for (int number = dice.between(0, 5); number > 0; --number) {
        Rack rack{"rack" + std::to_string(number)};
        for (const FeedId feed : builder.cluster().feeds.ids())
            if (dice.percent(70))
                rack.feeds.push_back(feed);
        rack.needs = rack.feeds.size() > 1 && dice.percent(30) ? 2 : 1;
        builder.addRack(rack);
    }
}

HostType randomHostType(std::string name, Dice& dice)
{
    HostType type{std::move(name), dice.oneOf({1, 2, 2, 3, 4, 4})};
    type.nics = numberedNics(type.gpus, dice.percent(55) ? type.gpus : dice.oneOf({1, 2, 3, 4, 6}));
    if (dice.percent(12))
        for (NicSlot& nic : type.nics)
            nic.owners = {dice.between(0, type.gpus - 1)};
    if (dice.percent(25))
        type.nics.insert(type.nics.begin(), {"eth0", NicRole::Frontend});
    if (dice.percent(8))
        type.nics.push_back({"eth1", NicRole::Frontend});
    if (dice.percent(25))
        type.nics.push_back({"disk0", NicRole::Storage});
    return type;
}

void addHosts(ClusterBuilder& builder, Dice& dice)
{
    const Cluster& cluster = builder.cluster();
    for (int type = dice.oneOf({1, 1, 1, 2}); type > 0; --type)
        builder.addHostType(randomHostType("type" + std::to_string(type), dice));
    const int hosts = dice.between(3, 12);
    const bool spanning = dice.percent(25);
    NvlinkId domain;
    for (int number = 0; number < hosts; ++number) {
        if (spanning && dice.percent(50))
            domain = dice.percent(75) ? builder.addNvlinkDomain("nvl" + std::to_string(number)) : NvlinkId();
        builder.addHost({"h" + std::to_string(number), dice.anyOf(cluster.hostTypes.ids()),
                         dice.anyOf(cluster.racks.ids()), domain});
    }
    if (dice.percent(4))
        builder.addHost({"offline", builder.addHostType({"offline", 2})});
    if (dice.percent(5))
        builder.addHost({"adapter", builder.addHostType({"adapter", 0, numberedNics(0, 1)})});
}

void addStorageSystems(ClusterBuilder& builder, Dice& dice)
{
    for (int number = dice.between(0, 3); number > 0; --number) {
        const StorageId storage = builder.addStorage("store" + std::to_string(number));
        for (int egress = dice.between(1, 3); egress > 0; --egress)
            builder.addEgress({"out" + std::to_string(egress), storage, dice.gbps({100, 200, 400}),
                               dice.anyOf(builder.cluster().racks.ids())});
    }
}

/// None if the cluster has no part of that kind.
Part anyPart(const Cluster& cluster, PartKind kind, Dice& dice)
{
    const auto count = static_cast<int>(cluster.count(kind));
    return count > 0 ? Part(kind, dice.between(0, count - 1)) : Part();
}

/// The fabric comes up most often, since most rules are about it.
PartKind anyKind(Dice& dice)
{
    using enum PartKind;
    if (dice.percent(45))
        return dice.oneOf({Nic, Switch, Cable});
    return dice.oneOf({Feed, Rack, RiskGroup, Host, Gpu, Nvlink, Rail, Storage, Egress, Service, Replica});
}

void addRiskGroups(ClusterBuilder& builder, Dice& dice)
{
    Cluster& cluster = builder.cluster();
    for (int number = dice.between(0, 3); number > 0; --number)
        builder.addRiskGroup({"risk" + std::to_string(number)});
    for (RiskGroup& group : cluster.riskGroups) {
        group.members = {anyPart(cluster, PartKind::Nic, dice)};
        for (int more = dice.between(0, 3); more > 0; --more) {
            const Part part = anyPart(cluster, dice.percent(20) ? PartKind::RiskGroup : anyKind(dice), dice);
            if (part && isComponent(part.kind()))
                group.members.push_back(part);
        }
        sortUnique(group.members);
    }
}

Effect randomEffect(FaultKind kind, PartKind on, Dice& dice)
{
    switch (kind) {
    case FaultKind::Fail:
        break;
    case FaultKind::Degrade:
        if ((on == PartKind::Nic || on == PartKind::Cable || on == PartKind::Rail) && dice.percent(30))
            return Degrade{dice.gbps({10, 25})};
        return Degrade{dice.oneOf({0.0, 0.1, 0.25, 0.25, 0.5, 0.5, 0.9, 0.9995})};
    case FaultKind::Flap:
        return Flap{dice.seconds({0.02, 0.5, 10, 30, 45})};
    case FaultKind::Loss:
        return Loss{dice.oneOf({1e-6, 5e-5, 1e-4, 1e-3, 0.02, 0.1, 0.5})};
    case FaultKind::Jitter:
        return Jitter{dice.oneOf({0.05, 0.5}), dice.oneOf({2.0, 10.0})};
    case FaultKind::Pause:
        return Pause{dice.oneOf({0, 3, 3, 3, 4}), dice.oneOf({0.2, 0.5, 1.0})};
    case FaultKind::Overload:
        return Overload{dice.oneOf({0.5, 1.2, 2.0, 5.0})};
    }
    return Fail{};
}

/// Without parts if the draw was a pairing that the model refuses.
Fault drawFault(const Cluster& cluster, FaultKind kind, Dice& dice)
{
    const PartKind on = anyKind(dice);
    Fault fault{{}, randomEffect(kind, on, dice)};
    for (int parts = dice.oneOf({1, 1, 1, 1, 2, 3}); parts > 0; --parts)
        if (const Part part = anyPart(cluster, on, dice); part && canHave(cluster, part, kind))
            fault.parts.push_back(part);
    sortUnique(fault.parts);
    return fault;
}

} // namespace

Cluster randomCluster(std::uint32_t seed)
{
    Dice dice(seed);
    ClusterBuilder builder;
    builder.cluster().name = "random-" + std::to_string(seed);
    chooseSettings(builder.cluster(), dice);
    addPower(builder, dice);
    addHosts(builder, dice);
    addStorageSystems(builder, dice);
    addRandomFabric(builder, dice);
    builder.connect();
    addRiskGroups(builder, dice);
    addRandomWorkloads(builder, dice);
    return std::move(builder).finish();
}

Faults randomFaults(const Cluster& cluster, std::uint32_t seed)
{
    Dice dice(~seed);
    Faults faults;
    for (int count = dice.percent(4) ? 0 : dice.oneOf({1, 1, 2, 2, 3, 4}); count > 0; --count) {
        const FaultKind kind = dice.percent(35) ? dice.oneOf({FaultKind::Fail, FaultKind::Fail, FaultKind::Degrade})
                                                : dice.anyOf(allFaultKinds);
        Fault fault;
        for (int tries = 0; tries < 20 && fault.parts.empty(); ++tries)
            fault = drawFault(cluster, kind, dice);
        if (!fault.parts.empty())
            faults.push_back(fault);
    }
    return faults;
}

} // namespace faultmap::test
