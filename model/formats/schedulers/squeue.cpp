#include "model/formats/registry.h"

namespace faultmap {

Format squeueFormat()
{
    return {.recognises = [](std::string_view) { return false; }};
}

} // namespace faultmap
