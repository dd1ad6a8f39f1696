#include "model/formats/registry.h"

namespace faultmap {

Format lldpKeyValueFormat()
{
    return {.recognises = [](std::string_view) { return false; }};
}

} // namespace faultmap
