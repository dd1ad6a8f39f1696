#include "model/formats/registry.h"

namespace faultmap {

Format dotFormat()
{
    return {.recognises = [](std::string_view) { return false; }};
}

} // namespace faultmap
