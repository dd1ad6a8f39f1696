#pragma once

#include "model/formats/refresh/refreshed_cables.h"

namespace faultmap::refresh {

/// The hardware that the file is to describe. Feeds, racks, host types and storage keep the ids that they had.
struct RefreshedHardware {
    Cluster cluster; ///< Without workloads, risk groups and ids.
    IdVector<HostId, Origin<HostId>> hosts;
    IdVector<SwitchId, Origin<SwitchId>> switches;
    IdVector<CableId, Origin<CableId>> cables;
    std::set<CableId> missing;
    /// The hosts, NICs, switches and cables here, by what they are in the base and in the new files.
    std::unordered_map<Part, Part> ofBase;
    std::unordered_map<Part, Part> ofFound;
};

RefreshedHardware refreshedHardware(const EditedFile& file, const Survey& survey, const Discoveries& files,
                                    Report& report);

} // namespace faultmap::refresh
