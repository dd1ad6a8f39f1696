#include "model/review/design/violation_changes.h"

#include "model/cluster/references.h"

#include <algorithm>
#include <set>

namespace faultmap {
namespace {

/// The violations of one rule that are about the same parts, on one side.
struct LikeViolations {
    std::size_t open = 0;
    std::size_t waived = 0;
    const Violation* example = nullptr;
};
using ViolationsByName = std::map<std::string, std::array<LikeViolations, 2>>;

void tallyViolation(const Cluster& cluster, const Violation& violation, std::size_t side, ViolationsByName& byName)
{
    const auto add = [&](const std::string& name, std::size_t count) {
        LikeViolations& like = byName[name][side];
        (violation.waiver ? like.waived : like.open) += count;
        like.example = &violation;
    };
    if (violation.count == 1) {
        add(foldedReference(cluster, violation.subjects), 1);
    } else if (violation.count == violation.subjects.size()) {
        for (const Part subject : violation.subjects)
            add(foldedReference(cluster, std::span(&subject, 1)), 1);
    } else {
        add("*", violation.count); // Folded beyond telling them apart.
    }
}

void addToGroup(RuleChange::Group& group, std::size_t count, const Violation* violation)
{
    group.count += count;
    if (count > 0)
        group.violations.push_back(violation);
}

RuleChange changeOfRule(Rule rule, const std::array<const DesignProfile*, 2>& designs)
{
    RuleChange change{rule};
    ViolationsByName byName;
    std::set<std::string> uncheckedInB;
    for (const std::size_t side : {0, 1}) {
        const DesignProfile& design = *designs[side];
        for (const std::vector<Violation>* list : {&design.rules.violations, &design.rules.waived}) {
            for (const Violation& violation : *list) {
                if (violation.rule != rule)
                    continue;
                tallyViolation(*design.cluster, violation, side, byName);
                (violation.waiver ? change.sides[side].waived : change.sides[side].violations) += violation.count;
            }
        }
        for (const UncheckedRule& unchecked : design.rules.unchecked) {
            if (unchecked.rule != rule)
                continue;
            change.sides[side].checked &= !unchecked.parts.empty();
            if (side == 1)
                for (const Part part : unchecked.parts)
                    uncheckedInB.insert(referenceTo(*design.cluster, part));
        }
    }
    const auto isUncheckedInB = [&](Part part) {
        return uncheckedInB.contains(referenceTo(*designs[0]->cluster, part));
    };
    for (const auto& [name, both] : byName) {
        const auto& [a, b] = both;
        const std::size_t inBoth = std::min(a.open + a.waived, b.open + b.waived);
        addToGroup(change.kept, std::min(inBoth, std::max(a.open, b.open)), b.example);
        addToGroup(change.added, b.open - std::min(b.open, inBoth), b.example);
        if (a.open > inBoth && change.sides[1].checked &&
            (uncheckedInB.empty() || (std::ranges::none_of(a.example->subjects, isUncheckedInB) &&
                                      std::ranges::none_of(a.example->workloads, isUncheckedInB))))
            addToGroup(change.cleared, a.open - inBoth, a.example);
    }
    for (RuleChange::Group* group : {&change.added, &change.cleared, &change.kept}) {
        std::set<const Violation*> seen;
        std::erase_if(group->violations, [&](const Violation* one) { return !seen.insert(one).second; });
    }
    return change;
}

} // namespace

std::vector<RuleChange> violationChanges(const DesignProfile& a, const DesignProfile& b)
{
    std::set<Rule> broken;
    for (const std::vector<Violation>* list :
         {&a.rules.violations, &a.rules.waived, &b.rules.violations, &b.rules.waived})
        for (const Violation& violation : *list)
            broken.insert(violation.rule);
    std::vector<RuleChange> changes;
    changes.reserve(broken.size());
    for (const Rule rule : broken)
        changes.push_back(changeOfRule(rule, {&a, &b}));
    return changes;
}

} // namespace faultmap
