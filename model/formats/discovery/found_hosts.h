#pragma once

#include "model/formats/discovery/discovery.h"
#include "model/formats/discovery/unique_names.h"

namespace faultmap {

/// A NIC that a host has, or should have.
struct HostSlot {
    std::string key;      ///< The same on all hosts for the same NIC, however they spell it.
    std::string adapter;  ///< The key without the port.
    std::string spelling; ///< What this host calls it.
    std::string hcaName;  ///< Its `HCA-n` name, if it was found under one.
    FoundNicId found;     ///< None if only the host's peers have it.
};

struct FoundHost {
    std::string name;
    std::string original;       ///< Empty for an unidentified adapter.
    std::vector<HostSlot> nics; ///< In natural order of their keys.
    int gpus = 0;
};

/// The hosts that the adapters belong to, in natural order.
std::vector<FoundHost> gatherHosts(Discovery& found, UniqueNames& names);

/// Gives a host the adapters that similar hosts have and it lacks: a dump shows only links that are up.
void addMissingAdapters(std::vector<FoundHost>& hosts, Discovery& found);

/// Decides which hosts have GPUs, and how many.
void guessGpus(std::vector<FoundHost>& hosts, std::optional<int> gpusPerHost, Discovery& found);

} // namespace faultmap
