#include "model/formats/registry.h"

namespace faultmap {

Format nvidiaSmiTopoFormat()
{
    return {.recognises = [](std::string_view) { return false; }};
}

} // namespace faultmap
