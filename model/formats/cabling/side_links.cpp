#include "model/formats/cabling/side_links.h"

#include "model/cluster/names.h"
#include "model/formats/discovery/name_hints.h"

#include <map>
#include <set>

namespace faultmap {
namespace {

struct CabledDevice {
    NamedDevice* device = nullptr;
    std::optional<Tier> tier; ///< Stated, or suggested by its name.
    bool hasFrontPanel = false;
    bool hasHostPorts = false;
    bool hasLaterEth = false; ///< `eth1` or above.
    std::set<std::string_view> neighbours;

    void seePort(const std::string& port)
    {
        const DeviceRole owner = roleByPort(port);
        hasFrontPanel = hasFrontPanel || owner == DeviceRole::Switch;
        hasHostPorts = hasHostPorts || owner == DeviceRole::Host;
        hasLaterEth = hasLaterEth || (port.starts_with("eth") && port.size() > 3 && isDigit(port[3]) && port != "eth0");
    }

    bool isManagedThrough(const std::string& port) const
    {
        const bool isSwitch = device->role == DeviceRole::Switch || (device->role == DeviceRole::Unknown && tier);
        return isManagementPort(port, DeviceRole::Unknown) ||
               (port == "eth0" && isSwitch && (hasFrontPanel || !hasLaterEth));
    }
};

class SideLinkMarker {
public:
    explicit SideLinkMarker(Discovery& found) : m_found(found)
    {
        for (NamedDevice& device : found.devices)
            m_devices[device.name].device = &device;
        for (const NamedCable& cable : found.namedCables) {
            at(cable.a).seePort(cable.a.port);
            at(cable.b).seePort(cable.b.port);
        }
        for (auto& [name, cabled] : m_devices) {
            NamedDevice& device = *cabled.device;
            if (device.role == DeviceRole::Unknown && cabled.hasFrontPanel != cabled.hasHostPorts)
                device.role = cabled.hasFrontPanel ? DeviceRole::Switch : DeviceRole::Host;
            cabled.tier = device.tier || device.role == DeviceRole::Host ? device.tier : tierByName(name);
        }
    }

    void markManagement()
    {
        // What a management port is plugged into is the management network, unless it is known to be more.
        for (const NamedCable& cable : m_found.namedCables)
            for (const auto& [own, far] : {std::pair(&cable.a, &cable.b), std::pair(&cable.b, &cable.a)})
                if (at(*own).device->role == DeviceRole::Switch && at(*own).isManagedThrough(own->port) &&
                    !at(*far).tier && at(*far).device->role == DeviceRole::Switch &&
                    !at(*far).isManagedThrough(far->port))
                    at(*far).tier = Tier::Management;
        for (auto& [name, cabled] : m_devices)
            if (cabled.tier == Tier::Management)
                cabled.device->tier = Tier::Management;

        const auto manages = [this](const NamedPort& end) {
            return at(end).tier == Tier::Management || at(end).isManagedThrough(end.port);
        };
        mark([&](const NamedCable& cable) { return manages(cable.a) || manages(cable.b); },
             [](std::size_t count) {
                 return Message("this is taken for a management link, which carries no job traffic (%1 in all)", count);
             });
    }

    void markLoopbacks()
    {
        mark([](const NamedCable& cable) { return cable.a.device == cable.b.device; },
             [](std::size_t count) {
                 return Message("this cable joins a device to itself, and carries no job traffic (%1 in all)", count);
             });
    }

    void markPeerLinks(CablingExtent extent)
    {
        const auto withinTier = [this](const NamedCable& cable) {
            return at(cable.a).tier && at(cable.a).tier == at(cable.b).tier;
        };
        for (const NamedCable& cable : m_found.namedCables) {
            if (cable.transit && !withinTier(cable)) {
                at(cable.a).neighbours.insert(cable.b.device);
                at(cable.b).neighbours.insert(cable.a.device);
            }
        }
        // Where nothing else joins two switches, as in a ring of leaves, the link between them is the fabric.
        const auto joinedOtherwise = [&](const NamedCable& cable) {
            return extent == CablingExtent::OneDevice ||
                   std::ranges::any_of(at(cable.a).neighbours,
                                       [&](std::string_view name) { return at(cable.b).neighbours.contains(name); });
        };
        mark([&](const NamedCable& cable) { return withinTier(cable) && joinedOtherwise(cable); },
             [](std::size_t count) {
                 return Message("this is taken for a peer link between switches of one tier, which carries no job "
                                "traffic (%1 in all)",
                                count);
             });
    }

private:
    CabledDevice& at(const NamedPort& end) { return m_devices.at(end.device); }

    template <class Test, class Describe>
    void mark(Test isSideLink, Describe describe)
    {
        std::vector<int> lines;
        for (NamedCable& cable : m_found.namedCables) {
            if (cable.transit && isSideLink(cable)) {
                cable.transit = false;
                lines.push_back(cable.line);
            }
        }
        if (!lines.empty())
            m_found.report(Diagnostic::Level::Note, describe(lines.size()), lines.front());
    }

    Discovery& m_found;
    std::map<std::string_view, CabledDevice> m_devices;
};

} // namespace

void markSideLinks(Discovery& found, CablingExtent extent)
{
    SideLinkMarker marker(found);
    marker.markLoopbacks();
    marker.markManagement();
    marker.markPeerLinks(extent);
}

} // namespace faultmap
