#include "model/formats/registry.h"

namespace faultmap {

Format sinfoFormat()
{
    return {.recognises = [](std::string_view) { return false; }};
}

} // namespace faultmap
