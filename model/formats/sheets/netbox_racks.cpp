#include "model/formats/registry.h"

namespace faultmap {

Format netboxRacksFormat()
{
    return {.recognises = [](std::string_view) { return false; }};
}

} // namespace faultmap
