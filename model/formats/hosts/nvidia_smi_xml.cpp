#include "model/formats/registry.h"

namespace faultmap {

Format nvidiaSmiXmlFormat()
{
    return {.recognises = [](std::string_view) { return false; }};
}

} // namespace faultmap
