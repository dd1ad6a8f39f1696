#include "model/formats/registry.h"

namespace faultmap {

Format slurmTopologyYamlFormat()
{
    return {.recognises = [](std::string_view) { return false; }};
}

} // namespace faultmap
