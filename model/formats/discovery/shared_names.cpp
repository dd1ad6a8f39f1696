#include "model/formats/discovery/shared_names.h"

#include "model/cluster/names.h"
#include "model/formats/discovery/unique_names.h"

#include <set>

namespace faultmap {
namespace {

/// Every site and location in which a rack of some name stands.
class RackNamesakes {
public:
    void add(const std::string& rack, const RackSite& where)
    {
        if (rack.empty() || (where.site.empty() && where.location.empty()))
            return;
        std::set<std::string>& locations = m_places[rack][where.site];
        if (!where.location.empty())
            locations.insert(where.location);
    }

    /// Empty if it could be any of several racks.
    std::string fullName(const std::string& rack, const RackSite& where) const
    {
        const auto places = m_places.find(rack);
        if (places == m_places.end())
            return rack;
        const auto& sites = places->second;
        const bool severalSites = sites.size() - sites.count("") > 1;
        if (severalSites && where.site.empty())
            return {};
        std::set<std::string> locations;
        for (const auto& [site, own] : sites)
            if (!severalSites || site == where.site)
                locations.insert(own.begin(), own.end());
        if (locations.size() > 1 && where.location.empty())
            return {};
        return (severalSites ? where.site + '-' : "") + (locations.size() > 1 ? where.location + '-' : "") + rack;
    }

private:
    std::map<std::string, std::map<std::string, std::set<std::string>>> m_places;
};

std::vector<Diagnostic> keepRacksApart(std::span<Discovery> found)
{
    std::vector<Diagnostic> said;
    RackNamesakes namesakes;
    for (const Discovery& file : found) {
        for (const NamedDevice& device : file.devices)
            namesakes.add(device.rack, device.rackSite);
        for (const FoundRack& rack : file.racks)
            namesakes.add(rack.name, rack.rackSite);
    }
    for (Discovery& file : found) {
        std::set<std::string> renamed;
        std::set<std::string> unclear;
        const auto settle = [&](std::string& rack, RackSite& where) {
            const std::string full = namesakes.fullName(rack, std::exchange(where, {}));
            if (full != rack)
                (full.empty() ? unclear : renamed).insert(rack);
            rack = full;
        };
        for (NamedDevice& device : file.devices)
            settle(device.rack, device.rackSite);
        for (FoundRack& rack : file.racks)
            settle(rack.name, rack.rackSite);
        std::erase_if(file.racks, [](const FoundRack& rack) { return rack.name.empty(); });

        if (!renamed.empty())
            said.push_back(
                {Diagnostic::Level::Note,
                 {file.path},
                 Message("racks in different places share a name (%1), so each has its site or location put in "
                         "front of it",
                         briefList({renamed.begin(), renamed.end()}))});
        if (!unclear.empty())
            said.push_back({Diagnostic::Level::Warning,
                            {file.path},
                            Message("racks in different places share a name (%1) and this file does not say which it "
                                    "means, so what it says of them is left out",
                                    briefList({unclear.begin(), unclear.end()}))});
    }
    return said;
}

void resolvePortAliases(std::span<Discovery> found)
{
    const auto keyOf = [](std::string_view device) { return lowered(device.substr(0, device.find('.'))); };
    std::map<std::string, const NamedDevice*> withAliases;
    for (const Discovery& file : found)
        for (const NamedDevice& device : file.devices)
            if (!device.portsByAlias.empty())
                withAliases.emplace(keyOf(device.name), &device);
    if (withAliases.empty())
        return;
    for (Discovery& file : found)
        for (NamedCable& cable : file.namedCables)
            for (NamedPort* end : {&cable.a, &cable.b})
                if (const auto device = withAliases.find(keyOf(end->device)); device != withAliases.end()) {
                    const auto& ports = device->second->portsByAlias;
                    if (const auto port = ports.find(end->port); port != ports.end())
                        end->port = port->second;
                }
}

} // namespace

std::vector<Diagnostic> settleSharedNames(std::span<Discovery> found)
{
    resolvePortAliases(found);
    return keepRacksApart(found);
}

} // namespace faultmap
