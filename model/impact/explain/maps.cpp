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
            evidence.addDetours({flow}, impact.detours);
    sortUnique(impact.detours);
}

std::vector<Part> workloadsCrossing(const Situation& situation, LinkId link, int priority)
{
    std::vector<Part> workloads;
    for (const PhaseLoad& entry : situation.loads.on(link))
        if (const Phase& phase = situation.demand.phases[entry.phase]; phase.priority == priority)
            workloads.push_back(wholeWorkload(situation.cluster, phase.workload));
    sortUnique(workloads);
    return workloads;
}

void addPausedLinks(const Situation& situation, Impact& impact)
{
    const std::vector<Paused>& all = situation.pauses.all();
    const auto placeOf = [&](LinkId link, int priority) { return situation.pauses.find(link, priority) - all.data(); };
    impact.pausedLinks.reserve(all.size());
    for (const Paused& paused : all) {
        PausedLink link{situation.baseline.network.named(paused.link), paused.priority, paused.share};
        if (paused.feeds)
            link.cause = placeOf(paused.feeds, paused.priority);
        if (situation.loads.standIn(paused.link) == paused.link)
            link.workloads = workloadsCrossing(situation, paused.link, paused.priority);
        impact.pausedLinks.push_back(std::move(link));
    }
    for (const Paused& paused : all)
        if (const LinkId standIn = situation.loads.standIn(paused.link); standIn != paused.link)
            impact.pausedLinks[&paused - all.data()].workloads =
                impact.pausedLinks[placeOf(standIn, paused.priority)].workloads;
}

float healthyUse(const Baseline& baseline, LinkId link)
{
    return static_cast<float>(baseline.totalLoad[link] / baseline.network.healthy(link).capacity);
}

/// The use of the links that the faults changed, and the busiest link of every job's phases.
class UseSurvey {
public:
    explicit UseSurvey(const Situation& situation)
        : m_situation(situation), m_baseline(situation.baseline), m_network(m_baseline.network),
          m_loads(situation.loads), m_changed(m_network.links().size())
    {
        for (const auto& [link, state] : situation.damage().changedLinks())
            m_changed.insert(m_loads.standIn(link));
        for (const auto& [link, changes] : m_loads.changedLinks())
            m_changed.insert(link);
        for (const Paused& paused : situation.pauses.all())
            m_changed.insert(m_loads.standIn(paused.link));
        m_changed.sort();

        // A phase whose busiest link has changed may now peak anywhere; any other, only there or on a changed link.
        for (const Phase& phase : situation.demand.phases)
            m_busiest.add(phase.busiest && isChanged(phase.busiest) ? Worst<LinkId>()
                                                                    : Worst<LinkId>{phase.highestUse, phase.busiest});
        raiseOnChangedLinks();
        raiseOnUnchangedLinks();
    }

    const IdVector<PhaseId, Worst<LinkId>>& busiestLinks() const { return m_busiest; }

    /// Turns the healthy cluster's use into the present one.
    void updateCables(IdVector<CableId, float>& use) const
    {
        for (const LinkId changed : m_changed)
            forEachCable(changed, [&](LinkId link, CableId cable) {
                const LinkId back = m_network.reverse(link);
                use[cable] = isChanged(back) ? 0 : healthyUse(m_baseline, back);
            });
        auto linkUse = m_uses.begin();
        for (const LinkId changed : m_changed) {
            forEachCable(changed, [&](LinkId, CableId cable) {
                use[cable] = m_situation.damage().isDead(cable) ? 0 : std::max(use[cable], *linkUse);
            });
            ++linkUse;
        }
    }

private:
    bool isChanged(LinkId link) const { return m_changed.contains(m_loads.standIn(link)); }

    template <class Visit>
    void forEachCable(LinkId standIn, const Visit& visit) const
    {
        m_loads.forEachStoodFor(standIn, [&](LinkId link) {
            for (const CableId cable : m_network.cablesOf(link))
                visit(link, cable);
        });
    }

