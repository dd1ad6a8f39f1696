#pragma once

#include "model/cluster/cluster.h"
#include "model/health/identity.h"

#include <set>

namespace faultmap {

/// Finds a cluster's parts by the names that counters use.
class PartIndex {
public:
    explicit PartIndex(const Cluster& cluster);

    struct HostLookup {
        HostId host;
        bool ambiguous = false;
    };
    HostLookup hostNamed(std::string_view name) const;
    /// The host that a file's name stands for, or else the name of a folder just above it.
    HostLookup hostInPath(std::string_view path) const;

    SwitchId switchNamed(std::string_view name) const;
    SwitchId switchInPath(std::string_view path) const;
    /// Whatever the case.
    JobId jobNamed(std::string_view name) const;
    ServiceId serviceNamed(std::string_view name) const;

    /// The one GPU, NIC or switch with this UUID or GUID, if only one has it.
    Part withUniqueId(std::string_view id) const;
    Part withLid(int lid) const;
    /// The cable whose ids have `GUID:PORT`.
    CableId cableWithId(std::string_view guid, std::string_view port) const;
    /// `key` is a switchPortKey.
    CableId cableAt(SwitchId owner, const std::string& key) const;
    /// How the cluster file names this switch's ports; empty unless it names the port of every cable.
    const std::set<std::string>& portSeriesOf(SwitchId owner) const { return portsOf(owner).series; }
    /// The host's GPU or NIC at this PCI address.
    Part atPci(HostId host, std::string_view address) const;
    /// Whether the cluster file gives this GPU a PCI address.
    bool knowsPciOf(GpuId gpu) const { return m_gpuHasPci[gpu]; }
    /// By name, or else by alias.
    NicId nicNamed(HostId host, std::string_view name) const;

private:
    /// The names of all hosts, or of all switches. A lookup that finds several parts gives a Part() that is present.
    class Names {
    public:
        void add(std::string_view name, Part part);
        std::optional<Part> find(std::string_view name) const;
        std::optional<Part> inPath(std::string_view path) const;

    private:
        std::optional<Part> inWords(const std::string& words) const;

        std::unordered_map<std::string, Part> m_full;
        std::unordered_map<std::string, Part> m_short;
    };
    struct SwitchPorts {
        std::unordered_map<std::string, CableId> cables;
        std::set<std::string> series;
    };

    void addId(Part part, const std::string& id);
    const SwitchPorts& portsOf(SwitchId owner) const;

    const Cluster& m_cluster;
    Names m_hosts;
    Names m_switches;
    // In these, a key that several parts share leads to none.
    std::unordered_map<std::string, Part> m_byUniqueId;
    std::unordered_map<std::string, Part> m_byLid;
    std::unordered_map<std::string, Part> m_cablesById;
    std::unordered_map<std::string, Part> m_jobs;
    std::unordered_map<std::string, Part> m_services;
    mutable std::unordered_map<SwitchId, SwitchPorts> m_ports; ///< Filled as switches are asked about.

    std::map<std::pair<HostId, PciAddress>, Part> m_byOwnPci;
    IdVector<HostTypeId, std::map<PciAddress, Part>> m_byTypePci; ///< A part's index is its place in the host.
    IdVector<GpuId, bool> m_gpuHasPci;
};

} // namespace faultmap
