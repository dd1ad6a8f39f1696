#include "model/formats/registry.h"

namespace faultmap {

Format kubernetesFormat()
{
    return {.recognises = [](std::string_view) { return false; }};
}

} // namespace faultmap
