#pragma once

#include "model/formats/refresh/survey.h"

namespace faultmap::refresh {

/// Where a part of the refreshed cluster stands in the file.
template <class IdType>
struct Origin {
    IdType old;    ///< The base's part that it is; none if it is new.
    IdType beside; ///< The base's part in whose entry it belongs; none for the end of the list.
};

/// The refreshed cluster's switch, NIC or egress for one of another cluster; none if it has no such device.
using DeviceTranslation = std::function<Part(Part)>;

struct RefreshedCable {
    Cable cable;
    Origin<CableId> origin;
    CableId found;
    bool missing = false;
};

/// In the order in which the file will have them.
std::vector<RefreshedCable> refreshedCables(const EditedFile& file, const Survey& survey,
                                            const std::set<Part>& referredTo, const DeviceTranslation& ofBase,
                                            const DeviceTranslation& ofFound, Report& report);

} // namespace faultmap::refresh
