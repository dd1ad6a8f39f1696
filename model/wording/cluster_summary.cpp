#include "model/wording/cluster_summary.h"

#include "model/cluster/assumed_job.h"
#include "model/wording/figures.h"
#include "model/wording/phrases.h"
#include "model/wording/terms.h"
#include "model/wording/words.h"

namespace faultmap {
namespace {

constexpr std::size_t mostLinesForTopic = 5;

class Summariser {
public:
    Summariser(const Cluster& cluster, const Impact& healthy) : m_cluster(cluster), m_healthy(healthy) {}

    std::vector<SummaryLine> lines() &&
    {
        add(Words::tr("Hosts"), hostLines());
        add(Words::tr("Switches"), switchLines());
        add(Words::tr("Cables"), cableLines());
        add(Words::tr("Fabric"), fabricLines());
        add(Words::tr("Racks"), rackLines());
        add(Words::tr("Storage"), namesOf(m_cluster.storage.ids()));
        add(Words::tr("Tenants"), namesOf(m_cluster.tenants.ids()));
        add(Words::tr("Jobs"), linesFor(m_cluster.jobs.ids()));
        add(Words::tr("Services"), linesFor(m_cluster.services.ids()));
        add(Words::tr("Spares"), namesOf(m_cluster.spares));
        add(Words::tr("Idle"), idleLines());
        add(Words::tr("Scenarios"), scenarioLines());
        return std::move(m_lines);
    }

private:
    void add(const QString& topic, QStringList texts)
    {
        if (const std::size_t all = texts.size(); all > mostLinesForTopic) {
            texts.resize(mostLinesForTopic - 1);
            texts << Words::tr("and %1 more").arg(figures::count(all - texts.size()));
        }
        for (qsizetype line = 0; line < texts.size(); ++line)
            m_lines.push_back({line == 0 ? topic : QString(), texts[line]});
    }

    template <class Ids>
    QStringList namesOf(const Ids& ids) const
    {
        return ids.empty() ? QStringList() : QStringList{Sentence::naming(m_cluster, asParts(ids)).plain()};
    }

    QStringList hostLines() const
    {
        IdVector<HostTypeId, std::vector<Part>> hostsOfType(m_cluster.hostTypes.size());
        for (const HostId host : m_cluster.hosts.ids())
            hostsOfType[m_cluster.hosts[host].type].emplace_back(host);
        std::vector<HostTypeId> types(hostsOfType.ids().begin(), hostsOfType.ids().end());
        std::erase_if(types, [&](HostTypeId type) { return hostsOfType[type].empty(); });
        std::ranges::stable_sort(types, std::greater(), [&](HostTypeId type) {
            return std::pair(hostsOfType[type].size() * m_cluster.hostTypes[type].gpus, hostsOfType[type].size());
        });

        QStringList lines;
        for (const HostTypeId id : types) {
            const HostType& type = m_cluster.hostTypes[id];
            lines << filled(Words::tr("%1 with %2 and %3: %4"),
                            {figures::count(hostsOfType[id].size()),
                             type.gpus > 0 ? counted(type.gpus, PartKind::Gpu) : Words::tr("no GPU"),
                             counted(type.nics.size(), PartKind::Nic), Sentence::naming(m_cluster, hostsOfType[id])});
        }
        return lines;
    }

    static QStringList oneLineOf(const std::vector<Sentence>& items)
    {
        return items.empty() ? QStringList() : QStringList{Sentence::listing(items).plain()};
    }

    QStringList switchLines() const
    {
        std::vector<Sentence> tiers;
        for (const Tier tier : {Tier::Leaf, Tier::Spine, Tier::Core, Tier::Management})
            if (const auto count = std::ranges::count(m_cluster.switches, tier, &Switch::tier); count > 0)
                tiers.emplace_back(counted(count, tier));
        return oneLineOf(tiers);
    }

    QStringList cableLines() const
    {
        std::map<Speed, std::size_t, std::greater<>> cablesBySpeed;
        for (const Cable& cable : m_cluster.cables)
            ++cablesBySpeed[cable.speed];
        std::vector<Sentence> speeds;
        speeds.reserve(cablesBySpeed.size());
        for (const auto& [speed, count] : cablesBySpeed)
            speeds.emplace_back(Words::tr("%1 at %2").arg(figures::count(count), figures::speed(speed)));
        return oneLineOf(speeds);
    }

