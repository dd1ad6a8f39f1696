#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"
#include "model/formats/cabling/side_links.h"
#include "model/formats/discovery/name_hints.h"
#include "model/formats/discovery/unique_names.h"
#include "model/formats/registry.h"
#include "model/formats/yaml/yaml_value.h"

#include <QRegularExpression>

#include <array>
#include <map>
#include <set>

namespace faultmap {
namespace {

/// Null if there is none. containerlab has many more keys than matter here, so unknown ones are no mistake.
const YamlNode* labEntry(const YamlNode* map, std::string_view key)
{
    if (map)
        for (const YamlEntry& entry : map->entries)
            if (entry.key->text == key && entry.value->kind != YamlNode::Kind::Empty)
                return entry.value.get();
    return nullptr;
}

std::string labText(const YamlNode* map, std::string_view key)
{
    const YamlNode* value = labEntry(map, key);
    return value ? value->text : std::string();
}

class ContainerlabReader {
public:
    ContainerlabReader(const YamlNode* topology, YamlLog& log, Discovery& found)
        : m_topology(topology), m_log(log), m_found(found)
    {
    }

    void read()
    {
        if (const YamlNode* nodes = labEntry(m_topology, "nodes"))
            for (const YamlEntry& entry : nodes->entries)
                m_nodes.emplace(entry.key->text, deviceOf(entry));
        const YamlNode* links = labEntry(m_topology, "links");
        if (links && !YamlValue(m_log, links, "links").items().empty())
            for (const YamlNodePtr& link : links->items)
                readLink(*link);
        if (!m_outward.empty())
            m_log.note(m_outward.front(),
                       Message("this link leads out of the lab, and was left out (%1 in all)", m_outward.size()));
        if (m_found.namedCables.empty() && !m_log.failed())
            m_log.error(m_topology ? m_topology->offset : 0,
                        Message("this lab has no links between its nodes, so it lists no cables"));
        if (!m_log.failed())
            addLinkedDevices();
    }

private:
    /// A node's own setting, or else its group's, its kind's or the default.
    std::string setting(const YamlNode* node, std::string_view key) const
    {
        const YamlNode* group =
            key == "group" ? nullptr : labEntry(labEntry(m_topology, "groups"), setting(node, "group"));
        const YamlNode* kind =
            key == "group" || key == "kind" ? nullptr : labEntry(labEntry(m_topology, "kinds"), setting(node, "kind"));
        for (const YamlNode* source : {node, group, kind, labEntry(m_topology, "defaults")})
            if (labEntry(source, key))
                return labText(source, key);
        return {};
    }

    NamedDevice deviceOf(const YamlEntry& entry) const
    {
        constexpr std::array<std::string_view, 7> hostKinds{
            "linux", "host", "ext-container", "generic_vm", "k8s-kind", "keysight_ixia-c-one", "spirent_stc"};
        static const QRegularExpression routingImage(QStringLiteral("frr|bird|sonic|cumulus|vyos"));
        const YamlNode* node = entry.value.get();
        NamedDevice device{.name = entry.key->text, .line = m_log.locate(entry.key->offset).line};
        const std::string kind = setting(node, "kind");
        const std::optional<Tier> grouped = tierByName(setting(node, "group"));
        const std::optional<Tier> suggested = grouped ? grouped : tierByName(device.name);
        const bool routes = (suggested && suggested != Tier::Management) ||
                            QString::fromStdString(setting(node, "image")).contains(routingImage);
        if (!kind.empty())
            device.role = contains(hostKinds, kind) && !routes ? DeviceRole::Host : DeviceRole::Switch;
        device.tier = grouped;
        if (device.role == DeviceRole::Switch)
            device.model = setting(node, "type");
        return device;
    }

