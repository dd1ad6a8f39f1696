#include "model/formats/registry.h"

namespace faultmap {

Format slurmJsonFormat()
{
    return {.recognises = [](std::string_view) { return false; }};
}

} // namespace faultmap
