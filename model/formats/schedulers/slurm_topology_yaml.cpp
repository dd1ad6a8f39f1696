#include "model/cluster/algorithms.h"
#include "model/formats/registry.h"
#include "model/formats/schedulers/slurm_topology_parts.h"
#include "model/formats/yaml/yaml_value.h"

#include <QRegularExpression>

namespace faultmap {
namespace {

bool looksLikeSlurmTopologyYaml(std::string_view text)
{
    constexpr auto eachLine = QRegularExpression::MultilineOption;
    static const QRegularExpression named(QStringLiteral(R"(^\h*(-\h+)?topology:\h*["'\w])"), eachLine);
    static const QRegularExpression kind(QStringLiteral(R"(^\h*(-\h+)?(tree|block|flat|ring|torus3d):)"), eachLine);
    constexpr std::size_t window = std::size_t{1} << 18;
    const QString start = QString::fromUtf8(text.substr(0, window));
    return named.match(start).hasMatch() && kind.match(start).hasMatch();
}

/// Slurm adds keys with each release, so the unknown ones are passed over.
YamlValue slurmYamlField(const YamlValue& map, std::string_view key)
{
    std::vector<std::string_view> keys{key};
    if (map.isMap())
        for (const auto& [name, value] : map.entries())
            keys.push_back(value.key());
    return YamlFields(map, std::move(keys))[key];
}

std::string slurmYamlHostlist(const YamlValue& value)
{
    std::string list;
    for (const YamlValue& item : value.oneOrMore())
        list.append(list.empty() ? "" : ",").append(item.text().value_or(""));
    return list;
}

/// How one kind of topology is spelt.
struct SlurmYamlKind {
    std::string_view section;
    std::string_view list;
    std::string_view name;
};

/// Several topologies may describe the same nodes. The default one of the kind is read, or else the first.
std::vector<SlurmTopologyEntry> slurmYamlEntries(std::vector<YamlValue> topologies, SlurmYamlKind kind, YamlLog& log)
{
    std::erase_if(topologies, [&](const YamlValue& topology) { return !slurmYamlField(topology, kind.section); });
    putFirst(topologies, [&](const YamlValue& topology) {
        return slurmYamlField(topology, "cluster_default").boolean().value_or(false);
    });
    if (topologies.empty())
        return {};
    const auto nameOf = [&](const YamlValue& topology) {
        return slurmYamlField(topology, "topology").text().value_or("");
    };
    for (const YamlValue& other : std::span(topologies).subspan(1))
        other.warning(Message("the topology \"%1\" is skipped, as \"%2\" is of the same kind", nameOf(other),
                              nameOf(topologies.front())));

    std::vector<SlurmTopologyEntry> entries;
    for (const YamlValue& item : slurmYamlField(slurmYamlField(topologies.front(), kind.section), kind.list).items()) {
        entries.push_back({.name = slurmYamlField(item, kind.name).text().value_or(""),
                           .nodes = slurmYamlHostlist(slurmYamlField(item, "nodes")),
                           .switches = slurmYamlHostlist(slurmYamlField(item, "children")),
                           .line = log.locate(item.offset()).line});
        if (entries.back().name.empty())
            item.error(Message("this switch or block has no name"));
        for (const auto& [key, value] : item.entries())
            if (const std::string word = key.text().value_or("");
                word != kind.name && word != "nodes" && word != "children")
                key.warning(Message("\"%1\" is skipped; \"nodes\" or \"children\" was expected", word));
    }
    return entries;
}

Discovery discoverSlurmTopologyYaml(const InputText& input, const FileOptions&)
{
    YamlLog log(input);
    SlurmTopologyParts parts;
    if (const YamlNodePtr root = parseYaml(input.text, log)) {
        const std::vector<YamlValue> topologies = YamlValue(log, root.get(), "").oneOrMore();
        parts = {slurmYamlEntries(topologies, {"tree", "switches", "switch"}, log),
                 slurmYamlEntries(topologies, {"block", "blocks", "block"}, log)};
        for (const YamlValue& topology : topologies)
            if (slurmYamlField(topology, "ring") || slurmYamlField(topology, "torus3d"))
                topology.warning(
                    Message("a ring or a torus says nothing of switches or NVLink domains, and is skipped"));
        if (!log.failed() && parts.switches.empty() && parts.blocks.empty())
            log.error(root->offset, Message("no topology in this file has switches or blocks"));
    }
    Discovery found{.path = input.path, .diagnostics = log.diagnostics()};
    if (!log.failed())
        addSlurmTopology(parts, found);
    return found;
}

} // namespace

Format slurmTopologyYamlFormat()
{
    return {.key = "slurm-topology-yaml",
            .description = Message("Slurm's topology.yaml"),
            .recognises = looksLikeSlurmTopologyYaml,
            .discover = discoverSlurmTopologyYaml};
}

} // namespace faultmap
