#include "model/cluster/names.h"
#include "model/cluster/references.h"
#include "model/formats/cluster_file/reading.h"

namespace faultmap::cluster_file {
namespace {

class CableReader {
public:
    explicit CableReader(Reading& reading) : m_reading(reading), m_cluster(reading.cluster()) {}

    /// Returns whether all of the entry's cables are in the cluster, with their ports.
    bool read(const YamlValue& entry)
    {
        const YamlFields fields(entry, {"from", "to", "speed", "count", "from_port", "to_port", "transit", "missing"});
        const auto from = devices(fields.required("from"));
        const auto to = devices(fields.required("to"));
        const auto count = fields["count"].meant() ? fields["count"].integer(1, maxCables) : 1;
        Cable cable{.speed = positive(fields.required("speed"), parseSpeed).value_or(Speed::fromGbps(1)),
                    .transit = fields["transit"].boolean().value_or(true)};
        if (fields["missing"].boolean().value_or(false))
            cable.transit = false;
        if (!from || !to || !count)
            return false;
        const auto parallel = static_cast<std::size_t>(*count);
        const std::size_t pairs = from->size() * to->size();
        const std::size_t total = pairs > maxCables ? pairs : pairs * parallel; // Cannot overflow.
        if (!m_reading.withinLimit(entry, m_cluster.cables.size() + total, maxCables, Message("cables")))
            return false;

        const auto fromPorts = ports(fields["from_port"], total);
        const auto toPorts = ports(fields["to_port"], total);
        m_reported = false;
        for (std::size_t index = 0; index < total; ++index) {
            const std::size_t pair = index / parallel;
            cable.from = {(*from)[pair / to->size()], fromPorts ? (*fromPorts)[index] : ""};
            cable.to = {(*to)[pair % to->size()], toPorts ? (*toPorts)[index] : ""};
            if (cable.from.device == cable.to.device)
                checkLoop(entry, cable);
            if (fromPorts)
                occupy(fields["from_port"], cable.from);
            if (toPorts)
                occupy(fields["to_port"], cable.to);
            m_reading.builder.addCable(cable);
        }
        return !m_reported && (fromPorts || !fields["from_port"].meant()) && (toPorts || !fields["to_port"].meant());
    }

private:
    std::optional<std::vector<Part>> devices(const YamlValue& value)
    {
        auto found = m_reading.lookUp(
            value, [this](const YamlValue& where, const std::string& name) { return device(where, name); });
        if (!found || !found->empty())
            return found;
        value.error(Message("expected at least one name for \"%1\"", value.key()));
        return std::nullopt;
    }

    Part device(const YamlValue& where, const std::string& name)
    {
        const std::size_t slash = name.find('/');
        const std::string ownerName = name.substr(0, slash);
        const auto known = m_cluster.partsByName.find(ownerName);
        const Part owner = known == m_cluster.partsByName.end() ? Part() : known->second;
        const std::string inner = slash == std::string::npos ? "" : name.substr(slash + 1);
        if (const auto host = owner.as<HostId>())
            return nicOf(where, host, inner);
        if (const auto storage = owner.as<StorageId>())
            return egressOf(where, storage, inner);
        if (slash == std::string::npos && name.find(':') == std::string::npos)
            return m_reading.find(where, name, PartKind::Switch);
        if (slash == std::string::npos || owner.as<SwitchId>()) {
            where.error(Message("expected a switch, HOST/NIC or STORAGE/EGRESS, but found \"%1\"; a port goes in "
                                "\"from_port\" or \"to_port\"",
                                name));
            return {};
        }
        if (!m_reading.isLost(PartKind::Storage))
            m_reading.find(where, ownerName, isEgressName(inner) ? PartKind::Storage : PartKind::Host);
        return {};
    }

    bool isEgressName(const std::string& name) const
    {
        return std::ranges::any_of(m_cluster.egresses, [&](const Egress& egress) { return egress.name == name; });
    }

    Part nicOf(const YamlValue& where, HostId id, const std::string& name)
    {
        const Host& host = m_cluster.hosts[id];
        const HostType& type = m_cluster.typeOf(id);
        if (const auto slot = std::ranges::find(type.nics, name, &NicSlot::name); slot != type.nics.end())
            return host.nics[static_cast<std::size_t>(slot - type.nics.begin())];
        NearestName nearest(name);
        for (const NicSlot& slot : type.nics)
            nearest.consider(slot.name);
        if (name.empty())
            where.error(Message("\"%1\" is a host, but a cable ends at one of its NICs, as in \"%1/%2\"", host.name,
                                type.nics.empty() ? "nic0" : type.nics.front().name));
        else
            where.error(nearest.suggest(Message("a host of type \"%1\" has no NIC named \"%2\"", type.name, name)));
        return {};
    }

