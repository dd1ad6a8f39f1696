#include "model/cluster/algorithms.h"
#include "model/formats/discovery/joining.h"
#include "model/formats/discovery/name_hints.h"

#include <set>

namespace faultmap {
namespace {

void addUnseen(std::vector<std::string>& to, const std::vector<std::string>& more)
{
    for (const std::string& text : more)
        if (!contains(to, text))
            to.push_back(text);
}

class SubnetJoiner {
public:
    void add(const Discovery& file)
    {
        m_file = &file;
        m_ownSwitches = {};
        m_ownNics = IdVector<FoundNicId, FoundNicId>(file.nics.size());
        const std::size_t earlierNics = m_joined.nics.size();
        const std::size_t earlierCables = m_joined.cables.size();
        for (const FoundSwitch& device : file.switches)
            m_ownSwitches.add(switchFor(device));
        for (const FoundCable& cable : file.cables)
            addCable(cable);
        addGroups();

        // Within one file nothing is listed twice, so only later files look these up.
        for (std::size_t index = earlierNics; index < m_joined.nics.size(); ++index)
            for (const std::string& id : m_joined.nics[FoundNicId(index)].ids)
                m_nicsById.emplace(id, FoundNicId(index));
        for (std::size_t index = earlierCables; index < m_joined.cables.size(); ++index)
            for (const FoundEnd* end : {&m_joined.cables[index].a, &m_joined.cables[index].b})
                m_cableAt.emplace(socketOf(*end), index);
    }

    Discovery result() && { return std::move(m_joined); }

private:
    using Socket = std::pair<std::variant<FoundSwitchId, FoundNicId>, std::string>;

    static Socket socketOf(const FoundEnd& end)
    {
        return {end.device, std::holds_alternative<FoundNicId>(end.device) ? std::string() : end.port};
    }

    FoundSwitchId switchFor(const FoundSwitch& device)
    {
        const auto known = m_switchesByIdentity.find(device.identity);
        if (device.identity.empty() || known == m_switchesByIdentity.end()) {
            m_switchSources.add(m_file);
            return m_switchesByIdentity[device.identity] = m_joined.switches.add(device);
        }
        FoundSwitch& kept = m_joined.switches[known->second];
        if (kept.name.empty())
            kept.name = device.name;
        if (!device.name.empty() && device.name != kept.name)
            warn(0, Message("switch %1 is called %2 here, but %3 in %4, which is kept", device.identity, device.name,
                            kept.name, m_switchSources[known->second]->path));
        addUnseen(kept.aliases, device.aliases);
        addUnseen(kept.ids, device.ids);
        return known->second;
    }

    /// The far end of the cable that an earlier file has at this end, if any.
    const FoundEnd* earlierPeerOf(const FoundEnd& end) const
    {
        const auto index = m_cableAt.find(socketOf(end));
        if (index == m_cableAt.end())
            return nullptr;
        const FoundCable& cable = m_joined.cables[index->second];
        return socketOf(cable.a) == index->first ? &cable.b : &cable.a;
    }

    /// Tools differ in which GUID they print, so the same name at the same switch port is the same adapter too.
    FoundNicId earlierNic(const FoundNic& nic, const FoundEnd& peer) const
    {
        for (const std::string& id : nic.ids)
            if (const auto known = m_nicsById.find(id); known != m_nicsById.end())
                return known->second;
        const auto* device = std::get_if<FoundSwitchId>(&peer.device);
        const FoundEnd* there = device ? earlierPeerOf({m_ownSwitches[*device], peer.port}) : nullptr;
        const auto* id = there ? std::get_if<FoundNicId>(&there->device) : nullptr;
        const bool same =
            id && m_joined.nics[*id].host == nic.host && portKey(m_joined.nics[*id].adapter) == portKey(nic.adapter);
        return same ? *id : FoundNicId();
    }

    /// Its NIC is none if it is new.
    FoundEnd translated(const FoundEnd& end, const FoundEnd& peer)
    {
        if (const auto* device = std::get_if<FoundSwitchId>(&end.device))
            return {m_ownSwitches[*device], end.port};
        const FoundNicId own = std::get<FoundNicId>(end.device);
        if (!m_ownNics[own]) {
            m_ownNics[own] = earlierNic(m_file->nics[own], peer);
            if (m_ownNics[own])
                addUnseen(m_joined.nics[m_ownNics[own]].ids, m_file->nics[own].ids);
        }
        return {m_ownNics[own], end.port};
    }

