#include "model/health/checks.h"

namespace faultmap {

Judgements checkBusbwLow(const CheckContext&)
{
    return {};
}

Judgements checkStepJitter(const CheckContext&)
{
    return {};
}

Judgements checkStraggler(const CheckContext&)
{
    return {};
}

} // namespace faultmap
