#include "model/formats/registry.h"

namespace faultmap {

Format sonicConfigFormat()
{
    return {.recognises = [](std::string_view) { return false; }};
}

} // namespace faultmap
