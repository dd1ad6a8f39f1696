#include "model/formats/registry.h"

namespace faultmap {

Format ncclTopologyFormat()
{
    return {.recognises = [](std::string_view) { return false; }};
}

} // namespace faultmap
