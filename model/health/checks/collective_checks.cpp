#include "model/health/checks.h"

namespace faultmap {

Judgements checkCollectiveFailed(const CheckContext&)
{
    return {};
}

} // namespace faultmap
