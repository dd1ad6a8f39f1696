#pragma once

#include "model/formats/discovery/discovery.h"

#include <span>

namespace faultmap {

struct ListedHosts {
    std::string hostlist;
    int line = 0;
};

/// Reports an error if the lists name more different hosts than can be imported. No device need be made to know it.
bool checkHostCount(std::span<const ListedHosts> lists, Discovery& found);

} // namespace faultmap
