#include "model/formats/registry.h"

namespace faultmap {

Format slurmTopologyFormat()
{
    return {.recognises = [](std::string_view) { return false; }};
}

} // namespace faultmap
