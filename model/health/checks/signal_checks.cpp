#include "model/health/checks.h"

namespace faultmap {

Judgements checkLinkFlap(const CheckContext&)
{
    return {};
}

Judgements checkSymbolErrors(const CheckContext&)
{
    return {};
}

Judgements checkFecTrend(const CheckContext&)
{
    return {};
}

Judgements checkOpticalPower(const CheckContext&)
{
    return {};
}

} // namespace faultmap
