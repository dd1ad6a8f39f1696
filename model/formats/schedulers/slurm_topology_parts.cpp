#include "model/formats/schedulers/slurm_topology_parts.h"

#include "model/cluster/hostlist.h"
#include "model/cluster/hostlist_size.h"
#include "model/formats/discovery/unique_names.h"
#include "model/formats/limits.h"
#include "model/formats/schedulers/host_count.h"

#include <limits>
#include <unordered_map>

namespace faultmap {
namespace {

class SlurmTopologyAssembler {
public:
    explicit SlurmTopologyAssembler(Discovery& found) : m_found(found) {}

    void add(const SlurmTopologyParts& parts)
    {
        std::size_t names = 0;
        std::vector<ListedHosts> lists;
        for (const auto* entries : {&parts.switches, &parts.blocks})
            for (const SlurmTopologyEntry& entry : *entries) {
                lists.push_back({entry.nodes, entry.line});
                names += sizeOfHostlist(entry.nodes).names + sizeOfHostlist(entry.switches).names;
                if (names > maxHostlistNames)
                    return fail(pastLimit(names, Message("names and references in one file"), maxHostlistNames),
                                entry.line);
            }
        if (!checkHostCount(lists, m_found))
            return;
        for (const SlurmTopologyEntry& entry : parts.switches)
            m_found.devices[device(entry.name, DeviceRole::Switch, entry.line)].aliases = entry.aliases;
        for (const SlurmTopologyEntry& entry : parts.switches)
            linkSwitches(entry);
        // scontrol repeats on each upper switch all the nodes that are below it.
        for (const bool upper : {false, true})
            for (const SlurmTopologyEntry& entry : parts.switches)
                if (entry.switches.empty() != upper)
                    linkHosts(entry, upper);
        for (const SlurmTopologyEntry& entry : parts.blocks)
            addBlock(entry);
        if (m_failed)
            return;
        if (std::ranges::count(m_found.devices, DeviceRole::Host, &NamedDevice::role) == 0)
            return fail(Message("this topology lists no nodes"), 0);
        addTree();
        if (!parts.blocks.empty())
            m_found.report(Diagnostic::Level::Note, Message("each block is taken to be an NVLink domain"),
                           parts.blocks.front().line);
    }

private:
    using Link = std::pair<std::size_t, std::size_t>; ///< Child and parent.

    void fail(Message why, int line)
    {
        if (!std::exchange(m_failed, true))
            m_found.report(Diagnostic::Level::Error, std::move(why), line);
    }

    /// Warns once of all the names, at the line of the first.
    struct Oddities {
        std::vector<std::string> names;
        int line = 0;

        void add(const std::string& name, int at)
        {
            line = names.empty() ? at : line;
            names.push_back(name);
        }
    };

    std::vector<std::string> expand(const std::string& hostlist, int line)
    {
        if (hostlist.empty() || m_failed)
            return {};
        Parsed<std::vector<std::string>> names = expandHostlist(hostlist, maxImportedHosts);
        if (!names)
            fail(names.error(), line);
        return m_failed ? std::vector<std::string>() : std::move(*names);
    }

    std::size_t device(const std::string& name, DeviceRole role, int line)
    {
        const auto [entry, isNew] = m_devices.try_emplace(name, m_found.devices.size());
        if (isNew)
            m_found.devices.push_back({.name = name, .role = role, .line = line});
        else if (m_found.devices[entry->second].role != role)
            fail(Message("\"%1\" is both a switch and a node", name), line);
        return entry->second;
    }

    void linkSwitches(const SlurmTopologyEntry& entry)
    {
        for (const std::string& name : expand(entry.switches, entry.line)) {
            if (!m_devices.contains(name))
                m_undefined.add(name, entry.line);
            if (name != entry.name)
                m_links.try_emplace({device(name, DeviceRole::Switch, entry.line), m_devices.at(entry.name)},
                                    entry.line);
        }
    }

    void linkHosts(const SlurmTopologyEntry& entry, bool onlyNewOnes)
    {
        for (const std::string& name : expand(entry.nodes, entry.line))
            if (!onlyNewOnes || !m_devices.contains(name))
                m_links.try_emplace({device(name, DeviceRole::Host, entry.line), m_devices.at(entry.name)}, entry.line);
    }

    void addBlock(const SlurmTopologyEntry& entry)
    {
        Oddities taken;
        for (const std::string& name : expand(entry.nodes, entry.line)) {
            std::string& domain = m_found.devices[device(name, DeviceRole::Host, entry.line)].nvlinkDomain;
            if (domain.empty())
                domain = entry.name;
            else if (domain != entry.name)
                taken.add(name, entry.line);
        }
        if (!taken.names.empty())
            m_found.report(Diagnostic::Level::Warning,
                           Message("an earlier block already has %1, and keeps them", briefList(taken.names)),
                           taken.line);
    }

    /// The hops from each device to the nearest host, whichever way the links are written.
    std::vector<int> heights() const
    {
        constexpr int unreached = std::numeric_limits<int>::max();
        std::vector<std::vector<std::size_t>> neighbours(m_found.devices.size());
        for (const auto& [link, line] : m_links) {
            neighbours[link.first].push_back(link.second);
            neighbours[link.second].push_back(link.first);
        }
        std::vector<int> height(neighbours.size(), unreached);
        std::vector<std::size_t> queue;
        for (std::size_t index = 0; index < height.size(); ++index)
            if (m_found.devices[index].role == DeviceRole::Host)
                height[queue.emplace_back(index)] = 0;
        for (std::size_t at = 0; at < queue.size(); ++at) {
            const std::size_t from = queue[at];
            for (const std::size_t next : neighbours[from])
                if (height[next] == unreached)
                    height[queue.emplace_back(next)] = height[from] + 1;
        }
        return height;
    }

    void addTree()
    {
        const std::vector<int> height = heights();
        Oddities mutual;
        for (const auto& [link, line] : m_links) {
            const auto [child, parent] = link;
            if (m_links.contains({parent, child}) &&
                std::pair(height[child], child) > std::pair(height[parent], parent))
                mutual.add(m_found.devices[parent].name, line);
            else
                m_found.tree.push_back({m_found.devices[child].name, m_found.devices[parent].name, line});
        }
        if (!mutual.names.empty())
            m_found.report(Diagnostic::Level::Note,
                           Message("two switches that list each other have one link, and the one nearer to the nodes "
                                   "is taken to be below (%1 in all)",
                                   mutual.names.size()),
                           mutual.line);
        if (!m_undefined.names.empty())
            m_found.report(Diagnostic::Level::Warning,
                           Message("the file does not say what is below %1; part of it may be missing",
                                   briefList(m_undefined.names)),
                           m_undefined.line);
    }

    Discovery& m_found;
    std::unordered_map<std::string, std::size_t> m_devices;
    std::map<Link, int> m_links; ///< With the line of each.
    Oddities m_undefined;
    bool m_failed = false;
};

} // namespace

void addSlurmTopology(const SlurmTopologyParts& parts, Discovery& found)
{
    SlurmTopologyAssembler(found).add(parts);
}

} // namespace faultmap