    QStringList fabricLines() const
    {
        if (m_cluster.switches.empty())
            return {};
        const std::size_t pods = m_cluster.pods.size();
        QStringList facts{pods == 1 ? Words::tr("1 pod") : Words::tr("%1 pods").arg(figures::count(pods)),
                          counted(m_cluster.rails.size(), PartKind::Rail),
                          m_cluster.routing == Routing::Ecmp ? Words::tr("ECMP") : Words::tr("adaptive routing")};
        if (const std::optional<double> worst = m_healthy.fabric.worstOversubscription)
            facts << Words::tr("worst oversubscription %1").arg(figures::ratio(*worst));

        std::vector<Part> uncabled;
        for (const NicId nic : m_cluster.nics.ids())
            if (m_cluster.nics[nic].role == NicRole::Compute && !m_cluster.isCabled(nic))
                uncabled.emplace_back(nic);
        QStringList lines{facts.join(Words::tr(", "))};
        if (!uncabled.empty())
            lines << filled(Words::tr("%1 for compute with no cable: %2"),
                            {counted(uncabled.size(), PartKind::Nic), Sentence::naming(m_cluster, uncabled)});
        return lines;
    }

    QStringList rackLines() const
    {
        std::vector<Sentence> counts;
        for (const PartKind kind : {PartKind::Rack, PartKind::Feed, PartKind::RiskGroup})
            if (m_cluster.count(kind) > 0)
                counts.emplace_back(counted(m_cluster.count(kind), kind));
        return counts.empty() ? QStringList{Words::tr("none listed, so faults of racks and power cannot be shown")}
                              : oneLineOf(counts);
    }

    QString lineFor(JobId id) const
    {
        const Job& job = m_cluster.jobs[id];
        QStringList facts{counted(job.gpus.size(), PartKind::Gpu)};
        for (const Dimension dimension : allDimensions)
            if (const int size = job.parallel.sizes[dimension]; size > 1)
                facts << QString::fromStdString(std::string(keyOf(dimension)) + ' ' + std::to_string(size));
        return withFacts(id, facts);
    }

    QString lineFor(ServiceId id) const
    {
        const Service& service = m_cluster.services[id];
        QStringList facts{counted(m_cluster.gpusOf(id).size(), PartKind::Gpu),
                          counted(service.replicas.size(), PartKind::Replica)};
        if (service.rps)
            facts << phrases::requestRate(*service.rps);
        return withFacts(id, facts);
    }

    QString withFacts(Part workload, const QStringList& facts) const
    {
        return filled(Words::tr("%1: %2"), {phrases::name(m_cluster, workload), facts.join(Words::tr(", "))});
    }

    template <class Ids>
    QStringList linesFor(const Ids& workloads) const
    {
        QStringList lines;
        for (const auto workload : workloads)
            lines << lineFor(workload);
        return lines;
    }

    QStringList idleLines() const
    {
        const std::vector<HostId> idle = idleGpuHosts(m_cluster);
        if (idle.empty())
            return {};
        return {filled(Words::tr("%1 with GPUs and no work: %2"),
                       {counted(idle.size(), PartKind::Host), Sentence::naming(m_cluster, asParts(idle))})};
    }

    QStringList scenarioLines() const
    {
        QStringList names;
        for (const Scenario& scenario : m_cluster.scenarios)
            names << QString::fromStdString(scenario.name);
        return names.isEmpty() ? names : QStringList{names.join(Words::tr(", ", "between names"))};
    }

    const Cluster& m_cluster;
    const Impact& m_healthy;
    std::vector<SummaryLine> m_lines;
};

} // namespace

QString tellSize(const Cluster& cluster)
{
    std::vector<Sentence> counts;
    for (const PartKind kind : {PartKind::Host, PartKind::Gpu, PartKind::Switch, PartKind::Cable})
        counts.emplace_back(counted(cluster.count(kind), kind));
    return Sentence::listing(counts).plain();
}

std::vector<SummaryLine> summarise(const Cluster& cluster, const Impact& healthy)
{
    return Summariser(cluster, healthy).lines();
}

} // namespace faultmap
