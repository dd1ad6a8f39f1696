#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"
#include "model/formats/discovery/assembling.h"

namespace faultmap {

/// An alias that several switches have would match the wrong one, so it is dropped.
std::vector<NamedSwitch> nameSwitches(Discovery& found, const KnownDevices& known, const ImportOptions& options,
                                      UniqueNames& names)
{
    IdVector<FoundSwitchId, KnownDevice> facts(found.switches.size());
    for (const KnownId id : known.ids()) {
        if (const FoundSwitchId own = known[id].asSwitch) {
            facts[own] = known[id];
            FoundSwitch& device = found.switches[own];
            device.aliases.insert(device.aliases.end(), known[id].aliases.begin(), known[id].aliases.end());
            device.ids.insert(device.ids.end(), known[id].ids.begin(), known[id].ids.end());
        }
    }
    std::unordered_map<std::string_view, Tier> tiers;
    for (const Correction& correction : options.corrections)
        for (const std::string& name : correction.names)
            if (correction.tier)
                tiers[name] = *correction.tier;

    std::unordered_map<std::string, int> nameUses;
    std::unordered_map<std::string, int> aliasUses;
    for (FoundSwitch& device : found.switches) {
        ++nameUses[device.name];
        device.aliases.push_back(device.name);
        sortUnique(device.aliases);
        for (const std::string& alias : device.aliases)
            ++aliasUses[alias];
    }

    std::vector<NamedSwitch> named;
    std::size_t byIdentity = 0;
    for (const FoundSwitchId id : found.switches.ids()) {
        const FoundSwitch& device = found.switches[id];
        std::string name = device.name.empty() ? "switch" : device.name;
        if (!device.identity.empty() && (device.name.empty() || nameUses[device.name] > 1)) {
            name += '-' + device.identity;
            ++byIdentity;
        }
        named.push_back({{.name = name, .aliases = device.aliases}, id, std::move(facts[id])});
    }
    std::ranges::sort(named, {}, [&](const NamedSwitch& one) {
        return std::tie(one.device.name, found.switches[one.found].identity);
    });
    for (NamedSwitch& one : named) {
        one.device.name = names.claim(one.device.name);
        const auto corrected = tiers.find(one.device.name);
        one.device.statedTier = corrected != tiers.end() ? corrected->second : one.facts.tier;
        std::erase_if(one.device.aliases, [&](const std::string& alias) {
            return alias.empty() || alias == one.device.name || aliasUses[alias] > 1;
        });
    }
    std::ranges::sort(named, naturalLess, [](const NamedSwitch& one) -> std::string_view { return one.device.name; });
    if (byIdentity > 0)
        found.report(Diagnostic::Level::Note,
                     Message("a switch without a name of its own is named by its GUID (%1 in all)", byIdentity));
    return named;
}

} // namespace faultmap
