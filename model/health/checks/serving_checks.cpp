#include "model/health/checks.h"

namespace faultmap {

Judgements checkTtftHigh(const CheckContext&)
{
    return {};
}

Judgements checkKvCacheFull(const CheckContext&)
{
    return {};
}

} // namespace faultmap
