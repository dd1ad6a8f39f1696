#pragma once

#include "model/review/rules/rules.h"
#include "model/wording/sentence.h"

namespace faultmap {

/// A violation in words: the one source for the panel, the terminal, JSON and the report.
struct ViolationStory {
    QString rule;     ///< Its key, never translated.
    QString title;    ///< "Replicas in one rack"
    QString severity; ///< "error", "warning", "waived"
    Sentence message;
    Sentence cost;
    Sentence fix;
    QString waiverReason; ///< Empty unless it is waived.
};

ViolationStory tellViolation(const Cluster& cluster, const Violation& violation);
/// The story's message alone, for a row of a table.
Sentence tellBreach(const Cluster& cluster, const Violation& violation);

QString titleOf(Rule rule);
QString termFor(RuleSeverity severity);

/// "2 errors and 3 warnings; 1 waived; 5 of 18 rules not checked, or not in full". Never calm about what is unknown.
QString tellRulesHeadline(const RuleCheck& check);

/// Why it was not applied.
Sentence tellUnchecked(const Cluster& cluster, const UncheckedRule& unchecked);
/// The same for all, with the rules that share a reason in one sentence that names them.
std::vector<Sentence> tellUnchecked(const Cluster& cluster, const RuleCheck& check);
/// A warning for each waiver that matches nothing.
std::vector<Sentence> tellIdleWaivers(const Cluster& cluster, const RuleCheck& check);

} // namespace faultmap
