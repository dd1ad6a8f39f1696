#include "app/commands/cluster_options.h"
#include "app/commands/drill/drill_evidence.h"
#include "app/commands/fault_options.h"
#include "app/commands/live_options.h"
#include "app/commands/parsing.h"
#include "model/cluster/fault_spelling.h"
#include "model/cluster/hostlist.h"
#include "model/cluster/hostlist_size.h"
#include "model/cluster/references.h"
#include "model/cluster/search.h"
#include "model/cluster/templates/template_request.h"
#include "model/impact/engine.h"
#include "tests/fuzz/fuzzing.h"

// What is typed on a command line or into a field. It is only parsed: no command runs, and no URL is opened.

namespace faultmap::fuzz {
namespace {

const Cluster& clusterOfEveryKind()
{
    static const Cluster cluster = projectCluster("tests/data/formats/cluster-v1.yaml");
    return cluster;
}

template <class T>
void requireSpelledBack(Parsed<T> (*parse)(std::string_view), std::string (*spelling)(T), std::string_view text)
{
    if (const Parsed<T> value = parse(text))
        require(static_cast<bool>(parse(spelling(*value))), "a spelled quantity parses", spelling(*value));
}

} // namespace

void fuzzWords(const InputText& input)
{
    static const auto engine = *Engine::create(std::make_shared<const Cluster>(clusterOfEveryKind()));
    const Cluster& cluster = engine->cluster();
    const std::string& text = input.text;
    constexpr std::size_t mostNames = 2000;
    if (const auto names = expandHostlist(text, mostNames)) {
        require(names->size() == sizeOfHostlist(text).names, "a hostlist's size is known before it is expanded");
        const std::string folded = foldHostlist(*names);
        const auto again = expandHostlist(folded, mostNames);
        require(again && *again == *names, "a folded hostlist expands to its names", folded);
    }
    requireSpelledBack<Speed>(parseSpeed, spell, text);
    requireSpelledBack<DataSize>(parseDataSize, spell, text);
    requireSpelledBack<Duration>(parseDuration, spell, text);
    requireSpelledBack<double>(parseShare, spellShare, text);
    requireSpelledBack<double>(parseNumber, spellNumber, text);
    searchParts(cluster, text, 5);
    if (const auto parts = resolveReference(cluster, text)) {
        const std::string folded = foldedReference(cluster, *parts);
        require(static_cast<bool>(resolveReference(cluster, folded)), "a folded reference resolves", folded);
    }
    for (const FaultKind kind : allFaultKinds)
        if (const Parsed<Fault> fault = parseFault(cluster, kind, text)) {
            const std::string spelled = spellFault(cluster, *fault);
            require(static_cast<bool>(parseFault(cluster, kind, spelled)), "a spelled fault parses", spelled);
            engine->evaluate({*fault});
        }
}

void fuzzOptions(const InputText& input)
{
    using Takes = Option::Takes;
    static const Command command{.arguments = {{"FILE", {}, Argument::Count::Any}},
                                 .options = faultOptions() + clusterOptions() + fileOptions() + liveOptions() +
                                            Options{{"health", Takes::SeveralValues, "FILE", {}, "o"}}};
    const Parsed<Invocation> invocation = parseInvocation(command, QString::fromStdString(input.text).split(u' '));
    if (!invocation)
        return require(!invocation.error().text().empty(), "a refusal says something");
    faultsFrom(*invocation, clusterOfEveryKind());
    importOptionsFrom(*invocation);
    fileOptionsFrom(*invocation);
    liveRequestFrom(*invocation, {});
    for (const QString& word : invocation->arguments) {
        parseRecoveryTime(word);
        parseDrillChange(word);
        parseTemplateKind(word.toStdString());
        if (const Parsed<Oversubscription> ratio = parseOversubscription(word.toStdString()))
            require(static_cast<bool>(parseOversubscription(spell(*ratio))), "a spelled ratio parses", spell(*ratio));
    }
}

} // namespace faultmap::fuzz
