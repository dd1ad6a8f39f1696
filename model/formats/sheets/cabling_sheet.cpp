#include "model/formats/registry.h"

namespace faultmap {

Format cablingSheetFormat()
{
    return {.recognises = [](std::string_view) { return false; }};
}

} // namespace faultmap
