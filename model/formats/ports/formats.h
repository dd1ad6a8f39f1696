#pragma once

#include "model/formats/format.h"

namespace faultmap {

// They share one reader, since a file may hold the output of several of these tools.
Format ethtoolFormat();
Format perfqueryFormat();
Format ibqueryerrorsFormat();
Format ibstatFormat();
Format mlxlinkFormat();
Format sonicCountersFormat();

} // namespace faultmap
