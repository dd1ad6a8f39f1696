#include "model/health/checks.h"

namespace faultmap {

Judgements checkDiscards(const CheckContext&)
{
    return {};
}

Judgements checkPfcPause(const CheckContext&)
{
    return {};
}

Judgements checkEcnMarks(const CheckContext&)
{
    return {};
}

Judgements checkQueueDepth(const CheckContext&)
{
    return {};
}

Judgements checkEcmpImbalance(const CheckContext&)
{
    return {};
}

} // namespace faultmap
