#include "model/wording/terms.h"

#include "model/cluster/algorithms.h"
#include "model/wording/figures.h"
#include "model/wording/language/language.h"
#include "model/wording/words.h"

namespace faultmap {
namespace {

struct Noun {
    QString one;
    QString many; ///< With %1 for the count.
};

Noun nounFor(PartKind kind)
{
    switch (kind) {
    case PartKind::Feed:
        return {Words::tr("feed"), Words::tr("%1 feeds")};
    case PartKind::Rack:
        return {Words::tr("rack"), Words::tr("%1 racks")};
    case PartKind::RiskGroup:
        return {Words::tr("risk group"), Words::tr("%1 risk groups")};
    case PartKind::Host:
        return {Words::tr("host"), Words::tr("%1 hosts")};
    case PartKind::Gpu:
        return {Words::tr("GPU"), Words::tr("%1 GPUs")};
    case PartKind::Nic:
        return {Words::tr("NIC"), Words::tr("%1 NICs")};
    case PartKind::Nvlink:
        return {Words::tr("NVLink domain"), Words::tr("%1 NVLink domains")};
    case PartKind::Rail:
        return {Words::tr("rail"), Words::tr("%1 rails")};
    case PartKind::Switch:
        return {Words::tr("switch"), Words::tr("%1 switches")};
    case PartKind::Cable:
        return {Words::tr("cable"), Words::tr("%1 cables")};
    case PartKind::Storage:
        return {Words::tr("storage system"), Words::tr("%1 storage systems")};
    case PartKind::Egress:
        return {Words::tr("egress"), Words::tr("%1 egresses")};
    case PartKind::Service:
        return {Words::tr("service"), Words::tr("%1 services")};
    case PartKind::Replica:
        return {Words::tr("replica"), Words::tr("%1 replicas")};
    case PartKind::Job:
        return {Words::tr("job"), Words::tr("%1 jobs")};
    case PartKind::Tenant:
        return {Words::tr("tenant"), Words::tr("%1 tenants")};
    case PartKind::Priority:
        return {Words::tr("priority"), Words::tr("%1 priorities")};
    }
    return {};
}

Noun nounFor(Tier tier)
{
    switch (tier) {
    case Tier::Leaf:
        return {Words::tr("leaf"), Words::tr("%1 leaves")};
    case Tier::Spine:
        return {Words::tr("spine"), Words::tr("%1 spines")};
    case Tier::Core:
        return {Words::tr("core"), Words::tr("%1 cores")};
    case Tier::Management:
        return {Words::tr("management switch"), Words::tr("%1 management switches")};
    }
    return {};
}

QString countedNoun(std::size_t count, const Noun& noun)
{
    // Chinese has no singular, and each noun has a measure word of its own.
    const bool isSingular = count == 1 && currentLanguage() == Language::English;
    return isSingular ? QStringLiteral("1 ") + noun.one : noun.many.arg(figures::count(count));
}

} // namespace

QString termFor(PartKind kind)
{
    return nounFor(kind).one;
}

QString termFor(Tier tier)
{
    return nounFor(tier).one;
}

QString termFor(NicRole role)
{
    switch (role) {
    case NicRole::Compute:
        return Words::tr("compute");
    case NicRole::Storage:
        return Words::tr("storage");
    case NicRole::Frontend:
        return Words::tr("front-end");
    }
    return {};
}

QString termFor(ReplicaRole role)
{
    switch (role) {
    case ReplicaRole::Serve:
        return Words::tr("serving");
    case ReplicaRole::Prefill:
        return Words::tr("prefill");
    case ReplicaRole::Decode:
        return Words::tr("decode");
    }
    return {};
}

QString termFor(Traffic traffic)
{
    switch (traffic) {
    case Traffic::Tp:
        return Words::tr("tp all-reduce");
    case Traffic::Cp:
        return Words::tr("cp ring");
    case Traffic::Ep:
        return Words::tr("ep all-to-all");
    case Traffic::Dp:
        return Words::tr("dp all-reduce");
    case Traffic::Pp:
        return Words::tr("pipeline traffic");
    case Traffic::InsideReplica:
        return Words::tr("traffic inside a replica");
    case Traffic::KvTransfer:
        return Words::tr("KV transfer");
    case Traffic::DatasetReads:
        return Words::tr("dataset reading");
    }
    return {};
}

QString termFor(StorageUse use)
{
    switch (use) {
    case StorageUse::Dataset:
        return Words::tr("dataset");
    case StorageUse::Checkpoint:
        return Words::tr("checkpoint");
    case StorageUse::Model:
        return Words::tr("model");
    case StorageUse::Kv:
        return Words::tr("KV cache");
    }
    return {};
}

QString termFor(JobState state)
{
    switch (state) {
    case JobState::Ok:
        return Words::tr("ok");
    case JobState::AtRisk:
        return Words::tr("at risk");
    case JobState::Slowed:
        return Words::tr("slowed");
    case JobState::Restart:
        return Words::tr("restarts");
    case JobState::Down:
        return Words::tr("down");
    }
    return {};
}

QString termFor(ServiceState state)
{
    switch (state) {
    case ServiceState::Ok:
        return Words::tr("ok");
    case ServiceState::AtRisk:
        return Words::tr("at risk");
    case ServiceState::Degraded:
        return Words::tr("degraded");
    case ServiceState::Shedding:
        return Words::tr("shedding");
    case ServiceState::Down:
        return Words::tr("down");
    }
    return {};
}

QString termFor(ReplicaState state)
{
    switch (state) {
    case ReplicaState::Ok:
        return Words::tr("ok");
    case ReplicaState::Slower:
        return Words::tr("slower");
    case ReplicaState::Restart:
        return Words::tr("restarts");
    case ReplicaState::Down:
        return Words::tr("down");
    }
    return {};
}

QString counted(std::size_t count, PartKind kind)
{
    return countedNoun(count, nounFor(kind));
}

QString counted(std::size_t count, Tier tier)
{
    return countedNoun(count, nounFor(tier));
}

Sentence faultLabel(const Cluster& cluster, const Fault& fault)
{
    const Sentence parts = Sentence::naming(cluster, fault.parts);
    return std::visit(
        Overloaded{
            [&](const Fail&) { return Sentence::fill(Words::tr("%1 dead"), {parts}); },
            [&](const Degrade& degrade) {
                const QString level = std::visit(Overloaded{[](double share) { return figures::percent(share); },
                                                            [](Speed speed) { return figures::speed(speed); }},
                                                 degrade.to);
                return Sentence::fill(Words::tr("%1 at %2"), {parts, level});
            },
            [&](const Flap& flap) {
                return Sentence::fill(Words::tr("%1 down for %2"), {parts, figures::duration(flap.length)});
            },
            [&](const Loss& loss) {
                return Sentence::fill(Words::tr("%1 losing %2 of packets"), {parts, figures::percent(loss.share)});
            },
            [&](const Jitter& jitter) {
                return Sentence::fill(Words::tr("%1 %2 as slow for %3 of operations"),
                                      {parts, figures::factor(jitter.times), figures::percent(jitter.share)});
            },
            [&](const Pause& pause) {
                return Sentence::fill(pause.share < 1 ? Words::tr("%1 pausing priority %2, %3 of the time")
                                                      : Words::tr("%1 pausing priority %2"),
                                      {parts, QString::number(pause.priority), figures::percent(pause.share)});
            },
            [&](const Overload& overload) {
                return Sentence::fill(Words::tr("%1 at %2 load"), {parts, figures::factor(overload.times)});
            },
        },
        fault.effect);
}

} // namespace faultmap
