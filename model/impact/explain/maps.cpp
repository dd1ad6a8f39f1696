#include "model/impact/explain/details.h"

namespace faultmap::sim {
namespace {

void addHealth(const Situation& situation, Impact& impact)
{
    const Damage& damage = situation.damage();
    impact.health = PartMap<float>(situation.cluster, 1);
    for (std::size_t index = 0; index < partKindCount; ++index) {
        const auto kind = static_cast<PartKind>(index);
        for (const auto& [part, health] : damage.harmed(kind))
            impact.health[Part(kind, part.index())] = static_cast<float>(health);
    }
    for (const StorageId storage : situation.cluster.storage.ids())
        impact.storageLeft.add(damage.storageLeft(storage));
    impact.unlinkedNics = damage.unlinkedNics();
    sortUnique(impact.unlinkedNics);
}

void addDetours(const Situation& situation, const Evidence& evidence, Impact& impact)
{
    for (const auto& [phase, effect] : situation.phases.touched())
        for (const FlowId flow : evidence.of(phase).moved)
            std::ranges::copy(evidence.detoursOf({flow}), std::back_inserter(impact.detours));
    sortUnique(impact.detours);
}

void addPausedLinks(const Situation& situation, Impact& impact)
{
    const std::vector<Paused>& all = situation.pauses.all();
    for (const Paused& paused : all) {
        PausedLink link{situation.baseline.network.named(paused.link), paused.priority, paused.share};
        if (paused.feeds)
            link.cause = situation.pauses.find(paused.feeds, paused.priority) - all.data();
        for (const PhaseLoad& entry : situation.loads.on(paused.link))
            if (const Phase& phase = situation.demand.phases[entry.phase]; phase.priority == paused.priority)
                link.workloads.push_back(wholeWorkload(situation.cluster, phase.workload));
        sortUnique(link.workloads);
        impact.pausedLinks.push_back(std::move(link));
    }
}

/// The use of every cable, and the busiest link of every phase.
class UseSurvey {
public:
    explicit UseSurvey(const Situation& situation)
        : m_situation(situation), m_baseline(situation.baseline), m_network(m_baseline.network),
          m_changed(m_network.links().size())
    {
        for (const auto& [link, state] : situation.damage().changedLinks())
            m_changed.insert(link);
        for (const auto& [link, changes] : situation.loads.changedLinks())
            m_changed.insert(link);
        for (const Paused& paused : situation.pauses.all())
            m_changed.insert(paused.link);
        m_changed.sort();
    }

    IdVector<CableId, float> cableUse() const
    {
        IdVector<CableId, float> use(m_situation.cluster.cables.size());
        for (const CableId cable : use.ids())
            if (const LinkId link = m_network.linkOf(cable); link && !m_situation.damage().isDead(cable))
                use[cable] = static_cast<float>(std::max(useOf(link), useOf(m_network.reverse(link))));
        return use;
    }

    IdVector<PhaseId, Worst<LinkId>> busiestLinks() const
    {
        // A phase whose busiest link has changed may now peak anywhere; any other, only there or on a changed link.
        IdVector<PhaseId, Worst<LinkId>> busiest;
        bool peakMoved = false;
        for (const Phase& phase : m_situation.demand.phases) {
            const bool moved = phase.busiest && m_changed.contains(phase.busiest);
            busiest.add(moved ? Worst<LinkId>() : Worst<LinkId>{phase.highestUse, phase.busiest});
            peakMoved |= moved && phase.workload.kind() == PartKind::Job;
        }
        for (const LinkId link : m_changed)
            raiseOn(link, busiest);
        if (peakMoved)
            raiseOnUnchangedLinks(busiest);
        return busiest;
    }

private:
    double useOf(LinkId link) const
    {
        if (!m_changed.contains(link))
            return m_baseline.totalLoad[link] / m_network.healthy(link).capacity;
        const double load =
            forEachContender(m_situation.demand, m_situation.loads.on(link), [](PhaseId, double, double) {});
        return load / m_situation.damage().link(link).capacity;
    }

    void raiseOn(LinkId link, IdVector<PhaseId, Worst<LinkId>>& busiest) const
    {
        const double capacity = m_situation.damage().link(link).capacity;
        forEachContender(
            m_situation.demand, m_situation.loads.on(link), [&](PhaseId phase, double load, double others) {
                const double share = m_situation.pauses.shareLeft(link, m_situation.demand.phases[phase].priority);
                if (capacity > 0 && share > tolerance)
                    busiest[phase].raise((load + others) / (capacity * share), link);
            });
    }

    void raiseOnUnchangedLinks(IdVector<PhaseId, Worst<LinkId>>& busiest) const
    {
        for (const LinkId link : m_network.links()) {
            if (m_changed.contains(link) || m_baseline.totalLoad[link] <= 0)
                continue;
            const double ceiling = useOf(link);
            const auto mayRise = [&](PhaseId phase) {
                return std::min(ceiling, m_situation.demand.phases[phase].highestUse) >
                       busiest[phase].value + tolerance;
            };
            if (std::ranges::any_of(m_baseline.phasesOn(link), mayRise))
                raiseOn(link, busiest);
        }
    }

    const Situation& m_situation;
    const Baseline& m_baseline;
    const Network& m_network;
    SparseSet<LinkId> m_changed;
};

void addPhases(const Situation& situation, const IdVector<PhaseId, Worst<LinkId>>& busiest, Impact& impact)
{
    for (const JobId job : situation.cluster.jobs.ids()) {
        for (const PhaseId id : situation.demand.jobPhases[job]) {
            const Phase& phase = situation.demand.phases[id];
            PhaseOutcome outcome{phase.traffic,
                                 phase.hasFlows(),
                                 phase.time,
                                 phase.stretch,
                                 busiest[id].value > 1 + tolerance ? busiest[id].value : 1,
                                 situation.phases.ratio(id),
                                 situation.phases.isStuck(id)};
            if (busiest[id].source)
                outcome.busiest = situation.baseline.network.named(busiest[id].source);
            impact.jobs[job].phases.push_back(outcome);
        }
    }
}

} // namespace

void addMaps(const Situation& situation, const Evidence& evidence, Impact& impact)
{
    addHealth(situation, impact);
    addDetours(situation, evidence, impact);
    addPausedLinks(situation, impact);
    const UseSurvey survey(situation);
    impact.cableUse = survey.cableUse();
    addPhases(situation, survey.busiestLinks(), impact);
}

} // namespace faultmap::sim