    void addCable(const FoundCable& own)
    {
        FoundCable cable = own;
        cable.a = translated(own.a, own.b);
        cable.b = translated(own.b, own.a);
        if (isRepeatOrConflict(cable, own))
            return;
        for (const auto end : {&FoundCable::a, &FoundCable::b}) {
            if (auto* nic = std::get_if<FoundNicId>(&(cable.*end).device); nic && !*nic) {
                const FoundNicId id = std::get<FoundNicId>((own.*end).device);
                *nic = m_ownNics[id] = m_joined.nics.add(m_file->nics[id]);
            }
        }
        if (!cable.ids.empty())
            m_labelled.insert(cable.ids.begin(), cable.ids.end());
        m_joined.cables.push_back(std::move(cable));
        m_cableSources.push_back(m_file);
    }

    /// ibdiagnet names a port by its label, where other tools give its number.
    bool isKnownUnderAnotherLabel(const FoundCable& cable) const
    {
        return std::ranges::any_of(std::array{&cable.a, &cable.b}, [&](const FoundEnd* end) {
            const auto* device = std::get_if<FoundSwitchId>(&end->device);
            if (!device || m_switchSources[*device] == m_file || m_joined.switches[*device].ids.empty())
                return false;
            const std::string prefix = m_joined.switches[*device].ids.front() + ':';
            const auto label = std::ranges::find_if(cable.ids, [&](const auto& id) { return id.starts_with(prefix); });
            return label == cable.ids.end() ? m_labelled.contains(prefix + end->port)
                                            : m_cableAt.contains({*device, label->substr(prefix.size())});
        });
    }

    bool isRepeatOrConflict(const FoundCable& cable, const FoundCable& own)
    {
        if (m_cableAt.empty())
            return false;
        if (isKnownUnderAnotherLabel(cable))
            return true;
        const bool atA = m_cableAt.contains(socketOf(cable.a));
        if (!atA && !m_cableAt.contains(socketOf(cable.b)))
            return false;
        const FoundEnd& near = atA ? cable.a : cable.b;
        const std::size_t index = m_cableAt.at(socketOf(near));
        FoundCable& kept = m_joined.cables[index];
        const std::string other = spellPlace({m_cableSources[index]->path, kept.line});
        const FoundEnd& keptPeer = *earlierPeerOf(near);
        if (socketOf(keptPeer) != socketOf(atA ? cable.b : cable.a))
            warn(cable.line,
                 Message("%1 is cabled to %2 here, but to %3 in %4, which is kept", spellEnd(m_joined, near),
                         spellEnd(*m_file, atA ? own.b : own.a), spellEnd(m_joined, keptPeer), other));
        else if (!kept.speed)
            kept.speed = cable.speed;
        else if (cable.speed && *cable.speed != *kept.speed)
            warn(cable.line, Message("the cable at %1 runs at %2 here, but at %3 in %4, which is kept",
                                     spellEnd(m_joined, near), spell(*cable.speed), spell(*kept.speed), other));
        return true;
    }

    static std::string spellEnd(const Discovery& in, const FoundEnd& end)
    {
        if (const auto* id = std::get_if<FoundSwitchId>(&end.device))
            return (in.switches[*id].name.empty() ? in.switches[*id].identity : in.switches[*id].name) + ':' + end.port;
        const FoundNic& nic = in.nics[std::get<FoundNicId>(end.device)];
        return nic.host.empty() ? nic.identity : nic.host + '/' + nic.adapter;
    }

    void addGroups()
    {
        const std::size_t earlier = m_joined.groups.size();
        for (FoundGroup group : m_file->groups) {
            for (FoundSwitchId& member : group.members)
                member = m_ownSwitches[member];
            const auto known = std::ranges::find_if(m_joined.groups.begin(), m_joined.groups.begin() + earlier,
                                                    [&](const FoundGroup& one) { return one.name == group.name; });
            if (known == m_joined.groups.begin() + earlier) {
                m_joined.groups.push_back(std::move(group));
                continue;
            }
            known->members.insert(known->members.end(), group.members.begin(), group.members.end());
            sortUnique(known->members);
        }
    }

    void warn(int line, Message message)
    {
        m_joined.diagnostics.push_back({Diagnostic::Level::Warning, {m_file->path, line}, std::move(message)});
    }

    Discovery m_joined;
    std::unordered_map<std::string, FoundSwitchId> m_switchesByIdentity;
    std::unordered_map<std::string, FoundNicId> m_nicsById;
    std::map<Socket, std::size_t> m_cableAt;
    std::set<std::string> m_labelled; ///< `GUID:NUMBER` of each port that goes by a label.
    IdVector<FoundSwitchId, const Discovery*> m_switchSources;
    std::vector<const Discovery*> m_cableSources;

    const Discovery* m_file = nullptr;
    IdVector<FoundSwitchId, FoundSwitchId> m_ownSwitches;
    IdVector<FoundNicId, FoundNicId> m_ownNics;
};

} // namespace

Discovery joinSubnets(std::span<const Discovery> files)
{
    SubnetJoiner joiner;
    for (const Discovery& file : files)
        joiner.add(file);
    return std::move(joiner).result();
}

} // namespace faultmap
