#include "model/formats/registry.h"

namespace faultmap {

Format scontrolFormat()
{
    return {.recognises = [](std::string_view) { return false; }};
}

} // namespace faultmap
