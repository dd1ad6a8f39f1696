#include "model/wording/findings/finding_wording.h"

namespace faultmap {

Sentence collectiveFinding(const FindingToTell& told)
{
    return told.subject;
}

} // namespace faultmap
