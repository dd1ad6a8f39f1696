#include "model/formats/cluster_file/scenario_saving.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/fault_spelling.h"
#include "model/cluster/names.h"
#include "model/cluster/references.h"
#include "model/formats/cluster_file/cluster_file.h"
#include "model/formats/yaml/yaml_editing.h"
#include "model/formats/yaml/yaml_syntax.h"

#include <QFileInfo>

namespace faultmap {
namespace {

/// A cluster file's text, with what it says as YAML and as a cluster.
struct ScenarioFile {
    InputText input;
    Cluster cluster;
    YamlNodePtr root;
    std::string yaml; ///< The text with the prompts and fences around it blanked.

    /// The number of scenarios if none has that name.
    std::size_t placeOf(std::string_view name) const
    {
        return static_cast<std::size_t>(std::ranges::find(cluster.scenarios, name, &Scenario::name) -
                                        cluster.scenarios.begin());
    }
    std::span<const YamlNodePtr> scenarioNodes() const
    {
        const YamlEntry* entry = entryOf(*root, "scenarios");
        return entry ? std::span(entry->value->items) : std::span<const YamlNodePtr>();
    }
};

Loaded<ScenarioFile> readScenarioFile(const InputText& input)
{
    Loaded<Cluster> read = readClusterFile(input);
    if (!read.value)
        return {std::nullopt, std::move(read.diagnostics)};
    YamlLog log(input);
    return {
        ScenarioFile{input, std::move(*read.value), parseYaml(input.text, log), withoutSurroundings(input.text, log)}};
}

Diagnostic firstErrorOf(const std::vector<Diagnostic>& diagnostics)
{
    return *std::ranges::find(diagnostics, Diagnostic::Level::Error, &Diagnostic::level);
}

/// By name, since the file on disk may number its parts otherwise than the open cluster does.
std::vector<std::string> namesHitBy(const Cluster& cluster, const Fault& fault)
{
    std::vector<std::string> names;
    for (const Part part : expandGroups(cluster, fault.parts))
        names.push_back(referenceTo(cluster, part));
    sortUnique(names);
    return names;
}

/// The faults as the file on disk will understand them once they are written.
Parsed<Faults> faultsOnDisk(const Cluster& onDisk, const Cluster& open, const Faults& faults)
{
    Faults understood;
    for (const Fault& fault : faults) {
        const std::string spelling = spellFault(open, fault);
        Parsed<Fault> read = parseFault(onDisk, fault.kind(), spelling);
        if (!read)
            return Message("the file on disk no longer fits the scenario (%1); open it again", read.error());
        if (namesHitBy(onDisk, *read) != namesHitBy(open, fault))
            return Message("\"%1\" now means other parts in the file on disk; open it again", spelling);
        understood.push_back(std::move(*read));
    }
    return understood;
}

std::vector<YamlListItem> faultItems(const Cluster& cluster, std::span<const Fault> faults, const YamlStyle& style)
{
    std::vector<YamlListItem> items;
    for (const Fault& fault : faults) {
        const std::string pair = style.pair(keyOf(fault.kind()), spellFault(cluster, fault));
        items.push_back({'{' + pair + '}', {pair}});
    }
    return items;
}

YamlListItem scenarioItem(const Cluster& cluster, const Scenario& scenario, const YamlStyle& style)
{
    const std::vector<YamlListItem> faults = faultItems(cluster, scenario.faults, style);
    const std::string name = style.pair("name", scenario.name);
    const std::string key = style.scalar("faults") + ':';
    std::vector<std::string> lines = blockListOf(faults, style.dashIndent);
    lines.insert(lines.begin(), {name, key});
    return {'{' + name + ", " + key + ' ' + flowListOf(faults) + '}', std::move(lines)};
}

/// Faults that a scenario has already are left as the user wrote them, as far as their order allows.
std::optional<std::vector<TextEdit>> editsToSave(const ScenarioFile& file, const Scenario& scenario)
{
    const YamlStyle style = styleOf(file.yaml, *file.root);
    const std::size_t place = file.placeOf(scenario.name);
    if (place == file.cluster.scenarios.size())
        return editYamlList(file.yaml, *file.root, "scenarios", std::vector(place, true),
                            std::array{scenarioItem(file.cluster, scenario, style)});

    std::span<const Fault> missing = scenario.faults;
    std::vector<bool> kept;
    for (const Fault& fault : file.cluster.scenarios[place].faults) {
        kept.push_back(!missing.empty() && fault == missing.front());
        missing = missing.subspan(kept.back() ? 1 : 0);
    }
    return editYamlList(file.yaml, *file.scenarioNodes()[place], "faults", kept,
                        faultItems(file.cluster, missing, style));
}

bool sameYaml(const YamlNodePtr& a, const YamlNodePtr& b)
{
    const auto sameEntry = [](const YamlEntry& x, const YamlEntry& y) {
        return sameYaml(x.key, y.key) && sameYaml(x.value, y.value);
    };
    return a->kind == b->kind && a->text == b->text && std::ranges::equal(a->items, b->items, sameYaml) &&
           std::ranges::equal(a->entries, b->entries, sameEntry);
}

bool differsOnlyBy(const ScenarioFile& before, const ScenarioFile& after, const Scenario& scenario)
{
    const std::size_t place = before.placeOf(scenario.name);
    const auto old = before.scenarioNodes();
    const auto now = after.scenarioNodes();
    if (now.size() != std::max(old.size(), place + 1) || after.placeOf(scenario.name) != place ||
        after.cluster.scenarios[place].faults != scenario.faults)
        return false;
    for (std::size_t index = 0; index < old.size(); ++index)
        if (index != place && !sameYaml(old[index], now[index]))
            return false;
    return std::ranges::all_of(before.root->entries, [&](const YamlEntry& entry) {
        const YamlEntry* other = entryOf(*after.root, entry.key->text);
        return entry.key->text == "scenarios" || (other && sameYaml(entry.value, other->value));
    });
}

Parsed<std::vector<TextEdit>> checkedEdits(const ScenarioFile& file, const Cluster& open, const Scenario& wanted)
{
    const Parsed<Faults> faults = faultsOnDisk(file.cluster, open, wanted.faults);
    if (!faults)
        return faults.error();
    const Scenario scenario{wanted.name, *faults};
    if (auto edits = editsToSave(file, scenario)) {
        const Loaded<ScenarioFile> edited = readScenarioFile({file.input.path, withEdits(file.input.text, *edits)});
        if (edited.value && differsOnlyBy(file, *edited.value, scenario))
            return std::move(*edits);
    }
    return Message("\"%1\" cannot be written here without changing something else, as when an anchor shares its "
                   "faults; choose another name, or edit the file by hand",
                   scenario.name);
}

std::optional<Diagnostic> writeScenario(const QString& path, const Cluster& cluster, const Scenario& scenario)
{
    const auto refusal = [&](const Message& why) {
        return Diagnostic{Diagnostic::Level::Error, {path.toStdString()}, why};
    };
    if (trimmed(scenario.name).empty() || scenario.faults.empty())
        return refusal(Message("a scenario needs a name and at least one fault"));
    if (path == u"-" || !QFileInfo(path).isFile())
        return refusal(Message("there is no such file"));
    const Loaded<InputText> input = readInputText(path);
    if (!input.value)
        return firstErrorOf(input.diagnostics);
    if (!looksLikeClusterFile(input.value->text))
        return refusal(Message("this is not a cluster file; save the cluster as one first"));
    const Loaded<ScenarioFile> file = readScenarioFile(*input.value);
    if (!file.value)
        return firstErrorOf(file.diagnostics);
    const auto edits = checkedEdits(*file.value, cluster, scenario);
    return edits ? saveEdits(*input.value, *edits) : refusal(edits.error());
}

} // namespace

std::optional<Diagnostic> saveScenario(const QString& path, const Cluster& cluster, const Scenario& scenario)
{
    std::optional<Diagnostic> problem = writeScenario(path, cluster, scenario);
    if (problem)
        problem->message = Message("the scenario was not saved: %1", problem->message);
    return problem;
}

Parsed<std::string> withScenario(const InputText& input, const Cluster& cluster, const Scenario& scenario)
{
    const Loaded<ScenarioFile> file = readScenarioFile(input);
    if (!file.value)
        return firstErrorOf(file.diagnostics).message;
    const auto edits = checkedEdits(*file.value, cluster, scenario);
    if (!edits)
        return edits.error();
    return withEdits(input.text, *edits);
}

} // namespace faultmap
