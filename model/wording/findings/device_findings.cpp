#include "model/wording/findings/finding_wording.h"

namespace faultmap {

Sentence deviceFinding(const FindingToTell& told)
{
    return told.subject;
}

} // namespace faultmap
