#pragma once

#include "model/health/subjects.h"

namespace faultmap {

struct CheckContext {
    const Cluster* cluster = nullptr; ///< Null for subjects that are no part of one.
    const Readings& readings;
    const Thresholds& thresholds;
    std::span<const Subject> subjects;
};

/// An optional Finding that is small while it is empty, as nearly all are.
class RareFinding {
public:
    RareFinding() = default;
    RareFinding(std::nullopt_t) {}
    RareFinding(Finding finding) { m_finding.push_back(std::move(finding)); }
    RareFinding(std::optional<Finding> finding)
    {
        if (finding)
            m_finding.push_back(std::move(*finding));
    }

    explicit operator bool() const { return !m_finding.empty(); }
    Finding& operator*() { return m_finding.front(); }
    const Finding& operator*() const { return m_finding.front(); }
    Finding* operator->() { return m_finding.data(); }
    const Finding* operator->() const { return m_finding.data(); }

private:
    std::vector<Finding> m_finding;
};

/// One check's word on one subject. A subject that it has no evidence for gets none; one with several findings,
/// several.
struct Judgement {
    const Subject* subject = nullptr;
    RareFinding finding; ///< None if all is well.
};
using Judgements = std::vector<Judgement>;

/// A finding that rests on this sample. Its check is filled in by whoever ran it.
Finding findingFrom(const CheckContext& context, const Subject& subject, const Sample& sample, Symptom symptom,
                    Condition severity);

/// The same, resting on an event.
Finding findingFrom(const CheckContext& context, const Subject& subject, const Event& event, Symptom symptom,
                    Condition severity);

/// None if no reading tells.
std::optional<bool> isGpuBusy(const Subject& gpu, const Thresholds& thresholds);

Judgements checkGpuTemperature(const CheckContext& context);
Judgements checkGpuThrottled(const CheckContext& context);
Judgements checkLinkDown(const CheckContext& context);
Judgements checkLinkSlow(const CheckContext& context);
Judgements checkGpuXid(const CheckContext& context);
Judgements checkGpuEcc(const CheckContext& context);
Judgements checkGpuLost(const CheckContext& context);
Judgements checkPcieDowngraded(const CheckContext& context);
Judgements checkNvlinkErrors(const CheckContext& context);
Judgements checkHostDown(const CheckContext& context);
Judgements checkLinkFlap(const CheckContext& context);
Judgements checkSymbolErrors(const CheckContext& context);
Judgements checkFecTrend(const CheckContext& context);
Judgements checkOpticalPower(const CheckContext& context);
Judgements checkDiscards(const CheckContext& context);
Judgements checkPfcPause(const CheckContext& context);
Judgements checkEcnMarks(const CheckContext& context);
Judgements checkQueueDepth(const CheckContext& context);
Judgements checkEcmpImbalance(const CheckContext& context);
Judgements checkBusbwLow(const CheckContext& context);
Judgements checkStepJitter(const CheckContext& context);
Judgements checkStraggler(const CheckContext& context);
Judgements checkCollectiveFailed(const CheckContext& context);
Judgements checkTtftHigh(const CheckContext& context);
Judgements checkKvCacheFull(const CheckContext& context);

Judgements runCheck(Check check, const CheckContext& context);

/// Whether the subject has a sample of something that this check looks at, rather than only a log's events.
bool hasSamplesFor(Check check, const Subject& subject);

/// The subject's readings that look bad although no check judges them.
std::vector<Alarm> alarmsOf(const Readings& readings, const Subject& subject);

} // namespace faultmap
