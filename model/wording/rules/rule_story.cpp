#include "model/wording/rules/rule_story.h"

#include "model/cluster/algorithms.h"
#include "model/wording/figures.h"
#include "model/wording/rules/breach_wording.h"
#include "model/wording/rules/cost_wording.h"
#include "model/wording/words.h"

namespace faultmap {
namespace {

BreachWords breachWordsOf(const Cluster& cluster, const Violation& violation)
{
    constexpr std::array ofQos{Rule::SharedQueue, Rule::CriticalSharePriority, Rule::CnpSharesQueue, Rule::PfcBeforeEcn,
                               Rule::QosMismatch};
    constexpr std::array ofHardware{Rule::SingleFeed, Rule::MiscabledRail, Rule::SlowCable, Rule::MissingCable};
    if (contains(ofQos, violation.rule))
        return wordsForQosRule(cluster, violation);
    return contains(ofHardware, violation.rule) ? wordsForHardwareRule(cluster, violation)
                                                : wordsForWorkRule(cluster, violation);
}

QString ruleKeyText(Rule rule)
{
    return QString::fromUtf8(keyOf(rule));
}

QString whyNotApplied(UncheckedRule::Reason reason)
{
    using Reason = UncheckedRule::Reason;
    switch (reason) {
    case Reason::NoQos:
        return Words::tr("the file has no \"qos\"");
    case Reason::NoJobs:
        return Words::tr("no job is listed");
    case Reason::NoServices:
        return Words::tr("no service is listed");
    case Reason::NoTenants:
        return Words::tr("no job or service has a tenant");
    case Reason::NoCables:
        return Words::tr("no cable is listed");
    case Reason::NoRacks:
        return Words::tr("the racks are not given");
    case Reason::NoFeeds:
        return Words::tr("the racks' feeds are not given");
    case Reason::NoRates:
        return Words::tr("the \"rps\" of the service or of its replicas is not given");
    case Reason::NoKvShards:
        return Words::tr("the \"kv\" of the decode replicas is not given");
    case Reason::NoCheckpointStorage:
        return Words::tr("where checkpoints go is not given");
    case Reason::NoCnp:
        return Words::tr("the priority of CNP is not given");
    case Reason::NoThresholds:
        return Words::tr("the \"xoff\" or \"kmax\" of a lossless priority is not given");
    case Reason::NoPeers:
        return Words::tr("there are too few peers to compare with");
    case Reason::ApproximateCabling:
        return Words::tr("the cabling is approximate");
    case Reason::AssumedJob:
        break;
    }
    return Words::tr("nothing is known of an assumed job's checkpoints");
}

} // namespace

QString titleOf(Rule rule)
{
    // In the order of Rule.
    constexpr std::array<const char*, ruleKeys.size()> titles{
        QT_TRANSLATE_NOOP("Words", "Rails on one leaf"),
        QT_TRANSLATE_NOOP("Words", "Replicas in one rack"),
        QT_TRANSLATE_NOOP("Words", "Classes share a queue"),
        QT_TRANSLATE_NOOP("Words", "One checkpoint egress"),
        QT_TRANSLATE_NOOP("Words", "One KV shard"),
        QT_TRANSLATE_NOOP("Words", "Critical tenants share a priority"),
        QT_TRANSLATE_NOOP("Words", "CNP shares a queue"),
        QT_TRANSLATE_NOOP("Words", "PFC before ECN"),
        QT_TRANSLATE_NOOP("Words", "QoS mismatch"),
        QT_TRANSLATE_NOOP("Words", "Slow convergence"),
        QT_TRANSLATE_NOOP("Words", "No spare feed"),
        QT_TRANSLATE_NOOP("Words", "Tensor parallelism leaves NVLink"),
        QT_TRANSLATE_NOOP("Words", "Experts span groups"),
        QT_TRANSLATE_NOOP("Words", "No headroom"),
        QT_TRANSLATE_NOOP("Words", "No checkpoint"),
        QT_TRANSLATE_NOOP("Words", "Miscabled rail"),
        QT_TRANSLATE_NOOP("Words", "Slow cable"),
        QT_TRANSLATE_NOOP("Words", "Missing cable"),
    };
    return Words::tr(titles[static_cast<std::size_t>(rule)]);
}

QString termFor(RuleSeverity severity)
{
    return severity == RuleSeverity::Error ? Words::tr("error") : Words::tr("warning");
}

Sentence tellBreach(const Cluster& cluster, const Violation& violation)
{
    return breachWordsOf(cluster, violation).message;
}

ViolationStory tellViolation(const Cluster& cluster, const Violation& violation)
{
    BreachWords words = breachWordsOf(cluster, violation);
    return {.rule = ruleKeyText(violation.rule),
            .title = titleOf(violation.rule),
            .severity = violation.waiver ? Words::tr("waived") : termFor(violation.severity()),
            .message = std::move(words.message),
            .cost = tellViolationCost(cluster, violation),
            .fix = std::move(words.fix),
            .waiverReason =
                violation.waiver ? QString::fromStdString(cluster.waivers[*violation.waiver].reason) : QString()};
}

QString tellRulesHeadline(const RuleCheck& check)
{
    std::vector<Sentence> found;
    if (const std::size_t errors = check.count(RuleSeverity::Error))
        found.emplace_back(errors == 1 ? Words::tr("1 error") : Words::tr("%1 errors").arg(figures::count(errors)));
    if (const std::size_t warnings = check.count(RuleSeverity::Warning))
        found.emplace_back(warnings == 1 ? Words::tr("1 warning")
                                         : Words::tr("%1 warnings").arg(figures::count(warnings)));
    QStringList clauses;
    if (!found.empty())
        clauses << Sentence::listing(found).plain();
    else if (check.unchecked.empty() && check.waived.empty())
        clauses << Words::tr("All %1 rules pass").arg(figures::count(check.passed.size()));
    else
        clauses << (check.waived.empty() ? Words::tr("No violation found") : Words::tr("No open violation"));

    std::size_t waived = 0;
    for (const Violation& violation : check.waived)
        waived += violation.count;
    if (waived > 0)
        clauses << Words::tr("%1 waived").arg(figures::count(waived));
    std::vector<Rule> wholly;
    std::vector<Rule> partly;
    for (const UncheckedRule& one : check.unchecked)
        (one.parts.empty() ? wholly : partly).push_back(one.rule);
    sortUnique(wholly);
    sortUnique(partly);
    std::erase_if(partly, [&](Rule rule) { return contains(wholly, rule); });
    const QString all = figures::count(ruleKeys.size());
    if (!wholly.empty())
        clauses << Words::tr("%1 of %2 rules not checked").arg(figures::count(wholly.size()), all);
    if (!partly.empty())
        clauses << Words::tr("%1 of %2 rules checked only in part").arg(figures::count(partly.size()), all);
    return clauses.join(Words::tr("; "));
}

Sentence tellUnchecked(const Cluster& cluster, const UncheckedRule& unchecked)
{
    return Sentence::fill(unchecked.parts.empty() ? Words::tr("Not checked: %1.")
                                                  : Words::tr("Not checked for %2: %1."),
                          {whyNotApplied(unchecked.reason), Sentence::naming(cluster, unchecked.parts)});
}

std::vector<Sentence> tellUnchecked(const Cluster& cluster, const RuleCheck& check)
{
    std::map<std::pair<UncheckedRule::Reason, std::vector<Part>>, std::vector<Sentence>> rulesByReason;
    for (const UncheckedRule& one : check.unchecked)
        rulesByReason[{one.reason, one.parts}].emplace_back(ruleKeyText(one.rule));
    std::vector<Sentence> sentences;
    sentences.reserve(rulesByReason.size());
    for (const auto& [why, keys] : rulesByReason)
        sentences.push_back(
            Sentence::fill(why.second.empty() ? Words::tr("%1: %2.") : Words::tr("%1, for %3: %2."),
                           {Sentence::listing(keys), whyNotApplied(why.first), Sentence::naming(cluster, why.second)}));
    return sentences;
}

std::vector<Sentence> tellIdleWaivers(const Cluster& cluster, const RuleCheck& check)
{
    std::vector<Sentence> sentences;
    for (const std::size_t place : check.idleWaivers) {
        const Waiver& waiver = cluster.waivers[place];
        std::vector<Sentence> names;
        names.reserve(waiver.on.size());
        for (const std::string& name : waiver.on)
            names.emplace_back(QString::fromStdString(name));
        sentences.push_back(Sentence::fill(names.empty() ? Words::tr("The waiver of %1 matches no violation.")
                                                         : Words::tr("The waiver of %1 on %2 matches no violation."),
                                           {ruleKeyText(waiver.rule), Sentence::listing(names)}));
    }
    return sentences;
}

} // namespace faultmap
