#include "model/health/checks.h"

namespace faultmap {

Judgements checkGpuEcc(const CheckContext&)
{
    return {};
}

Judgements checkGpuLost(const CheckContext&)
{
    return {};
}

Judgements checkPcieDowngraded(const CheckContext&)
{
    return {};
}

Judgements checkHostDown(const CheckContext&)
{
    return {};
}

} // namespace faultmap
