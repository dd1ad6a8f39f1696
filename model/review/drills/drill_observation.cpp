#include "model/review/drills/drill_observation.h"

#include "model/cluster/references.h"
#include "model/health/diagnosis/diagnosis.h"
#include "model/health/step_analysis.h"

#include <algorithm>
#include <set>

namespace faultmap {
namespace {

/// The part, and those that a diagnosis may fairly name in its place.
void addSurroundings(const Cluster& cluster, Part part, std::set<Part>& around)
{
    around.insert(part);
    if (const HostId host = cluster.hostOf(part))
        around.insert(host);
    if (const auto cable = part.as<CableId>())
        around.insert({cluster.cables[cable].from.device, cluster.cables[cable].to.device});
    if (const auto egress = part.as<EgressId>())
        around.insert(cluster.egresses[egress].storage);
    if (const auto replica = part.as<ReplicaId>())
        around.insert(cluster.replicas[replica].service);
    // A server's metrics may name only its host.
    if (part.kind() == PartKind::Replica || part.kind() == PartKind::Service)
        for (const GpuId gpu : cluster.gpusOf(part))
            around.insert(cluster.gpus[gpu].host);
    if (const auto rail = part.as<RailId>())
        for (const NicId nic : cluster.nics.ids())
            if (cluster.nics[nic].rail == rail && cluster.nics[nic].role == NicRole::Compute)
                for (const SwitchId leaf : cluster.switchesAt(nic))
                    around.insert(leaf);
}

/// None if a cause lies at the faults, or the causes name no source.
Part blamedInsteadOf(const Cluster& cluster, const Faults& faults, const Diagnosis& diagnosis)
{
    std::set<Part> target;
    for (const Fault& fault : faults)
        for (const Part part : fault.parts)
            addSurroundings(cluster, part, target);
    Part first;
    for (const RootCause& cause : diagnosis.causes) {
        std::set<Part> blamed(cause.alternatives.begin(), cause.alternatives.end());
        addSurroundings(cluster, cause.component, blamed);
        if (std::ranges::any_of(blamed, [&](Part part) { return target.contains(part); }))
            return {};
        if (!first && cause.kind != RootCause::Kind::NoSource && cause.component.kind() != PartKind::Job)
            first = cause.component;
    }
    return first;
}

class DrillObserver {
public:
    DrillObserver(const Cluster& cluster, const Assessment& assessment) : m_cluster(cluster), m_assessment(assessment)
    {
    }

    void addDiagnosis(const Engine& engine, const Diagnosis& diagnosis, const Faults& injected)
    {
        for (const DrillEffect& effect : predictEffects(engine, diagnosis.observedFaults()))
            if (effect.harm != DrillHarm::Untouched)
                m_harms[effect.workload] = effect.harm;
        for (const Part workload : diagnosis.hung)
            saw(workload, DrillHarm::Disrupted);
        m_found.showsFault = !diagnosis.causes.empty();
        if (const Part other = blamedInsteadOf(m_cluster, injected, diagnosis))
            m_found.blamedInstead = referenceTo(m_cluster, other);
    }

    void addFindings()
    {
        for (const Finding& finding : m_assessment.findings) {
            if (finding.severity < Condition::Warning)
                continue;
            const PartKind kind = finding.component.kind();
            if (kind == PartKind::Job || kind == PartKind::Service || kind == PartKind::Replica)
                saw(finding.component, std::nullopt);
            // The model stops a pause where the design says that it should, so only counters can show one that leaks.
            if (const auto nic = finding.component.as<NicId>(); nic && finding.symptom == Symptom::IsPaused)
                sawUsersOf(m_cluster.ownersOf(nic));
            if (kind == PartKind::Host && (finding.check == Check::TtftHigh || finding.check == Check::KvCacheFull))
                sawUsersOf(m_cluster.gpusOf(finding.component));
            if (finding.check == Check::TtftHigh && finding.expected.value_or(0) > 0)
                raise(m_found.p99Change, finding.value / finding.expected.value_or(1) - 1);
        }
    }

