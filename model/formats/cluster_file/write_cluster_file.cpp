#include "model/formats/cluster_file/cluster_file.h"

#include "model/cluster/fault_spelling.h"
#include "model/cluster/names.h"
#include "model/cluster/references.h"
#include "model/formats/cluster_file/writing.h"
#include "model/formats/waivers/waivers_text.h"

namespace faultmap::cluster_file {
namespace {

YamlOutput lossPenaltyEntries(std::span<const Cluster::LossPoint> points)
{
    YamlOutput entries = YamlOutput::list();
    for (const Cluster::LossPoint& point : points)
        entries.add(YamlOutput::map()
                        .set("loss", YamlOutput::word(spellShare(point.loss)))
                        .set("penalty", YamlOutput::word(spellShare(point.penalty))));
    return entries;
}

void writeSettings(const Cluster& cluster, YamlOutput& file)
{
    const Cluster usual;
    file.set("faultmap", YamlOutput::number(formatVersion)).set("name", YamlOutput::text(cluster.name));
    if (cluster.routing != usual.routing)
        file.set("routing", YamlOutput::word(wordFor(routings, cluster.routing)));
    setIfAny(file, "convergence", unlessDefault(cluster.convergence, usual.convergence));
    file.setFlag("approximate", cluster.approximate);
    const YamlOutput penalties = lossPenaltyEntries(cluster.lossPenalty.value);
    if (cluster.lossPenalty.stated || penalties != lossPenaltyEntries(usual.lossPenalty.value))
        file.set("loss_penalty", penalties);
    YamlOutput rates = YamlOutput::map();
    for (const auto& [kind, perYear] : cluster.failureRates)
        rates.set(keyOf(kind), YamlOutput::word(spellNumber(perYear)));
    file.setUnlessEmpty("failure_rates", std::move(rates));
}

YamlOutput priorityEntries(std::span<const PrioritySettings> priorities)
{
    YamlOutput entries = YamlOutput::list();
    for (const PrioritySettings& settings : priorities) {
        YamlOutput entry = YamlOutput::map().set("priority", YamlOutput::number(settings.priority));
        entry.setFlag("lossless", settings.lossless);
        setIfAny(entry, "tc", settings.trafficClass);
        setIfAny(entry, "pg", settings.priorityGroup);
        setIfAny(entry, "kmin", settings.kmin);
        setIfAny(entry, "kmax", settings.kmax);
        setIfAny(entry, "xoff", settings.xoff);
        entries.add(std::move(entry));
    }
    return entries;
}

YamlOutput scenarioEntries(const Cluster& cluster)
{
    YamlOutput entries = YamlOutput::list();
    for (const Scenario& scenario : cluster.scenarios) {
        YamlOutput faults = YamlOutput::list();
        for (const Fault& fault : scenario.faults)
            faults.add(YamlOutput::map().set(keyOf(fault.kind()), YamlOutput::text(spellFault(cluster, fault))));
        entries.add(YamlOutput::map().set("name", YamlOutput::text(scenario.name)).set("faults", std::move(faults)));
    }
    return entries;
}

/// By name, since the numbers of cables and egresses change when a file is read back.
YamlOutput idEntries(const Cluster& cluster)
{
    std::map<std::string, const std::vector<std::string>*, decltype(&naturalLess)> byName(naturalLess);
    for (const auto& [part, ids] : cluster.externalIds)
        if (!ids.empty())
            byName[referenceTo(cluster, part)] = &ids;
    YamlOutput entries = YamlOutput::map();
    for (const auto& [name, ids] : byName)
        entries.set(name, YamlOutput::texts(*ids));
    return entries;
}

} // namespace

YamlOutput qosKeys(const Qos& qos)
{
    YamlOutput classes = YamlOutput::map();
    setIfAny(classes, "training", unlessDefault(qos.training, defaultPriority));
    setIfAny(classes, "inference", unlessDefault(qos.inference, defaultPriority));
    setIfAny(classes, "storage", unlessDefault(qos.storage, defaultPriority));
    setIfAny(classes, "management", qos.management);
    setIfAny(classes, "cnp", qos.cnp);
    YamlOutput keys = YamlOutput::map();
    if (qos.priorities)
        keys.set("priorities", priorityEntries(*qos.priorities));
    keys.setUnlessEmpty("classes", std::move(classes));
    keys.setFlag("watchdog", qos.watchdog);
    return keys;
}

} // namespace faultmap::cluster_file

namespace faultmap {

std::string writeClusterFile(const Cluster& cluster, std::span<const std::string> comments)
{
    using namespace cluster_file;
    YamlOutput file = YamlOutput::map();
    writeSettings(cluster, file);
    writeHardware(cluster, file);
    file.setUnlessEmpty("cables", cableEntries(cluster, allIdsOf(cluster.cables)));
    if (YamlOutput qos = qosKeys(cluster.qos); cluster.qos.stated || !qos.empty())
        file.set("qos", std::move(qos));
    writeWorkloads(cluster, file);
    file.setUnlessEmpty("spares", hostlistOf(cluster, asParts(cluster.spares)));
    file.setUnlessEmpty("scenarios", scenarioEntries(cluster));
    file.setUnlessEmpty("waivers", waiverEntries(cluster.waivers));
    file.setUnlessEmpty("ids", idEntries(cluster));
    return file.document(comments);
}

} // namespace faultmap
