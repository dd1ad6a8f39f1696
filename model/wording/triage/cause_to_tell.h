#pragma once

#include "model/wording/triage_story.h"

/// The parts of one cause's story.
namespace faultmap {

struct CauseToTell {
    const Cluster& cluster;
    const Assessment& assessment;
    const RootCause& cause;

    /// The most telling finding.
    const Finding& first() const { return assessment.findings[cause.evidence.front()]; }
    /// Whether some of its evidence has this symptom.
    bool shows(Symptom symptom) const
    {
        return std::ranges::any_of(cause.evidence,
                                   [&](std::size_t each) { return assessment.findings[each].symptom == symptom; });
    }
    bool isHot() const
    {
        return shows(Symptom::Hot) || shows(Symptom::SoftwareThermalSlowdown) ||
               shows(Symptom::HardwareThermalSlowdown);
    }
    /// Whether the part itself is taken to have failed, rather than some of what is attached to it.
    bool isDead() const
    {
        return std::ranges::any_of(cause.faults, [&](const Fault& fault) {
            return fault.kind() == FaultKind::Fail && fault.parts == std::vector{cause.component};
        });
    }
};

Sentence causeTitle(const CauseToTell& told);
std::vector<Sentence> causeReasoning(const CauseToTell& told);
std::vector<Remedy> causeRemedies(const CauseToTell& told);
/// "8 NICs", "4 hosts and 16 cables"
QString countedByKind(std::span<const Part> parts);

/// What to collect for a step that has found nothing.
std::vector<Remedy> hangRemedies(const Cluster& cluster, const HangStep& step);

} // namespace faultmap
