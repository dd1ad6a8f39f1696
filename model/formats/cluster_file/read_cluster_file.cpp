#include "model/formats/cluster_file/cluster_file.h"

#include "model/cluster/fault_spelling.h"
#include "model/cluster/references.h"
#include "model/formats/cluster_file/reading.h"
#include "model/formats/cluster_file/size_check.h"
#include "model/formats/waivers/waivers_text.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace faultmap::cluster_file {
namespace {

/// A newer file is refused before its keys are looked at, since they may all be news.
bool isFromNewerRelease(const YamlNode& root, YamlLog& log)
{
    for (const YamlEntry& entry : root.entries) {
        if (entry.key->text == "faultmap" && QByteArray::fromStdString(entry.value->text).toDouble() > formatVersion) {
            log.fatal(
                entry.value->offset,
                Message("this file was written by a newer Faultmap: it has format %1, and this release reads format %2",
                        entry.value->text, formatVersion));
            return true;
        }
    }
    return false;
}

void checkVersion(const YamlValue& root, const YamlValue& version)
{
    if (!version.meant())
        root.error(
            Message("the key \"faultmap\" is missing: a cluster file starts with \"faultmap: %1\"", formatVersion));
    else if (const auto text = version.text(); text && QByteArray::fromStdString(*text).toDouble() != formatVersion)
        version.expected(Message("the format's number, %1,", formatVersion));
}

std::vector<Part> withoutRepeats(std::vector<Part> parts)
{
    std::unordered_set<Part> seen;
    std::erase_if(parts, [&](Part part) { return !seen.insert(part).second; });
    return parts;
}

/// Groups are named before anything can refer to them, and get their members when all else exists.
using PendingMembers = std::vector<std::pair<RiskGroupId, YamlValue>>;

PendingMembers nameRiskGroups(Reading& reading, const YamlValue& list)
{
    PendingMembers pending;
    reading.forEachEntry(list, PartKind::RiskGroup, [&](const YamlValue& entry) {
        const YamlFields fields(entry, {"name", "members", "feed"});
        const auto name = reading.singleName(fields.required("name"));
        if (!name)
            reading.lose(PartKind::RiskGroup);
        const bool isNamed = name && reading.claim(fields["name"], *name);
        const auto feedName = fields["feed"].text();
        const FeedId feed = feedName ? reading.find(fields["feed"], *feedName, PartKind::Feed).as<FeedId>() : FeedId();
        pending.emplace_back(isNamed ? reading.builder.addRiskGroup({.name = *name, .feed = feed}) : RiskGroupId(),
                             fields.required("members"));
    });
    return pending;
}

std::vector<Part> readMembers(Reading& reading, const YamlValue& value)
{
    std::vector<Part> members;
    for (const YamlValue& item : value.oneOrMore()) {
        for (const Part part : reading.resolve(item).value_or(std::vector<Part>())) {
            if (!isComponent(part.kind())) {
                item.error(Message("a risk group holds hardware, but \"%1\" is a workload; name its hosts or GPUs",
                                   referenceTo(reading.cluster(), part)));
                break;
            }
            members.push_back(part);
        }
    }
    return withoutRepeats(std::move(members));
}

void readSpares(Reading& reading, const YamlValue& value)
{
    for (const Part host : withoutRepeats(reading.findAll(value, PartKind::Host).value_or(std::vector<Part>())))
        reading.cluster().spares.push_back(host.as<HostId>());
}

void readIds(Reading& reading, const YamlValue& map)
{
    for (const auto& [reference, ids] : map.entries()) {
        const auto parts = reading.resolve(reference);
        if (parts && parts->size() != 1)
            reference.error(Message("ids belong to one component, but this names %1", parts->size()));
        for (const YamlValue& item : ids.oneOrMore())
            if (const auto id = item.text(); id && parts && parts->size() == 1)
                reading.cluster().externalIds[parts->front()].push_back(*id);
    }
}

std::optional<Fault> readFault(Reading& reading, const YamlValue& entry)
{
    std::vector<std::string_view> keys;
    keys.reserve(allFaultKinds.size());
    for (const FaultKind kind : allFaultKinds)
        keys.push_back(keyOf(kind));
    const YamlFields fields(entry, keys);
    const auto isGiven = [&](FaultKind kind) { return static_cast<bool>(fields[keyOf(kind)]); };
    if (std::ranges::count_if(allFaultKinds, isGiven) != 1) {
        if (!fields.damaged())
            entry.error(Message("expected exactly one fault in each entry, as in {fail: leaf1}"));
        return std::nullopt;
    }
    const FaultKind kind = *std::ranges::find_if(allFaultKinds, isGiven);
    const YamlValue value = fields[keyOf(kind)];
    const auto text = value.text();
    if (!text || reading.log.stopped())
        return std::nullopt;
    auto fault = parseFault(reading.cluster(), kind, *text);
    if (!fault)
        reading.reportUnresolved(value, *text, fault.error());
    return fault && reading.spend(value, fault->parts.size()) ? std::optional(std::move(*fault)) : std::nullopt;
}

void readScenarios(Reading& reading, const YamlValue& list)
{
    std::unordered_set<std::string> names;
    for (const YamlValue& entry : list.items()) {
        const YamlFields fields(entry, {"name", "faults"});
        const auto name = fields.required("name").text();
        if (name && !names.insert(*name).second)
            fields["name"].error(Message("the name \"%1\" is used twice among the scenarios", *name));
        Scenario scenario{name.value_or("")};
        for (const YamlValue& item : fields.required("faults").items())
            if (auto fault = readFault(reading, item))
                scenario.faults.push_back(std::move(*fault));
        reading.cluster().scenarios.push_back(std::move(scenario));
    }
}

std::optional<Cluster> readSections(const YamlValue& root, const std::string& path, YamlLog& log)
{
    const YamlFields file(root, {"faultmap", "name",   "routing",     "convergence",   "approximate", "loss_penalty",
                                 "feeds",    "racks",  "risk_groups", "host_types",    "hosts",       "switches",
                                 "cables",   "qos",    "storage",     "tenants",       "jobs",        "services",
                                 "ids",      "spares", "scenarios",   "failure_rates", "waivers"});
    checkVersion(root, file["faultmap"]);
    Reading reading(log);
    reading.cluster().name =
        file["name"].text().value_or(QFileInfo(QString::fromStdString(path)).baseName().toStdString());
    readSettings(reading, file);
    readHardware(reading, file);
    const PendingMembers pending = nameRiskGroups(reading, file["risk_groups"]);
    readCables(reading, file["cables"]);
    if (log.stopped())
        return std::nullopt;
    reading.builder.connect();
    readWorkloads(reading, file);
    for (const auto& [group, value] : pending) {
        std::vector<Part> members = readMembers(reading, value);
        const auto hasCord = [](Part part) { return part.kind() == PartKind::Host || part.kind() == PartKind::Switch; };
        if (group && reading.cluster().riskGroups[group].feed && !std::ranges::all_of(members, hasCord))
            value.error(Message("a risk group with a feed holds only hosts and switches"));
        if (group)
            reading.cluster().riskGroups[group].members = std::move(members);
    }
    readSpares(reading, file["spares"]);
    readIds(reading, file["ids"]);
    readScenarios(reading, file["scenarios"]);
    reading.cluster().waivers = readWaivers(file["waivers"]);
    return log.failed() ? std::nullopt : std::optional(std::move(reading.builder).finish());
}

} // namespace
} // namespace faultmap::cluster_file

namespace faultmap {

bool looksLikeClusterFile(std::string_view text)
{
    // A file that lacks its first key is still told apart, so that it gets that error and not "unknown format".
    static const QRegularExpression key(
        R"((^[ \t]*|[{,]\s*)["']?faultmap["']?\s*:\s*["']?\d|^(faultmap|host_types|cables):)",
        QRegularExpression::MultilineOption);
    constexpr std::size_t window = std::size_t{1} << 18;
    return key.match(QString::fromUtf8(text.substr(0, window))).hasMatch();
}

Loaded<Cluster> readClusterFile(const InputText& input)
{
    YamlLog log(input);
    std::optional<Cluster> cluster;
    const YamlNodePtr root = parseYaml(input.text, log);
    if (root && root->kind != YamlNode::Kind::Map)
        YamlValue(log, root.get(), "").expected(Message("a cluster file, which starts with \"faultmap: 1\""));
    else if (root && !cluster_file::isFromNewerRelease(*root, log) && cluster_file::checkSizes(*root, log))
        cluster = cluster_file::readSections(YamlValue(log, root.get(), ""), input.path, log);
    return {std::move(cluster), log.diagnostics()};
}

} // namespace faultmap
