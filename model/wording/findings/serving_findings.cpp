#include "model/wording/findings/finding_wording.h"

namespace faultmap {

Sentence servingFinding(const FindingToTell& told)
{
    return told.subject;
}

} // namespace faultmap
