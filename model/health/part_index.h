#pragma once

#include "model/cluster/cluster.h"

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

    /// The one GPU or NIC with this UUID or GUID, if only one has it.
    Part withUniqueId(std::string_view id) const;
    /// The host's GPU or NIC at this PCI address.
    Part atPci(HostId host, std::string_view address) const;
    /// Whether the cluster file gives this GPU a PCI address.
    bool knowsPciOf(GpuId gpu) const { return m_gpuHasPci[gpu]; }
    /// By name, or else by alias.
    NicId nicNamed(HostId host, std::string_view name) const;

private:
    void addHostName(std::string_view name, HostId host);
    void addPci(Part part, std::string_view address);
    HostLookup hostInWords(const std::string& words) const;

    const Cluster& m_cluster;
    // In these, a key that several parts share leads to none.
    std::unordered_map<std::string, HostId> m_hostsByFullName;
    std::unordered_map<std::string, HostId> m_hostsByShortName;
    std::unordered_map<std::string, Part> m_byUniqueId;

    std::map<std::pair<HostId, std::string>, Part> m_byOwnPci;
    IdVector<HostTypeId, std::map<std::string, Part>> m_byTypePci; ///< A part's index is its place in the host.
    IdVector<GpuId, bool> m_gpuHasPci;
};

} // namespace faultmap
