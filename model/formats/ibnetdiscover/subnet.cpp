#include "model/formats/ibnetdiscover/subnet.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"
#include "model/formats/ibnetdiscover/descriptions.h"

#include <array>
#include <set>

namespace faultmap {
namespace {

using IbPortKey = std::pair<Guid, int>;

IbPortKey portKeyOf(const IbPort& port)
{
    return {port.node.guid, port.number};
}

std::string identityOfIbNode(const IbNode& node)
{
    return node.standIn ? "lid" + std::to_string(node.guid) : spellGuid(node.guid);
}

struct MergedLink : IbLink {
    bool seenFromBothEnds = false;
};

void learnFrom(IbPort& port, const IbPort& again)
{
    port.guid = port.guid != 0 ? port.guid : again.guid;
    port.label = port.label.empty() ? again.label : port.label;
}

void mergeInto(MergedLink& link, const IbLink& again)
{
    const bool reversed = portKeyOf(link.own) != portKeyOf(again.own);
    link.seenFromBothEnds = link.seenFromBothEnds || reversed;
    learnFrom(link.own, reversed ? again.peer : again.own);
    learnFrom(link.peer, reversed ? again.own : again.peer);
    link.active = link.active && again.active;
    if (again.speed)
        link.speed = std::min(link.speed.value_or(*again.speed), *again.speed);
}

/// Makes one link of its two directions. A port keeps the first link that it is seen with.
std::vector<MergedLink> mergeDirections(const std::vector<IbLink>& seen, Discovery& found)
{
    std::vector<MergedLink> links;
    std::map<IbPortKey, std::size_t> linkAt;
    std::vector<int> clashes;
    for (const IbLink& link : seen) {
        const auto own = linkAt.find(portKeyOf(link.own));
        const auto peer = linkAt.find(portKeyOf(link.peer));
        const bool toItself = portKeyOf(link.own) == portKeyOf(link.peer);
        if (!toItself && own == linkAt.end() && peer == linkAt.end()) {
            linkAt[portKeyOf(link.own)] = linkAt[portKeyOf(link.peer)] = links.size();
            links.push_back({link});
        } else if (!toItself && own != linkAt.end() && peer != linkAt.end() && own->second == peer->second) {
            mergeInto(links[own->second], link);
        } else {
            clashes.push_back(link.line);
        }
    }
    if (!clashes.empty())
        found.report(Diagnostic::Level::Warning,
                     Message("this line puts a second cable on a port, and was skipped (%1 in all)", clashes.size()),
                     clashes.front());
    const auto lone = std::ranges::find(links, false, &MergedLink::seenFromBothEnds);
    if (lone != links.end())
        found.report(Diagnostic::Level::Warning,
                     Message("the dump seems to be incomplete, so devices and cables may be missing: this link is "
                             "listed from one end only (%1 in all)",
                             std::ranges::count(links, false, &MergedLink::seenFromBothEnds)),
                     lone->line);
    return links;
}

class SubnetConverter {
public:
    SubnetConverter(const IbSubnet& subnet, Discovery& found)
        : m_found(found), m_links(mergeDirections(subnet.links, found))
    {
        for (const IbNode& node : subnet.nodes)
            remember(node);
        for (const IbLink& link : subnet.links) {
            remember(link.own.node);
            remember(link.peer.node);
        }
    }

    void convert()
    {
        addSwitches();
        dropRepeatedLabels();
        for (const MergedLink& link : m_links)
            if (link.active && !isSharpEngine(link.own) && !isSharpEngine(link.peer))
                addCable(link);
    }

private:
    struct Chip {
        FoundSwitchId id;
        SwitchDescription description;
    };

    void remember(const IbNode& node)
    {
        IbNode& known = m_nodes.emplace(node.guid, node).first->second;
        if (known.description.empty())
            known.description = node.description;
    }

    const IbNode& nodeAt(const IbPort& port) const { return m_nodes.at(port.node.guid); }

    bool isSharpEngine(const IbPort& port) const
    {
        return nodeAt(port).kind == IbNodeKind::Adapter && isAggregationNode(nodeAt(port).description);
    }

    /// Those under which one place holds two chips.
    std::set<std::string_view> namesOfSeveralChassis() const
    {
        std::set<std::string_view> names;
        std::set<std::array<std::string_view, 3>> places;
        for (const auto& [guid, node] : m_nodes)
            if (const auto [name, board, chip] = parseSwitchDescription(node.description);
                !board.empty() && !places.insert({name, board, chip}).second)
                names.insert(name);
        return names;
    }