    /// Returns the link's use, with every owner at its heaviest.
    float raiseOn(LinkId link)
    {
        const double capacity = m_situation.damage().link(link).capacity;
        if (capacity <= 0)
            return 0;
        const bool paused = m_situation.pauses.isPaused(link);
        const double total = forEachContender(m_loads.on(link), [&](PhaseId phase, double load, double others) {
            const double share =
                paused ? m_situation.pauses.shareLeft(link, m_situation.demand.phases[phase].priority) : 1;
            if (share > tolerance)
                m_busiest[phase].raise((load + others) / (capacity * share), link);
        });
        return static_cast<float>(total / capacity);
    }

    /// A fault in one plane changes all the others alike, and a link just like an earlier one has nothing to add.
    void raiseOnChangedLinks()
    {
        const Damage& damage = m_situation.damage();
        std::unordered_map<LinkId, std::pair<LinkId, float>> latestInClass;
        for (const LinkId link : m_changed) {
            if (m_baseline.classes.ledBy(link).size() == 1) {
                m_uses.push_back(raiseOn(link));
                continue;
            }
            auto& [latest, use] = latestInClass[m_baseline.classes.leaderOf(link)];
            if (!latest || damage.link(link) != damage.link(latest) || !m_situation.pauses.alikeOn(link, latest) ||
                !m_loads.alikeOn(link, latest)) {
                latest = link;
                use = raiseOn(link);
            }
            m_uses.push_back(use);
        }
    }

    /// No unchanged link gives a phase more than its healthy peak, so the search ends once all have reached theirs.
    void raiseOnUnchangedLinks()
    {
        const auto& phases = m_situation.demand.phases;
        const auto settled = [&](PhaseId id) {
            return phases[id].workload.kind() != PartKind::Job ||
                   m_busiest[id].value + tolerance >= phases[id].highestUse;
        };
        IdVector<PhaseId, char> open;
        for (const PhaseId id : phases.ids())
            open.add(!settled(id));
        auto openCount = std::ranges::count(open, true);
        for (const LinkId leader : m_network.links()) {
            if (openCount == 0)
                return;
            const std::span<const LinkId> alike = m_baseline.classes.ledBy(leader);
            if (alike.empty() ||
                std::ranges::none_of(m_baseline.phasesOn(leader), [&](PhaseId id) { return open[id]; }))
                continue;
            const auto link = std::ranges::find_if(alike, [&](LinkId member) { return !isChanged(member); });
            if (link == alike.end())
                continue;
            raiseOn(*link);
            for (const PhaseId id : m_baseline.phasesOn(leader))
                if (settled(id) && std::exchange(open[id], false))
                    --openCount;
        }
    }

    const Situation& m_situation;
    const Baseline& m_baseline;
    const Network& m_network;
    const LinkLoads& m_loads;
    SparseSet<LinkId> m_changed; ///< Stand-ins, ascending.
    std::vector<float> m_uses;   ///< Of each of those.
    IdVector<PhaseId, Worst<LinkId>> m_busiest;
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

IdVector<CableId, float> healthyCableUse(const Baseline& baseline)
{
    IdVector<CableId, float> use(baseline.cluster.cables.size());
    for (const CableId cable : use.ids())
        if (const LinkId link = baseline.network.linkOf(cable); link && baseline.network.healthy(link).live())
            use[cable] = std::max(healthyUse(baseline, link), healthyUse(baseline, baseline.network.reverse(link)));
    return use;
}

void addMaps(const Situation& situation, const Evidence& evidence, Impact& impact)
{
    addHealth(situation, impact);
    addDetours(situation, evidence, impact);
    addPausedLinks(situation, impact);
    const UseSurvey survey(situation);
    survey.updateCables(impact.cableUse);
    addPhases(situation, survey.busiestLinks(), impact);
}

} // namespace faultmap::sim
