#include "app/commands/check/check_command.h"

#include "app/commands/cluster_options.h"
#include "app/commands/output_options.h"
#include "app/commands/text_table.h"
#include "model/cluster/fault_spelling.h"
#include "model/formats/json/rules/rules_json.h"
#include "model/wording/rules/rule_story.h"
#include "model/wording/shell_words.h"

namespace faultmap {
namespace {

/// As options of `faultmap impact`.
QString scenarioAsOptions(const Cluster& cluster, const Faults& faults)
{
    QStringList words;
    for (const Fault& fault : faults)
        words << "--" + QString::fromUtf8(keyOf(fault.kind()))
              << shellWord(QString::fromStdString(spellFault(cluster, fault)));
    return words.join(' ');
}

QString violationText(const Cluster& cluster, const Violation& violation)
{
    const ViolationStory story = tellViolation(cluster, violation);
    const Tone tone = violation.waiver                              ? Tone::Quiet
                      : violation.severity() == RuleSeverity::Error ? Tone::Bad
                                                                    : Tone::Warning;
    TextRows rows{{CommandLine::tr("Cost"), story.cost.plain()}};
    if (violation.waiver)
        rows.push_back({CommandLine::tr("Reason"), story.waiverReason.simplified()});
    else
        rows.push_back({CommandLine::tr("Fix"), story.fix.plain()});
    if (!violation.scenario.empty())
        rows.push_back({CommandLine::tr("Scenario"), scenarioAsOptions(cluster, violation.scenario)});
    return console::inTone(tone, story.severity) + "  " + console::inTone(Tone::Heading, story.rule) + "\n  " +
           story.message.plain() + '\n' + alignedColumns(rows, 2);
}

QString ruleCheckText(const Cluster& cluster, const RuleCheck& check)
{
    QString text =
        console::inTone(Tone::Heading, filled(CommandLine::tr("%1: %2"),
                                              {QString::fromStdString(cluster.name), tellRulesHeadline(check)})) +
        '\n';
    for (const std::vector<Violation>* list : {&check.violations, &check.waived})
        for (const Violation& violation : *list)
            text += '\n' + violationText(cluster, violation);
    if (!check.unchecked.empty())
        text += '\n' + console::inTone(Tone::Warning, CommandLine::tr("Not checked")) + '\n';
    for (const Sentence& sentence : tellUnchecked(cluster, check))
        text += "  " + sentence.plain() + '\n';
    QStringList passed;
    for (const Rule rule : check.passed)
        passed << QString::fromUtf8(keyOf(rule));
    if (!passed.isEmpty())
        text += '\n' + console::inTone(Tone::Heading, CommandLine::tr("Passed")) + "\n  " + passed.join(", ") + '\n';
    return text;
}

ExitCode runCheckCommand(const Invocation& invocation)
{
    const std::optional<ClusterInput> input = openCluster(invocation);
    if (!input)
        return ExitCode::BadInput;
    const std::shared_ptr<const Engine> engine = startEngine(input->cluster);
    if (!engine)
        return ExitCode::BadInput;
    const Cluster& cluster = *input->cluster;
    const RuleCheck check = checkRules(*engine, [](std::size_t done, std::size_t total) {
        console::showProgress(done, total);
        return true;
    });

    for (const Sentence& idle : tellIdleWaivers(cluster, check))
        console::report({Diagnostic::Level::Warning,
                         {invocation.arguments.front().toStdString()},
                         Message("%1", idle.plain().toStdString())});
    if (wantsJson(invocation))
        console::printJson(json::ruleCheck(cluster, check, input->diagnostics));
    else
        console::print(ruleCheckText(cluster, check));
    const bool fails = invocation.has("strict") ? !check.violations.empty() : check.count(RuleSeverity::Error) > 0;
    return fails ? ExitCode::GateFailed : ExitCode::Done;
}

} // namespace

Command checkCommand()
{
    const Options own{{.name = "strict", .help = CommandLine::tr("Exit with 1 on a warning too.")}};
    return {
        .name = "check",
        .summary = CommandLine::tr("Apply the design rules, and exit with 1 if one finds an error."),
        .arguments = {clusterArgument()},
        .options = own + clusterOptions() + jsonOptions(),
        .examples = {"faultmap check samples/atlas.yaml", "faultmap check fabric.txt --assume-job --strict --json"},
        .run = runCheckCommand,
    };
}

} // namespace faultmap