    void addSwitches()
    {
        // The chips of a chassis are known by their common name, which every form of dump has, or else by their
        // system image GUID.
        const std::set<std::string_view> sharedNames = namesOfSeveralChassis();
        std::map<std::pair<Guid, std::string_view>, std::vector<Chip>> chassis;
        std::size_t routers = 0;
        for (const auto& [guid, node] : m_nodes) {
            if (node.kind == IbNodeKind::Adapter)
                continue;
            const SwitchDescription description = parseSwitchDescription(node.description);
            const FoundSwitchId id =
                m_found.switches.add({.name = std::string(description.name),
                                      .identity = identityOfIbNode(node).substr(node.standIn ? 0 : 2)});
            if (!node.standIn)
                m_found.switches[id].ids.push_back(spellGuid(guid));
            if (!description.name.empty())
                m_found.switches[id].aliases.emplace_back(trimmed(node.description));
            m_switches[guid] = id;
            routers += node.kind == IbNodeKind::Router ? 1 : 0;
            const bool isNamedBoard =
                !description.board.empty() && !description.name.empty() && !sharedNames.contains(description.name);
            const Guid image = isNamedBoard ? 0 : node.systemImage;
            if (image != 0 || !description.chip.empty())
                chassis[{image, image != 0 ? "" : description.name}].push_back({id, description});
        }
        for (const auto& [key, chips] : chassis)
            addChassis(key.first, chips);
        if (routers > 0)
            m_found.report(Diagnostic::Level::Note,
                           Message("a router is shown as a switch that carries no traffic (%1 in all)", routers));
    }

    void addChassis(Guid systemImage, const std::vector<Chip>& chips)
    {
        std::set<std::pair<std::string_view, std::string_view>> places;
        for (const Chip& chip : chips)
            places.emplace(chip.description.board, chip.description.chip);
        const SwitchDescription& first = chips.front().description;
        if (first.board.empty() && (systemImage != 0 ? chips.size() : places.size()) < 2)
            return;

        const bool named = std::ranges::all_of(
            chips, [&](const Chip& chip) { return !first.name.empty() && chip.description.name == first.name; });
        FoundGroup whole{named ? std::string(first.name) : "chassis-" + spellGuid(systemImage).substr(2)};
        std::map<std::string, std::vector<FoundSwitchId>> boards;
        for (const auto& [id, description] : chips) {
            std::string name = description.name.empty() ? whole.name : std::string(description.name);
            if (!description.board.empty())
                boards[name.append("-").append(description.board)].push_back(id);
            if (!description.chip.empty())
                m_found.switches[id].name = name.append("-").append(description.chip);
            whole.members.push_back(id);
        }
        m_found.groups.push_back(std::move(whole));
        for (auto& [name, members] : boards)
            m_found.groups.push_back({name, std::move(members)});
    }

    /// A port's name must be its own. Where labels would not make it so, the switch keeps its port numbers.
    void dropRepeatedLabels()
    {
        if (std::ranges::all_of(m_links,
                                [](const IbLink& link) { return link.own.label.empty() && link.peer.label.empty(); }))
            return;
        std::set<std::pair<Guid, std::string>> names;
        for (const MergedLink& link : m_links)
            for (const IbPort* port : {&link.own, &link.peer})
                if (!names
                         .emplace(port->node.guid,
                                  port->label.empty() ? std::to_string(port->number) : std::string(port->label))
                         .second)
                    m_unlabelled.insert(port->node.guid);
    }

    FoundEnd endAt(const IbPort& port, FoundCable& cable)
    {
        const IbNode& node = nodeAt(port);
        const std::string number = std::to_string(port.number);
        if (node.kind == IbNodeKind::Adapter)
            return {addNic(port), number};
        cable.transit = cable.transit && node.kind != IbNodeKind::Router;
        if (port.label.empty() || port.label == number || m_unlabelled.contains(node.guid))
            return {m_switches.at(node.guid), number};
        // Counters know a port by its number, not by its label.
        if (port.number >= 0 && !node.standIn)
            cable.ids.push_back(spellGuid(node.guid) + ':' + number);
        return {m_switches.at(node.guid), std::string(port.label)};
    }

    FoundNicId addNic(const IbPort& port)
    {
        const AdapterDescription description = parseAdapterDescription(nodeAt(port).description);
        FoundNic nic{.host = std::string(description.host),
                     .adapter = std::string(description.adapter),
                     .port = port.number,
                     .identity = identityOfIbNode(port.node)};
        if (port.guid != 0)
            nic.ids.push_back(spellGuid(port.guid));
        if (port.number == 1 && !port.node.standIn && port.node.guid != port.guid)
            nic.ids.push_back(nic.identity);
        return m_found.nics.add(std::move(nic));
    }

    void addCable(const IbLink& link)
    {
        FoundCable cable{.speed = link.speed, .line = link.line};
        cable.a = endAt(link.own, cable);
        cable.b = endAt(link.peer, cable);
        m_found.cables.push_back(std::move(cable));
    }

    Discovery& m_found;
    std::vector<MergedLink> m_links;
    std::map<Guid, IbNode> m_nodes;
    std::unordered_map<Guid, FoundSwitchId> m_switches;
    std::set<Guid> m_unlabelled;
};

} // namespace

std::string spellGuid(Guid guid)
{
    return "0x" + QByteArray::number(static_cast<qulonglong>(guid), 16).rightJustified(16, '0').toStdString();
}

void addSubnet(const IbSubnet& subnet, Discovery& found)
{
    SubnetConverter(subnet, found).convert();
}

} // namespace faultmap
