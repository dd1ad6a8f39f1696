#include "tests/formats/cluster_file_support.h"

#include "model/cluster/fault_spelling.h"
#include "model/cluster/references.h"

#include <sstream>

namespace faultmap::test {
namespace {

/// Spells any field of a cluster: ids as references, quantities in base units and an absence as `-`.
class FactSheet {
public:
    explicit FactSheet(const Cluster& cluster) : m_cluster(cluster) { m_line.precision(12); }

    template <class... Fields>
    void add(const Fields&... fields)
    {
        m_line.str({});
        putAll(fields...);
        lines << QString::fromStdString(m_line.str());
    }

    QStringList lines;

private:
    template <class First, class... Rest>
    void putAll(const First& first, const Rest&... rest)
    {
        put(first);
        ((m_line << ' ', put(rest)), ...);
    }

    template <class T>
    void put(const T& value)
    {
        if constexpr (std::is_convertible_v<T, Part>) {
            m_line << (value ? referenceTo(m_cluster, value) : "-");
        } else if constexpr (std::is_enum_v<T>) {
            m_line << static_cast<int>(value);
        } else if constexpr (std::is_arithmetic_v<T> || std::is_convertible_v<T, std::string>) {
            m_line << value;
        } else {
            const char* separator = "";
            m_line << '(';
            for (const auto& item : value) {
                m_line << std::exchange(separator, "|");
                put(item);
            }
            m_line << ')';
        }
    }
    template <class T>
    void put(const std::optional<T>& value)
    {
        value ? put(*value) : put("-");
    }
    template <class T>
    void put(const Defaulted<T>& setting)
    {
        put(setting.value);
        m_line << (setting.stated ? "" : "?");
    }
    template <class T>
    void put(const PerDimension<T>& each)
    {
        put(each.values);
    }
    void put(Speed speed) { m_line << speed.gbps() << 'G'; }
    void put(Duration time) { m_line << time.seconds() << 's'; }
    void put(DataSize size) { m_line << size.bytes() << 'B'; }
    void put(const CommCost& cost)
    {
        std::visit([this](auto value) { this->put(value); }, cost);
    }
    void put(const Cluster::LossPoint& it) { putAll(it.loss, it.penalty); }
    void put(const PrioritySettings& it)
    {
        putAll(it.priority, it.lossless, it.trafficClass, it.priorityGroup, it.kmin, it.kmax, it.xoff);
    }
    void put(const NicSlot& it) { putAll(it.name, it.role, it.owners, it.aliases, it.pci); }
    void put(const Checkpoint& it) { putAll(it.every, it.takes, it.to, it.required); }
    void put(const Dataset& it) { putAll(it.from, it.read, it.cached); }
    void put(const Fault& it) { putAll(std::string(keyOf(it.kind())), spellFault(m_cluster, it)); }

    const Cluster& m_cluster;
    std::ostringstream m_line;
};

void addHardwareFacts(FactSheet& sheet, const Cluster& cluster)
{
    sheet.add("feeds", cluster.feeds.ids());
    for (const Rack& it : cluster.racks)
        sheet.add("rack", it.name, it.feeds, it.needs, it.row);
    for (const RiskGroup& it : cluster.riskGroups)
        sheet.add("risk", it.name, it.members);
    for (const HostType& it : cluster.hostTypes)
        sheet.add("type", it.name, it.gpus, it.nics, it.height, it.gpuModel, it.gpuPci);
    for (const Host& it : cluster.hosts)
        sheet.add("host", it.name, cluster.hostTypes[it.type].name, it.rack, it.nvlink, it.unit, it.aliases);
    for (const Switch& it : cluster.switches)
        sheet.add("switch", it.name, it.rack, it.group, it.statedTier, it.unit, it.aliases);
    for (const StorageSystem& system : cluster.storage) {
        sheet.add("storage", system.name);
        for (const EgressId id : system.egresses)
            sheet.add("egress", id, cluster.egresses[id].speed, cluster.egresses[id].rack);
    }
}

void addWorkloadFacts(FactSheet& sheet, const Cluster& cluster)
{
    for (const Tenant& it : cluster.tenants)
        sheet.add("tenant", it.name, it.critical, it.contact);
    for (const Job& it : cluster.jobs) {
        sheet.add("job", it.name, it.tenant, it.gpus);
        sheet.add("sizes", it.name, it.parallel.sizes, it.parallel.expertTp, it.parallel.order);
        sheet.add("step", it.name, it.step, it.comm, it.tokensPerStep, it.checkpoint, it.dataset);
        sheet.add("recovery", it.name, it.restart, it.elastic, it.nicFailover, it.retryWindow, it.priority);
    }
    for (const Service& it : cluster.services) {
        sheet.add("service", it.name, it.tenant, it.priority, it.rps, it.requestTime, it.ttftP99, it.kvTransfer,
                  it.balancing, it.model);
        for (const ReplicaId id : it.replicas) {
            const Replica& replica = cluster.replicas[id];
            sheet.add("replica", id, replica.role, replica.gpus, replica.rps, replica.kv, replica.comm);
        }
    }
}

} // namespace

Loaded<Cluster> readClusterText(const std::string& text)
{
    return readClusterFile({"site.yaml", text, {}});
}

QStringList placedMessages(const std::vector<Diagnostic>& diagnostics)
{
    QStringList messages;
    for (const Diagnostic& it : diagnostics)
        messages << QString("%1:%2 ").arg(it.where.line).arg(it.where.column) +
                        QString::fromStdString(it.message.text());
    return messages;
}

QStringList clusterFacts(const Cluster& cluster)
{
    FactSheet sheet(cluster);
    const Qos& qos = cluster.qos;
    sheet.add("cluster", cluster.name, cluster.routing, cluster.convergence, cluster.approximate, cluster.lossPenalty);
    sheet.add("qos", qos.stated, qos.priorities, qos.training, qos.inference, qos.storage, qos.management, qos.cnp,
              qos.watchdog);
    addHardwareFacts(sheet, cluster);
    addWorkloadFacts(sheet, cluster);
    sheet.add("spares", cluster.spares);
    for (const Scenario& it : cluster.scenarios)
        sheet.add("scenario", it.name, it.faults);

    // A cable's reference says which of a bundle it is; beyond that, the order of cables means nothing.
    FactSheet unordered(cluster);
    for (const CableId id : cluster.cables.ids()) {
        const Cable& it = cluster.cables[id];
        unordered.add("cable", id, it.speed, it.transit, it.from.device, it.from.port, it.to.port);
    }
    for (const auto& [part, ids] : cluster.externalIds)
        unordered.add("ids", part, ids);
    unordered.lines.sort();
    return sheet.lines + unordered.lines;
}

} // namespace faultmap::test
