#include "model/formats/registry.h"

namespace faultmap {

Format lldpJsonFormat()
{
    return {.recognises = [](std::string_view) { return false; }};
}

} // namespace faultmap
