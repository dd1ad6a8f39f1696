#include "model/health/checks.h"

namespace faultmap {

Judgements checkGpuXid(const CheckContext&)
{
    return {};
}

Judgements checkNvlinkErrors(const CheckContext&)
{
    return {};
}

} // namespace faultmap
