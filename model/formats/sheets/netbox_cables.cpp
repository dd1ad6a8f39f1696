#include "model/formats/registry.h"

namespace faultmap {

Format netboxCablesFormat()
{
    return {.recognises = [](std::string_view) { return false; }};
}

} // namespace faultmap
