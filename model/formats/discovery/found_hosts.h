#pragma once

#include "model/formats/discovery/known_devices.h"
#include "model/formats/discovery/unique_names.h"

namespace faultmap {

/// A NIC that a host has, or should have.
struct HostSlot {
    std::string key;      ///< The same on all hosts for the same NIC, however they spell it.
    std::string adapter;  ///< The key without the port.
    std::string spelling; ///< What this host calls it.
    std::string hcaName;  ///< Its `HCA-n` name, if it was found under one.
    FoundNicId found;     ///< None if only the host's peers have it.
    NicRole role = NicRole::Compute;
};

/// A view of a machine's inside, and the file that it is from.
struct InsideSource {
    const HostInside* inside = nullptr;
    const Discovery* file = nullptr;
    bool own = false; ///< It is of this very host, and not only of one like it.
};

struct FoundHost {
    std::string name;
    std::string original;           ///< Empty for an unidentified adapter.
    std::vector<HostSlot> nics;     ///< Those for compute, in natural order of their keys.
    std::vector<HostSlot> sideNics; ///< The others, likewise.
    KnownDevice facts;
    int gpus = 0;
    bool gpusGuessed = true;
    std::string typeName; ///< The user's.
    std::vector<InsideSource> insides;
};

inline constexpr int mostGpusPerImportedHost = 1024;

/// The known hosts and those that the adapters belong to, in natural order.
std::vector<FoundHost> gatherHosts(Discovery& found, const IdVector<FoundNicId, NicRole>& roles,
                                   const KnownDevices& known, UniqueNames& names);

/// Gives a host the adapters that similar hosts have and it lacks: a dump shows only links that are up.
void addMissingAdapters(std::vector<FoundHost>& hosts, Discovery& found);

/// Sets each host's GPUs: as the user says, as a file says, or else by a guess.
void countGpus(std::vector<FoundHost>& hosts, std::span<const Discovery> files, const KnownDevices& known,
               const ImportOptions& options, Discovery& found);

/// Decides which hosts have GPUs, and how many, where nothing says so.
void guessGpus(std::vector<FoundHost>& hosts, std::optional<int> gpusPerHost);

} // namespace faultmap
