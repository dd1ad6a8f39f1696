#pragma once

#include "model/health/subjects.h"

namespace faultmap {

struct CheckContext {
    const Cluster* cluster = nullptr; ///< Null for subjects that are no part of one.
    const Readings& readings;
    const Thresholds& thresholds;
    std::span<const Subject> subjects;
};

/// One check's word on one subject. A subject that it has no evidence for gets none.
struct Judgement {
    const Subject* subject = nullptr;
    std::optional<Finding> finding; ///< None if all is well.
};
using Judgements = std::vector<Judgement>;

/// A finding that rests on this sample. Its check is filled in by whoever ran it.
Finding findingFrom(const CheckContext& context, const Subject& subject, const Sample& sample, Symptom symptom,
                    Condition severity);

Judgements checkGpuTemperature(const CheckContext& context);
Judgements checkGpuThrottled(const CheckContext& context);
Judgements checkLinkDown(const CheckContext& context);
Judgements checkLinkSlow(const CheckContext& context);

Judgements runCheck(Check check, const CheckContext& context);

/// The subject's readings that look bad although no check judges them.
std::vector<Alarm> alarmsOf(const Readings& readings, const Subject& subject);

} // namespace faultmap
