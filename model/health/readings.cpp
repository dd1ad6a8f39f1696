#include "model/health/readings.h"

#include <algorithm>

namespace faultmap {

std::string Device::label() const
{
    if (kind == DeviceKind::Gpu)
        return index ? "gpu" + std::to_string(*index) : !pci.empty() ? pci : uniqueId;
    if (kind == DeviceKind::Rank)
        return "rank " + std::to_string(index.value_or(0));
    if (kind == DeviceKind::NvSwitch && name.empty())
        return pci;
    if (kind == DeviceKind::SwitchPort || kind == DeviceKind::FabricPort) {
        const std::string owner = !hosts.empty()            ? name
                                  : lid && uniqueId.empty() ? "lid " + std::to_string(*lid)
                                                            : uniqueId;
        return owner.empty() || port.empty() ? owner + port : owner + ':' + port;
    }
    return port.empty() || port == "1" ? name : name + ':' + port;
}

std::string Device::fullLabel() const
{
    const std::string own = label();
    return hosts.empty() || own.empty() ? host() + own : host() + '/' + own;
}

bool Device::isVirtual() const
{
    constexpr std::array prefixes{"br-",   "cali",   "cilium", "cni",   "docker",    "dummy", "flannel",
                                  "genev", "ip6tnl", "kube-",  "lxc",   "nodelocal", "ovs",   "tap",
                                  "tun",   "veth",   "virbr",  "vxlan", "wg"};
    return kind == DeviceKind::Interface && (name == "lo" || std::ranges::any_of(prefixes, [&](const char* prefix) {
                                                 return name.starts_with(prefix);
                                             }));
}

std::string_view keyOf(Event::Kind kind)
{
    constexpr std::array keys{"xid",        "sxid",          "rank_started", "watchdog_timeout",
                              "rank_error", "network_error", "port_event",   "host_trouble"};
    static_assert(keys.size() == static_cast<std::size_t>(Event::Kind::HostTrouble) + 1);
    return keys[static_cast<std::size_t>(kind)];
}

DeviceId Readings::idOf(const Device& device)
{
    auto hash = static_cast<std::size_t>(device.index.value_or(0)) + static_cast<std::size_t>(device.lid.value_or(0));
    const auto mix = [&](const std::string& text) { hash = hash * 1'000'003 + std::hash<std::string>()(text); };
    std::ranges::for_each(device.hosts, mix);
    for (const std::string* text : {&device.hostFile, &device.name, &device.port, &device.pci, &device.uniqueId})
        mix(*text);
    for (auto [entry, end] = m_devicesByHash.equal_range(hash); entry != end; ++entry) {
        if (devices[entry->second] == device)
            return entry->second;
    }
    return m_devicesByHash.emplace(hash, devices.add(device))->second;
}

} // namespace faultmap