    void addSteps(const std::vector<StepAnalysis>& analyses)
    {
        for (const StepAnalysis& steps : analyses) {
            if (!steps.job || !steps.measured || !steps.planned || *steps.planned <= Duration())
                continue;
            const double change = *steps.measured / *steps.planned - 1;
            m_timed.insert(steps.job);
            raise(m_found.stepChange, change);
            if (change > drillNoise)
                saw(steps.job, DrillHarm::Slowed);
        }
    }

    DrillObservation finish(DrillKind kind)
    {
        const bool showsInHardware = kind == DrillKind::Host || kind == DrillKind::Gpu || kind == DrillKind::Rail ||
                                     (kind == DrillKind::Pfc && m_assessment.judged.contains(Check::PfcPause));
        const auto sortOut = [&](Part part, bool hasOwnReadings) {
            const DrillWorkload workload = drillWorkloadOf(m_cluster, part);
            if (const auto harm = m_harms.find(workload); harm != m_harms.end())
                m_found.affected.push_back({workload, harm->second});
            else if (hasOwnReadings || (showsInHardware && isHardwareChecked(part)))
                m_found.untouched.push_back(workload);
        };
        for (const JobId job : m_cluster.jobs.ids())
            sortOut(job, m_timed.contains(job));
        for (const ServiceId service : m_cluster.services.ids())
            sortOut(service, m_assessment.condition[service] != Condition::Unknown);
        return m_found;
    }

private:
    template <class T>
    static void raise(std::optional<T>& most, const T& value)
    {
        most = std::max(most.value_or(value), value);
    }

    void saw(Part user, std::optional<DrillHarm> harm)
    {
        const auto replica = user.as<ReplicaId>();
        std::optional<DrillHarm>& worst =
            m_harms[drillWorkloadOf(m_cluster, replica ? Part(m_cluster.replicas[replica].service) : user)];
        if (harm)
            raise(worst, *harm);
    }

    void sawUsersOf(const std::vector<GpuId>& gpus)
    {
        for (const GpuId gpu : gpus)
            for (const Part user : m_cluster.workloadsOn(gpu))
                saw(user, std::nullopt);
    }

    bool isHardwareChecked(Part workload) const
    {
        const auto isChecked = [&](Part part) { return m_assessment.condition[part] != Condition::Unknown; };
        return std::ranges::all_of(m_cluster.gpusOf(workload), [&](GpuId gpu) {
            return isChecked(gpu) && std::ranges::all_of(m_cluster.nicsOf(gpu), [&](NicId nic) {
                       return !m_cluster.isCabled(nic) || isChecked(nic);
                   });
        });
    }

    const Cluster& m_cluster;
    const Assessment& m_assessment;
    std::map<DrillWorkload, std::optional<DrillHarm>> m_harms;
    std::set<JobId> m_timed;
    DrillObservation m_found;
};

} // namespace

DrillObservation observeDrill(const Engine& engine, DrillKind kind, const DrillPrediction& prediction,
                              const Readings& readings, const Assessment& assessment)
{
    const Cluster& cluster = engine.cluster();
    DrillObserver observer(cluster, assessment);
    observer.addDiagnosis(engine, diagnose(cluster, readings, assessment),
                          faultsOf(cluster, prediction).value_or(Faults()));
    observer.addFindings();
    observer.addSteps(analyseSteps(cluster, readings, engine.evaluate({})));
    return observer.finish(kind);
}

void fillIn(DrillResult& result, const DrillObservation& observation)
{
    std::set<DrillWorkload> known(observation.untouched.begin(), observation.untouched.end());
    for (const DrillSighting& sighting : observation.affected)
        known.insert(sighting.workload);
    result.affected = observation.affected;
    result.unobserved.clear();
    for (const DrillEffect& effect : result.prediction.effects)
        if (!known.contains(effect.workload))
            result.unobserved.push_back(effect.workload);
    result.blamedInstead = observation.blamedInstead;
    result.stepChange = observation.stepChange;
    result.p99Change = observation.p99Change;
}

} // namespace faultmap
