#pragma once

#include "model/formats/discovery/discovery.h"

namespace faultmap {

using KnownId = Id<struct KnownDeviceTag>;

/// A device with a name, and all that the files say of it.
struct KnownDevice : NamedDevice {
    FoundSwitchId asSwitch; ///< Once it is among the fabric's switches.
    bool inSubnet = false;  ///< A dump with GUIDs has it, which settles its role.
    bool cabled = false;    ///< It has a cable of any kind.
    int gpusInUse = 0;      ///< As many as workloads are seen to hold.
};

/// Finds a device under any of its names: in any case, with or without its domain, or by an alias or a GUID.
class KnownDevices {
public:
    /// Also gives each of `fabric`'s hosts its one name, and reports there what the files disagree on.
    KnownDevices(std::span<const Discovery> files, Discovery& fabric);

    /// None if no file has such a device.
    KnownId find(std::string_view name) const;
    KnownId findOrAdd(const std::string& name);

    KnownDevice& operator[](KnownId id) { return m_devices[id]; }
    const KnownDevice& operator[](KnownId id) const { return m_devices[id]; }
    IdRange<KnownId> ids() const { return m_devices.ids(); }
    std::size_t size() const { return m_devices.size(); }

private:
    void joinSpellings(std::span<const Discovery> files, const Discovery& fabric);
    void adoptSubnets(Discovery& fabric);
    void gatherFacts(std::span<const Discovery> files, Discovery& fabric);

    IdVector<KnownId, KnownDevice> m_devices;
    std::unordered_map<std::string, KnownId> m_byName;      ///< In lower case.
    std::unordered_map<std::string, KnownId> m_byShortName; ///< None where several devices have it.
};

/// The name up to its domain. An IP address has none.
std::string_view shortDeviceName(std::string_view name);

/// `FILE:LINE`, or the file alone.
std::string spellPlace(const SourceLocation& where);

} // namespace faultmap