    std::optional<NamedPort> readEndpoint(const YamlNode& endpoint)
    {
        const std::size_t colon = endpoint.text.find(':');
        NamedPort port{labText(&endpoint, "node"), labText(&endpoint, "interface")};
        if (colon != std::string::npos)
            port = {std::string(trimmed(endpoint.text.substr(0, colon))),
                    std::string(trimmed(endpoint.text.substr(colon + 1)))};
        if (port.device.empty() || port.port.empty()) {
            YamlValue(m_log, &endpoint, "endpoints").expected(Message("a node and its port, as in \"leaf1:e1-1\","));
            return std::nullopt;
        }
        if (port.device == "mgmt-net")
            m_nodes.emplace(port.device,
                            NamedDevice{.name = port.device, .role = DeviceRole::Switch, .tier = Tier::Management});
        if (m_nodes.contains(port.device) || port.device == "host" || port.device == "macvlan")
            return port;
        NearestName nearest(port.device);
        for (const auto& [name, device] : m_nodes)
            nearest.consider(name);
        m_log.error(endpoint.offset, nearest.suggest(Message("there is no node \"%1\"", port.device)));
        return std::nullopt;
    }

    void readLink(const YamlNode& link)
    {
        if (labEntry(&link, "endpoint"))
            return m_outward.push_back(link.offset);
        const YamlNode* endpoints = labEntry(&link, "endpoints");
        if (!endpoints || endpoints->items.size() != 2)
            return m_log.error(
                link.offset, Message("a link needs two endpoints, as in endpoints: [\"leaf1:e1-1\", \"spine1:e1-1\"]"));
        const std::optional<NamedPort> a = readEndpoint(*endpoints->items[0]);
        const std::optional<NamedPort> b = readEndpoint(*endpoints->items[1]);
        if (!a || !b)
            return;
        if (m_nodes.contains(a->device) && m_nodes.contains(b->device))
            m_found.namedCables.push_back({.a = *a, .b = *b, .line = m_log.locate(link.offset).line});
        else
            m_outward.push_back(link.offset);
    }

    void addLinkedDevices()
    {
        std::set<std::string_view> linked;
        for (const NamedCable& cable : m_found.namedCables)
            linked.insert({cable.a.device, cable.b.device});
        std::vector<std::string> idle;
        for (const auto& [name, device] : m_nodes) {
            if (linked.contains(name))
                m_found.devices.push_back(device);
            else
                idle.push_back(name);
        }
        if (!idle.empty())
            m_found.report(Diagnostic::Level::Note,
                           Message("nodes without links were left out (%1 in all): %2", idle.size(), briefList(idle)));
        markSideLinks(m_found, CablingExtent::WholeNetwork);
    }

    const YamlNode* m_topology;
    YamlLog& m_log;
    Discovery& m_found;
    std::map<std::string, NamedDevice> m_nodes;
    std::vector<std::size_t> m_outward;
};

bool looksLikeContainerlab(std::string_view text)
{
    static const QRegularExpression topology(
        QStringLiteral(
            R"(^(\h*)topology:\h*(?:#.*)?\n(?:\h*+(?:#.*)?\n)*+\1\h+(?:nodes|kinds|defaults|groups|links):)"),
        QRegularExpression::MultilineOption);
    constexpr std::size_t searched = 1 << 18;
    return topology.match(QString::fromUtf8(text.substr(0, searched))).hasMatch();
}

/// The line of the first template action that makes nodes or links, or 0.
int labTemplateLine(const std::string& file)
{
    static const QRegularExpression action(QStringLiteral(R"(^\h*\{\{-?\s*(?:range|if|\$))"),
                                           QRegularExpression::MultilineOption);
    const QString text = QString::fromStdString(file);
    const qsizetype at = text.indexOf(action);
    return at < 0 ? 0 : static_cast<int>(text.left(at).count(u'\n')) + 1;
}

Discovery discoverContainerlab(const InputText& input, const FileOptions&)
{
    Discovery found{.path = input.path};
    if (const int line = labTemplateLine(input.text); line > 0) {
        found.report(Diagnostic::Level::Error,
                     Message("this is a template; import the .clab.yml file that containerlab renders from it"), line);
        return found;
    }
    YamlLog log(input);
    if (const YamlNodePtr root = parseYaml(input.text, log))
        ContainerlabReader(labEntry(root.get(), "topology"), log, found).read();
    const std::vector<Diagnostic> logged = log.diagnostics();
    found.diagnostics.insert(found.diagnostics.begin(), logged.begin(), logged.end());
    return found;
}

} // namespace

Format containerlabFormat()
{
    return {.key = "containerlab",
            .description = Message("a containerlab topology"),
            .recognises = looksLikeContainerlab,
            .discover = discoverContainerlab};
}

} // namespace faultmap
