#include "model/wording/action_wording.h"

#include "model/cluster/algorithms.h"
#include "model/wording/figures.h"
#include "model/wording/grouping.h"
#include "model/wording/phrases.h"
#include "model/wording/terms.h"
#include "model/wording/words.h"

namespace faultmap {
namespace {

/// One or more actions of one kind.
struct LikeActions {
    Action::Kind kind{};
    std::vector<Part> workloads;
    std::vector<Part> parts;
    std::optional<double> amount; ///< None where they differ.
};

LikeActions joinActions(std::span<const Action* const> actions)
{
    LikeActions joined{.kind = actions.front()->kind, .amount = actions.front()->amount};
    for (const Action* action : actions) {
        if (action->workload)
            joined.workloads.push_back(action->workload);
        joined.parts.insert(joined.parts.end(), action->parts.begin(), action->parts.end());
        if (joined.amount != action->amount)
            joined.amount.reset();
    }
    if (actions.size() > 1) {
        sortUnique(joined.workloads);
        sortUnique(joined.parts);
    }
    return joined;
}

/// The tenant of an assumed job is made up with it.
std::vector<Part> realTenants(const Cluster& cluster, std::vector<Part> tenants)
{
    for (const Job& job : cluster.jobs)
        if (job.assumed)
            std::erase(tenants, Part(job.tenant));
    return tenants;
}

/// Tenants with their contacts, where there are few enough to read.
Sentence whomToTell(const Cluster& cluster, const std::vector<Part>& tenants)
{
    constexpr std::size_t mostContacts = 6;
    if (tenants.size() > mostContacts)
        return Sentence::naming(cluster, tenants);
    std::vector<Sentence> names;
    for (const Part tenant : tenants) {
        const std::string& contact = cluster.tenants[tenant.as<TenantId>()].contact;
        names.push_back(Sentence::fill(contact.empty() ? "%1" : Words::tr("%1 (%2)"),
                                       {phrases::name(cluster, tenant), QString::fromStdString(contact)}));
    }
    return Sentence::listing(names);
}

/// In every pattern %1 is the workloads and %2 the parts.
QString patternFor(const LikeActions& actions)
{
    const bool onePart = actions.parts.size() == 1;
    switch (actions.kind) {
    case Action::Kind::Drain:
        return Words::tr("Drain %2.");
    case Action::Kind::Repair:
        return Words::tr("Repair %2.");
    case Action::Kind::ShutDown:
        return onePart ? Words::tr("Consider shutting %2 down, as it does harm while up; simulate that first.")
                       : Words::tr("Consider shutting %2 down, as they do harm while up; simulate that first.");
    case Action::Kind::ExcludeNics:
        return Words::tr("Restart %1 without %2.");
    case Action::Kind::RestartInPlace:
        return Words::tr("Restart %1 in place.");
    case Action::Kind::TakeSpares:
        return onePart ? Words::tr("Restart %1 with the spare host %2.")
                       : Words::tr("Restart %1 with the spare hosts %2.");
    case Action::Kind::Shrink:
        return actions.amount ? Words::tr("Restart %1 smaller, on %3.")
                              : Words::tr("Restart %1 smaller, on the GPUs that are left.");
    case Action::Kind::WaitForRepair:
        return actions.parts.empty() ? Words::tr("Hold %1 until the repair: a restart would fail again.")
                                     : Words::tr("Hold %1 until the repair of %2, or find other hosts.");
    case Action::Kind::RollBack:
        return actions.amount > 0 ? Words::tr("Resume %1 from the last checkpoint, %3 back on average.")
                                  : Words::tr("Resume %1 from the last checkpoint.");
    case Action::Kind::MoveCheckpoints:
        return Words::tr("Send the checkpoints of %1 to other storage than %2.");
    case Action::Kind::Throttle:
        return actions.amount > 0 ? Words::tr("Throttle %1 to %3, and send the rest elsewhere.")
                                  : Words::tr("Throttle %1, or send the requests elsewhere.");
    case Action::Kind::ReplaceReplicas:
        return onePart ? Words::tr("Start a replica in place of %2.") : Words::tr("Start replicas in place of %2.");
    case Action::Kind::HoldRestarts:
        return Words::tr("Do not restart replicas of %1: the model cannot be loaded from %2.");
    case Action::Kind::Tell:
        return Words::tr("Tell %2.");
    }
    return {};
}

QString amountOf(const LikeActions& actions)
{
    const double amount = actions.amount.value_or(0);
    if (actions.kind == Action::Kind::Shrink)
        return counted(static_cast<std::size_t>(amount), PartKind::Gpu);
    return actions.kind == Action::Kind::Throttle ? phrases::requestRate(amount)
                                                  : figures::duration(Duration::fromSeconds(amount));
}

Sentence partsOf(const Cluster& cluster, const LikeActions& actions)
{
    if (actions.kind == Action::Kind::Tell)
        return whomToTell(cluster, realTenants(cluster, actions.parts));
    return actions.kind == Action::Kind::ExcludeNics ? phrases::nicsOnHosts(cluster, actions.parts)
                                                     : Sentence::naming(cluster, actions.parts);
}

Sentence tellLikeActions(const Cluster& cluster, std::span<const Action* const> actions)
{
    const LikeActions joined = joinActions(actions);
    const Sentence parts = partsOf(cluster, joined);
    if (joined.kind == Action::Kind::Tell && parts.empty())
        return Words::tr("Tell whoever has work on these hosts.");
    return Sentence::fill(patternFor(joined), {Sentence::naming(cluster, joined.workloads), parts, amountOf(joined)});
}

/// Whether one sentence for all would hide which parts or which amount go with which workload.
bool differByWorkload(std::span<const Action* const> actions)
{
    const Action& first = *actions.front();
    if (!first.workload || first.kind == Action::Kind::ReplaceReplicas)
        return false;
    return first.kind == Action::Kind::Shrink || first.kind == Action::Kind::Throttle ||
           std::ranges::any_of(actions, [&](const Action* action) {
               return action->parts != first.parts || action->amount != first.amount;
           });
}

} // namespace

Sentence tellAction(const Cluster& cluster, const Action& action)
{
    return tellLikeActions(cluster, std::array{&action});
}

std::vector<Sentence> tellActions(const Cluster& cluster, std::span<const Action> actions)
{
    std::vector<Sentence> sentences;
    for (const std::vector<const Action*>& group : groupedBy(actions, &Action::kind)) {
        if (group.size() > mostToldApart || !differByWorkload(group)) {
            sentences.push_back(tellLikeActions(cluster, group));
            continue;
        }
        for (const Action* action : group)
            sentences.push_back(tellAction(cluster, *action));
    }
    return sentences;
}

} // namespace faultmap
