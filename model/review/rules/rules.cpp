#include "model/review/rules/rules.h"

#include "model/cluster/algorithms.h"
#include "model/review/rules/inquiry.h"

#include <tuple>

namespace faultmap {
namespace {

/// Beyond this many rows of one rule, the mistake is taken to be one of habit, and those that are alike are folded.
constexpr std::size_t mostRowsOfRule = 50;

void absorbViolation(Violation& into, const Violation& other)
{
    into.parts.insert(into.parts.end(), other.parts.begin(), other.parts.end());
    into.workloads.insert(into.workloads.end(), other.workloads.begin(), other.workloads.end());
    into.subjects.insert(into.subjects.end(), other.subjects.begin(), other.subjects.end());
}

/// The first of each row keeps its place and its scenario.
std::vector<rules::Offence> foldedByRow(std::vector<rules::Offence> offences, bool addCounts)
{
    std::map<std::tuple<Rule, std::size_t, std::optional<std::size_t>, Breach>, std::size_t> places;
    std::vector<rules::Offence> rows;
    for (rules::Offence& offence : offences) {
        const Violation& one = offence.violation;
        const auto [place, isNew] = places.try_emplace({one.rule, offence.row, one.waiver, one.breach}, rows.size());
        if (isNew) {
            rows.push_back(std::move(offence));
            continue;
        }
        Violation& row = rows[place->second].violation;
        absorbViolation(row, one);
        row.count += addCounts ? one.count : 0;
    }
    return rows;
}

std::vector<rules::Offence> foldedOffences(std::vector<rules::Offence> offences)
{
    std::vector<rules::Offence> rows = foldedByRow(std::move(offences), false);
    std::map<Rule, std::size_t> rowsOfRule;
    for (const rules::Offence& row : rows)
        ++rowsOfRule[row.violation.rule];
    for (rules::Offence& row : rows)
        if (rowsOfRule[row.violation.rule] > mostRowsOfRule)
            row.row = 0;
    return foldedByRow(std::move(rows), true);
}

RuleCheck concludeInquiry(rules::Inquiry inquiry, std::span<const Rule> applied)
{
    RuleCheck check{.unchecked = std::move(inquiry.unchecked)};
    check.idleWaivers = rules::applyWaivers(inquiry.cluster, inquiry.offences);
    std::vector<rules::Offence> rows = foldedOffences(std::move(inquiry.offences));
    std::vector<std::tuple<bool, Rule, std::size_t>> order;
    order.reserve(rows.size());
    for (const rules::Offence& row : rows)
        order.emplace_back(row.violation.severity() != RuleSeverity::Error, row.violation.rule, order.size());
    std::sort(order.begin(), order.end());

    std::vector<Rule> notPassed;
    for (const auto& [isMild, rule, place] : order) {
        Violation& violation = rows[place].violation;
        sortUnique(violation.parts);
        sortUnique(violation.workloads);
        sortUnique(violation.subjects);
        notPassed.push_back(rule);
        (violation.waiver ? check.waived : check.violations).push_back(std::move(violation));
    }
    std::stable_sort(check.unchecked.begin(), check.unchecked.end(),
                     [](const UncheckedRule& a, const UncheckedRule& b) { return a.rule < b.rule; });
    for (const UncheckedRule& unchecked : check.unchecked)
        notPassed.push_back(unchecked.rule);
    for (const Rule rule : applied)
        if (!contains(notPassed, rule))
            check.passed.push_back(rule);
    return check;
}

} // namespace

RuleSeverity severityOf(Rule rule)
{
    constexpr std::array errors{Rule::RailsOnOneLeaf,      Rule::ReplicasInOneRack, Rule::SharedQueue,
                                Rule::OneCheckpointEgress, Rule::OneKvShard,        Rule::CriticalSharePriority,
                                Rule::SlowConvergence};
    return contains(errors, rule) ? RuleSeverity::Error : RuleSeverity::Warning;
}

std::size_t RuleCheck::count(RuleSeverity severity) const
{
    std::size_t sum = 0;
    for (const Violation& violation : violations)
        sum += violation.severity() == severity ? violation.count : 0;
    return sum;
}

std::size_t RuleCheck::count(Rule rule) const
{
    std::size_t sum = 0;
    for (const Violation& violation : violations)
        sum += violation.rule == rule ? violation.count : 0;
    return sum;
}

RuleCheck checkRules(const Cluster& cluster)
{
    rules::Inquiry inquiry{cluster};
    for (const auto apply :
         {rules::checkJobPlacement, rules::checkJobSettings, rules::checkPoolRacks, rules::checkPoolSettings,
          rules::checkQosClasses, rules::checkQosSettings, rules::checkFeeds, rules::checkRails, rules::checkCables})
        apply(inquiry);
    std::array<Rule, ruleKeys.size()> all{};
    for (std::size_t place = 0; place < all.size(); ++place)
        all[place] = static_cast<Rule>(place);
    return concludeInquiry(std::move(inquiry), all);
}

RuleCheck checkWorkloadRules(const Cluster& cluster)
{
    rules::Inquiry inquiry{cluster};
    rules::checkJobPlacement(inquiry);
    rules::checkPoolRacks(inquiry);
    constexpr std::array applied{Rule::RailsOnOneLeaf, Rule::ReplicasInOneRack, Rule::TpCrossesNvlink,
                                 Rule::ExpertsSpanGroups};
    RuleCheck check = concludeInquiry(std::move(inquiry), applied);
    check.idleWaivers.clear();
    return check;
}

} // namespace faultmap
