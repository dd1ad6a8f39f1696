#include "model/formats/registry.h"

namespace faultmap {

Format containerlabFormat()
{
    return {.recognises = [](std::string_view) { return false; }};
}

} // namespace faultmap
