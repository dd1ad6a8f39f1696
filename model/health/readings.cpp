#include "model/health/readings.h"

namespace faultmap {

std::string Device::label() const
{
    if (kind == DeviceKind::Gpu)
        return index ? "gpu" + std::to_string(*index) : !pci.empty() ? pci : uniqueId;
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

DeviceId Readings::idOf(const Device& device)
{
    const auto [entry, isNew] = m_deviceIds.try_emplace(device);
    if (isNew)
        entry->second = devices.add(device);
    return entry->second;
}

} // namespace faultmap
