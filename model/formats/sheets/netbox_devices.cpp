#include "model/formats/registry.h"

namespace faultmap {

Format netboxDevicesFormat()
{
    return {.recognises = [](std::string_view) { return false; }};
}

} // namespace faultmap
