#include "model/formats/registry.h"

namespace faultmap {

Format iblinkinfoFormat()
{
    return {.recognises = [](std::string_view) { return false; }};
}

} // namespace faultmap
