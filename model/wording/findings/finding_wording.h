#pragma once

#include "model/health/finding.h"
#include "model/wording/sentence.h"

/// One sentence for each finding, by the family of its check.
namespace faultmap {

struct FindingToTell {
    const Cluster* cluster = nullptr; ///< Null if the finding is about no part of one.
    const Finding& finding;
    Sentence subject; ///< Its component, or else the device as its file names it.
};

Sentence collectiveFinding(const FindingToTell& told);
Sentence congestionFinding(const FindingToTell& told);
Sentence deviceFinding(const FindingToTell& told);
Sentence servingFinding(const FindingToTell& told);
Sentence signalFinding(const FindingToTell& told);
Sentence trainingFinding(const FindingToTell& told);
Sentence xidFinding(const FindingToTell& told);
Sentence stateFinding(const FindingToTell& told);

/// For the symptoms CounterRising, CounterOld and CounterSaturated, whichever check found them.
Sentence counterFinding(const FindingToTell& told);

/// The subject, with the switch's port and the priority where a finding about a link has them.
Sentence portSubject(const FindingToTell& told);

Sentence tellFinding(const FindingToTell& plain);

} // namespace faultmap
