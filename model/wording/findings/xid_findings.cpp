#include "model/wording/findings/finding_wording.h"

namespace faultmap {

Sentence xidFinding(const FindingToTell& told)
{
    return told.subject;
}

} // namespace faultmap
