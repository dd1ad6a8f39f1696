#include "model/formats/registry.h"

namespace faultmap {

Format ncclLogFormat()
{
    return {.recognises = [](std::string_view) { return false; }};
}

} // namespace faultmap
