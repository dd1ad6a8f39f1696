#include "model/wording/figures.h"
#include "model/wording/outcome_wording.h"
#include "model/wording/phrases.h"
#include "model/wording/terms.h"
#include "model/wording/words.h"

namespace faultmap {
namespace {

class ServiceTeller {
public:
    ServiceTeller(const Cluster& cluster, const Impact& impact, ServiceId id)
        : m_cluster(cluster), m_impact(impact), m_service(cluster.services[id]), m_outcome(impact.services[id])
    {
    }

    QString now() const
    {
        const QString harm = phrases::paragraph({dropped(), replicasHit(), inFlightLost(), latency()});
        if (!harm.isEmpty())
            return phrases::paragraph({harm, modelRisk()});
        return m_outcome.state == ServiceState::Degraded
                   ? phrases::paragraph({Words::tr("Serves, but its KV transfer is disturbed."), modelRisk()})
                   : phrases::paragraph({Words::tr("Serves as before."), modelRisk()});
    }

    QString afterwards() const
    {
        const auto say = [&](ReplicaState state, const QString& one, const QString& many) {
            const std::vector<Part> replicas = replicasIn(state);
            return replicas.empty() ? QString() : phrases::about(m_cluster, replicas, one, many).plain();
        };
        return phrases::paragraph({say(ReplicaState::Restart, Words::tr("%1 serves again once it has restarted."),
                                       Words::tr("%1 serve again once they have restarted.")),
                                   say(ReplicaState::Down, Words::tr("%1 stays down until repaired or replaced."),
                                       Words::tr("%1 stay down until repaired or replaced."))});
    }

private:
    std::vector<Part> replicasIn(ReplicaState state) const
    {
        std::vector<Part> replicas;
        for (const ReplicaId replica : m_service.replicas)
            if (m_impact.replicas[replica].state == state)
                replicas.emplace_back(replica);
        return replicas;
    }

    QString dropped() const
    {
        const std::optional<double> rate = m_outcome.droppedRps;
        if (m_outcome.state == ServiceState::Down)
            return rate ? Words::tr("Serves nothing: %1 dropped.").arg(phrases::requestRate(*rate))
                        : Words::tr("Serves nothing: every request is dropped.");
        if (!rate)
            return m_outcome.state >= ServiceState::Degraded ? Words::tr("Whether it drops requests is unknown.")
                                                             : QString();
        if (*rate <= tolerance)
            return {};
        return Words::tr("Drops %1 of %2.")
            .arg(figures::number(*rate), phrases::requestRate(m_outcome.offeredRps.value_or(*rate)));
    }

    QString replicasHit() const
    {
        std::vector<Sentence> counts;
        const auto add = [&](ReplicaState state, const QString& pattern) {
            if (const std::size_t count = replicasIn(state).size(); count > 0)
                counts.emplace_back(
                    pattern.arg(figures::count(count), counted(m_service.replicas.size(), PartKind::Replica)));
        };
        add(ReplicaState::Down, Words::tr("%1 of %2 down"));
        add(ReplicaState::Restart, Words::tr("%1 of %2 restarting"));
        add(ReplicaState::Slower, Words::tr("%1 of %2 slower"));
        return counts.empty() ? QString() : filled(Words::tr("%1."), {Sentence::listing(counts)});
    }

    QString inFlightLost() const
    {
        const double lost = m_outcome.inFlightLost.value_or(0);
        if (lost <= tolerance)
            return {};
        const QString requests = figures::number(lost);
        return requests == "1" ? Words::tr("1 request in flight lost.")
                               : Words::tr("%1 requests in flight lost.").arg(requests);
    }

    QString latency() const
    {
        if (!m_service.ttftP99 || m_outcome.state == ServiceState::Down)
            return {};
        if (!m_outcome.ttftP99)
            return m_outcome.droppedRps ? Words::tr("p99 TTFT grows without bound.") : QString();
        if (*m_outcome.ttftP99 <= *m_service.ttftP99 * (1 + tolerance))
            return {};
        return Words::tr("p99 TTFT %1.").arg(figures::change(*m_service.ttftP99, *m_outcome.ttftP99));
    }

    QString modelRisk() const
    {
        return m_outcome.state == ServiceState::AtRisk || hasLostStorage(m_outcome.why, StorageUse::Model)
                   ? Words::tr("It cannot load its model, so a replica that stops cannot start again.")
                   : QString();
    }

    const Cluster& m_cluster;
    const Impact& m_impact;
    const Service& m_service;
    const ServiceOutcome& m_outcome;
};

} // namespace

OutcomeWords tellOutcome(const Cluster& cluster, const Impact& impact, ServiceId id)
{
    const ServiceTeller teller(cluster, impact, id);
    return {teller.now(), teller.afterwards()};
}

} // namespace faultmap
