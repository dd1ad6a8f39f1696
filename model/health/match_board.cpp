#include "model/health/match_board.h"

#include "model/cluster/algorithms.h"

namespace faultmap {

MatchBoard::MatchBoard(const Cluster& itsCluster, const Readings& itsReadings)
    : cluster(itsCluster), readings(itsReadings), index(itsCluster), matches(itsReadings.devices.size())
{
}

Match MatchBoard::findHost(const Device& device)
{
    bool ambiguous = false;
    for (const std::string& name : device.hosts) {
        const PartIndex::HostLookup found = index.hostNamed(name);
        if (found.host)
            return {.host = found.host};
        ambiguous = ambiguous || found.ambiguous;
    }
    if (!device.hostFile.empty())
        return {.reason = Mismatch::NoHost, .host = ownerOfFile(device.hostFile, PartKind::Host).as<HostId>()};
    if (device.hosts.empty())
        return {.reason = Mismatch::NoHost};
    return {.reason = ambiguous ? Mismatch::AmbiguousHost : Mismatch::UnknownHost};
}

SwitchId MatchBoard::findSwitch(const Device& device)
{
    if (const auto found = index.withUniqueId(device.uniqueId).as<SwitchId>())
        return found;
    for (const std::string& name : device.hosts) {
        if (const SwitchId found = index.switchNamed(name))
            return found;
    }
    return device.hostFile.empty() ? SwitchId() : ownerOfFile(device.hostFile, PartKind::Switch).as<SwitchId>();
}

Part MatchBoard::ownerOfFile(const std::string& path, PartKind kind)
{
    const auto [entry, isNew] = m_ownersByPath.try_emplace({path, kind});
    if (isNew) {
        entry->second = kind == PartKind::Host ? Part(index.hostInPath(path).host) : Part(index.switchInPath(path));
        if (entry->second)
            guessed(Guess::Kind::HostFromPath, entry->second, path);
    }
    return entry->second;
}

void MatchBoard::guessed(Guess::Kind kind, Part part, const std::string& example)
{
    Guess& guess = m_guesses[kind];
    if (guess.parts.empty())
        guess = {kind, {}, example};
    guess.parts.push_back(part);
}

Matching MatchBoard::finish() &&
{
    Matching matching{std::move(matches)};
    for (auto& [kind, guess] : m_guesses) {
        sortUnique(guess.parts);
        matching.guesses.push_back(std::move(guess));
    }
    return matching;
}

} // namespace faultmap
