#include "model/formats/registry.h"

namespace faultmap {

Format sonicLldpTableFormat()
{
    return {.recognises = [](std::string_view) { return false; }};
}

} // namespace faultmap
