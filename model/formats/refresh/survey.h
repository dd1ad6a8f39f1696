#pragma once

#include "model/formats/importing.h"
#include "model/formats/refresh/edited_file.h"
#include "model/review/cabling_diff.h"

namespace faultmap::refresh {

/// Given to the cables whose files have no speed, so that an assumed speed never replaces a written one.
inline constexpr Speed unstatedSpeed = Speed::fromBitsPerSecond(1);

/// The new files, laid beside the cluster that is being refreshed.
struct Survey {
    Cluster found; ///< Empty if they describe no hardware.
    CablingDiff diff;
    bool givesCabling = false;
    /// The base's cables that the files would show if they were there, and do not.
    std::set<CableId> gone;
    /// The found cables that are a storage system's in the base, where a dump sees a host.
    std::set<CableId> ofStorage;
};

std::string_view formatKeyOf(const Discoveries& files, const Discovery& found);

/// Whether the files tell of cables, real or a scheduler's.
bool showsCabling(std::span<const Discovery> found);

Survey surveyOf(const Cluster& base, Cluster found, const Discoveries& files, Report& report);

/// The parts that jobs, services, spares, risk groups and scenarios name, with the hosts and switches that they need.
std::set<Part> partsReferredTo(const Cluster& cluster);

} // namespace faultmap::refresh
