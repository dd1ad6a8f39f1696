#include "model/formats/cluster_file/read_host_types.h"

namespace faultmap::cluster_file {
namespace {

/// One `unit` for all of an entry's things, or one for each.
std::vector<std::optional<int>> readUnits(const YamlValue& value, std::size_t things)
{
    std::vector<std::optional<int>> units;
    for (const YamlValue& item : value.oneOrMore())
        units.push_back(item.integer(0, maxRackUnits));
    if (units.size() > 1 && things > 0 && units.size() != things)
        value.error(Message("expected one unit, or one for each name (%1), but found %2", things, units.size()));
    const std::optional<int> shared = units.empty() ? std::nullopt : units.front();
    units.resize(things, shared);
    return units;
}

void readFeeds(Reading& reading, const YamlValue& value)
{
    if (!value.meant() || (value.isList() && value.items().empty()))
        return;
    for (const std::string& name : reading.namesToDefine(value, PartKind::Feed))
        if (reading.claim(value, name))
            reading.builder.addFeed(name);
}

void readRack(Reading& reading, const YamlValue& entry)
{
    const YamlFields fields(entry, {"name", "feeds", "needs", "row"});
    const Names names = reading.namesToDefine(fields.required("name"), PartKind::Rack);
    Rack rack{.needs = fields["needs"].integer(1, maxParts).value_or(1), .row = fields["row"].text().value_or("")};
    const auto feeds = reading.findAll(fields["feeds"], PartKind::Feed);
    std::unordered_set<Part> seen;
    for (const Part feed : feeds.value_or(std::vector<Part>())) {
        rack.feeds.push_back(feed.as<FeedId>());
        if (!seen.insert(feed).second) {
            fields["feeds"].error(
                Message("the feed \"%1\" is listed twice", reading.cluster().feeds[rack.feeds.back()].name));
            break;
        }
    }
    const std::size_t feedCount = feeds ? feeds->size() : 0;
    if ((feeds || !fields["feeds"].meant()) &&
        static_cast<std::size_t>(rack.needs) > std::max<std::size_t>(feedCount, 1))
        fields["needs"].error(Message("the rack needs %1 live feeds, but has only %2", rack.needs, feedCount));
    if (!reading.spend(entry, names.size() * rack.feeds.size()))
        return;
    for (const std::string& name : names) {
        rack.name = name;
        if (reading.claim(fields["name"], name))
            reading.builder.addRack(rack);
    }
}

/// A domain is defined by the first host that names it.
NvlinkId nvlinkNamed(Reading& reading, const YamlValue& where, const std::string& name)
{
    const auto known = reading.cluster().partsByName.find(name);
    if (known != reading.cluster().partsByName.end() && known->second.kind() == PartKind::Nvlink)
        return known->second.as<NvlinkId>();
    return reading.claim(where, name) ? reading.builder.addNvlinkDomain(name) : NvlinkId();
}

bool hostsFit(Reading& reading, const YamlValue& where, std::size_t hosts, const HostType& type)
{
    const Cluster& cluster = reading.cluster();
    const auto gpus = static_cast<std::size_t>(type.gpus);
    return reading.withinLimit(where, cluster.gpus.size() + hosts * gpus, maxParts, Message("GPUs")) &&
           reading.withinLimit(where, cluster.nics.size() + hosts * type.nics.size(), maxNics, Message("NICs"));
}

void readHost(Reading& reading, const YamlValue& entry, const HostTypes& types)
{
    const YamlFields fields(entry, {"name", "type", "rack", "nvlink", "unit", "aliases"});
    const YamlValue name = fields.required("name");
    const Names names = reading.namesToDefine(name, PartKind::Host);
    const HostTypeId type = types.find(fields.required("type"));
    if (type && !hostsFit(reading, name, names.size(), reading.cluster().hostTypes[type]))
        return;
    const auto racks = reading.dealtParts<RackId>(fields["rack"], names.size());
    const auto units = readUnits(fields["unit"], names.size());
    const auto aliases = reading.aliases(fields["aliases"], names.size());
    Names domains = reading.dealtNames(fields["nvlink"], names.size());
    if (type && !domains.empty() && reading.cluster().hostTypes[type].gpus == 0) {
        fields["nvlink"].error(Message("a host without GPUs cannot be in an NVLink domain"));
        domains.clear();
    }
    if (fields["nvlink"].meant() && (domains.empty() || !type))
        reading.lose(PartKind::Nvlink);
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (!reading.claim(name, names[index]))
            continue;
        if (!type) {
            reading.lose(names[index]);
            continue;
        }
        const NvlinkId domain = domains.empty() ? NvlinkId() : nvlinkNamed(reading, fields["nvlink"], domains[index]);
        reading.builder.addHost({names[index], type, racks[index], domain, units[index], aliases[index]});
    }
}

void readSwitch(Reading& reading, const YamlValue& entry)
{
    const YamlFields fields(entry, {"name", "rack", "group", "tier", "unit", "aliases", "qos"});
    const YamlValue name = fields.required("name");
    const Names names = reading.namesToDefine(name, PartKind::Switch);
    const auto racks = reading.dealtParts<RackId>(fields["rack"], names.size());
    const Names groups = reading.dealtNames(fields["group"], names.size());
    const auto tier = fields["tier"].choice(tiers);
    const auto units = readUnits(fields["unit"], names.size());
    const auto aliases = reading.aliases(fields["aliases"], names.size());
    const std::optional<Qos> qos = readOwnQos(fields["qos"]);
    for (std::size_t index = 0; index < names.size(); ++index)
        if (reading.claim(name, names[index]))
            reading.builder.addSwitch({names[index], racks[index], groups.empty() ? "" : groups[index], tier,
                                       units[index], aliases[index], qos});
}

/// The egresses that each storage system of one entry has.
std::vector<Egress> readEgresses(Reading& reading, const YamlValue& list)
{
    std::vector<Egress> egresses;
    std::unordered_set<std::string> seen;
    reading.forEachEntry(list, PartKind::Egress, [&](const YamlValue& entry) {
        const YamlFields fields(entry, {"name", "speed", "rack"});
        const Names names = reading.namesToDefine(fields.required("name"), PartKind::Egress);
        const Speed speed = positive(fields.required("speed"), parseSpeed).value_or(Speed());
        const auto racks = reading.dealtParts<RackId>(fields["rack"], names.size());
        if (!reading.withinLimit(entry, egresses.size() + names.size(), maxParts, Message("egresses")))
            return;
        for (std::size_t index = 0; index < names.size(); ++index) {
            if (!seen.insert(names[index]).second) {
                reading.lose(PartKind::Egress);
                return fields["name"].error(
                    Message("the name \"%1\" is used twice among the egresses of this storage system", names[index]));
            }
            egresses.push_back({names[index], {}, speed, racks[index]});
        }
    });
    return egresses;
}

void readStorage(Reading& reading, const YamlValue& entry)
{
    const YamlFields fields(entry, {"name", "egresses"});
    const Names names = reading.namesToDefine(fields.required("name"), PartKind::Storage);
    std::vector<Egress> egresses = readEgresses(reading, fields["egresses"]);
    const std::size_t total = reading.cluster().egresses.size() + names.size() * egresses.size();
    if (!reading.withinLimit(entry, total, maxParts, Message("egresses")))
        return;
    for (const std::string& name : names) {
        if (!reading.claim(fields["name"], name))
            continue;
        const StorageId storage = reading.builder.addStorage(name);
        for (Egress& egress : egresses) {
            egress.storage = storage;
            reading.builder.addEgress(egress);
        }
    }
}

} // namespace

void readHardware(Reading& reading, const YamlFields& file)
{
    readFeeds(reading, file["feeds"]);
    reading.forEachEntry(file["racks"], PartKind::Rack, [&](const YamlValue& entry) { readRack(reading, entry); });
    const HostTypes types(reading, file["host_types"]);
    reading.forEachEntry(file["hosts"], PartKind::Host,
                         [&](const YamlValue& entry) { readHost(reading, entry, types); });
    reading.forEachEntry(file["switches"], PartKind::Switch,
                         [&](const YamlValue& entry) { readSwitch(reading, entry); });
    reading.forEachEntry(file["storage"], PartKind::Storage,
                         [&](const YamlValue& entry) { readStorage(reading, entry); });
}

} // namespace faultmap::cluster_file