    Part egressOf(const YamlValue& where, StorageId id, const std::string& name)
    {
        const StorageSystem& storage = m_cluster.storage[id];
        if (m_egresses.empty())
            for (const EgressId egress : m_cluster.egresses.ids())
                m_egresses[{m_cluster.egresses[egress].storage, m_cluster.egresses[egress].name}] = egress;
        if (const auto found = m_egresses.find({id, name}); found != m_egresses.end())
            return found->second;
        if (m_reading.isLost(PartKind::Egress))
            return {};
        NearestName nearest(storage.name + "/" + name);
        for (const EgressId egress : storage.egresses)
            nearest.consider(referenceTo(m_cluster, egress));
        where.error(nearest.suggest(
            name.empty() ? Message("\"%1\" is a storage system, but a cable ends at one of its egresses", storage.name)
                         : Message("the storage system \"%1\" has no egress named \"%2\"", storage.name, name)));
        return {};
    }

    /// One for each cable. Nothing if the key is absent or wrong.
    std::optional<Names> ports(const YamlValue& value, std::size_t cables)
    {
        Names all;
        for (const YamlValue& item : value.oneOrMore()) {
            std::optional<Names> some;
            if (!item.isMap())
                some = m_reading.names(item);
            else if (const auto literal = YamlFields(item, {"literal"}).required("literal").text())
                some = Names{*literal};
            if (!some)
                return std::nullopt;
            all.insert(all.end(), some->begin(), some->end());
        }
        if (all.size() == cables)
            return all;
        const Message mismatch("expected one port for each cable: the number of cables is %1, but \"%2\" names %3",
                               cables, value.key(), all.size());
        // Unquoted, [1-4] is a YAML list that holds one port named "1-4".
        if (value.isList() && !all.empty() && all[0].find_first_not_of("0123456789-") == std::string::npos &&
            contains(all[0], '-'))
            value.error(Message("%1; a hostlist that starts with a bracket needs quotes: \"[%2]\"", mismatch, all[0]));
        else if (value)
            value.error(mismatch);
        return std::nullopt;
    }

    void checkLoop(const YamlValue& entry, const Cable& cable)
    {
        const bool unnamed = cable.from.port.empty() && cable.to.port.empty();
        if (cable.from.port != cable.to.port || (unnamed && !cable.transit) || std::exchange(m_reported, true))
            return;
        const std::string name = referenceTo(m_cluster, cable.from.device);
        if (!unnamed)
            entry.error(Message("this cable leads from the port \"%1:%2\" to itself", name, cable.from.port));
        else if (cable.from.device.kind() != PartKind::Switch)
            entry.error(Message("this cable leads from \"%1\" to itself", name));
        else
            entry.warning(Message("both ends of a cable are at \"%1\", so it carries no traffic", name));
    }

    void occupy(const YamlValue& where, const CableEnd& end)
    {
        if (end.port.empty())
            return;
        const auto [first, isFree] = m_occupied[end.device].emplace(end.port, where.offset());
        if (!isFree && !std::exchange(m_reported, true))
            where.error(Message("the port \"%1:%2\" has two cables: line %3 gives it one already",
                                referenceTo(m_cluster, end.device), end.port,
                                m_reading.log.locate(first->second).line));
    }

    Reading& m_reading;
    const Cluster& m_cluster;
    std::map<std::pair<StorageId, std::string>, EgressId> m_egresses;
    std::unordered_map<Part, std::map<std::string, std::size_t>> m_occupied; ///< Where each port got its cable.
    bool m_reported = false; ///< One message about its ports is enough for an entry.
};

} // namespace

void readCables(Reading& reading, const YamlValue& list)
{
    CableReader reader(reading);
    reading.forEachEntry(list, PartKind::Cable, [&](const YamlValue& entry) {
        if (!reader.read(entry) && reading.log.failed())
            reading.lose(PartKind::Cable);
    });
}

} // namespace faultmap::cluster_file
