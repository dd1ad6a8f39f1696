#include "model/formats/editing/workload_file.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/hostlist.h"
#include "model/cluster/names.h"
#include "model/formats/cluster_file/cluster_file.h"
#include "model/formats/editing/yaml_patching.h"
#include "model/formats/yaml/yaml_tree.h"

namespace faultmap {
namespace {

std::string_view sectionKeyOf(WorkloadKind kind)
{
    return std::array{"jobs", "services", "tenants"}[static_cast<std::size_t>(kind)];
}

std::vector<std::string> namesListedIn(const YamlData& hostlist)
{
    const auto names = expandHostlist(hostlist.joined());
    return names ? *names : std::vector<std::string>();
}

std::vector<YamlData>::const_iterator entryNaming(const std::vector<YamlData>& entries, const std::string& name)
{
    return std::ranges::find_if(entries,
                                [&](const YamlData& entry) { return contains(namesListedIn(entry["name"]), name); });
}

/// Gives one of the tenants that an entry names an entry of its own, and returns that.
std::size_t splitOff(std::vector<YamlData>& entries, std::size_t index, const std::string& name)
{
    const YamlData shared = entries[index];
    const std::vector<std::string> names = namesListedIn(shared["name"]);
    if (names.size() == 1)
        return index;
    const auto own = std::ranges::find(names, name);
    std::vector<YamlData> pieces;
    for (const auto& some : {std::span(names.begin(), own), std::span(own, 1), std::span(own + 1, names.end())})
        if (!some.empty())
            pieces.emplace_back(shared).put("name", YamlData::scalar(foldHostlist(some)));
    const auto place = entries.erase(entries.begin() + static_cast<std::ptrdiff_t>(index));
    entries.insert(place, pieces.begin(), pieces.end());
    return index + (own == names.begin() ? 0 : 1);
}

/// In references, which may be followed by a fault's `=` or `@`.
void renameInReferences(std::string& text, const std::string& from, const std::string& to)
{
    const std::size_t end = std::min(text.find_first_of("=@"), text.size());
    std::vector<std::string> names = namesListedIn(YamlData::scalar(text.substr(0, end)));
    bool changed = false;
    for (std::string& name : names) {
        if (name.substr(0, name.find('/')) == from) {
            name.replace(0, from.size(), to);
            changed = true;
        }
    }
    if (changed)
        text.replace(0, end, foldHostlist(names));
}

void renameInValues(YamlData& value, const std::string& from, const std::string& to)
{
    renameInReferences(value.text, from, to);
    for (YamlData& item : value.items)
        renameInValues(item, from, to);
}

/// The way to each value under `node`, by its line and column.
using KeyPaths = std::map<std::pair<int, int>, std::string>;

void collectKeyPaths(const YamlNode& node, const std::string& path, const YamlLog& log, KeyPaths& paths)
{
    const SourceLocation where = log.locate(node.offset);
    paths.emplace(std::pair(where.line, where.column), path);
    for (const YamlNodePtr& item : node.items) {
        const std::string name = YamlData::from(*item)["name"].joined();
        collectKeyPaths(*item, name.empty() ? path : std::string(path).append(".").append(name), log, paths);
    }
    for (const YamlEntry& entry : node.entries)
        collectKeyPaths(*entry.value, path.empty() ? entry.key->text : path + '.' + entry.key->text, log, paths);
}

/// The lines of a text that was never saved would tell the user nothing.
void placeErrorsByKey(const InputText& input, std::vector<Diagnostic>& diagnostics)
{
    std::erase_if(diagnostics, [](const Diagnostic& found) { return found.level != Diagnostic::Level::Error; });
    YamlLog log(input);
    const YamlNodePtr root = parseYaml(input.text, log);
    KeyPaths keys;
    KeyPaths scenarios;
    for (const YamlEntry& section : root->entries) {
        const std::string& key = section.key->text;
        for (const YamlNodePtr& item : section.value->items) {
            if (key == "jobs" || key == "services" || key == "tenants")
                collectKeyPaths(*item, {}, log, keys);
            if (key != "scenarios")
                continue;
            KeyPaths inside;
            collectKeyPaths(*item, {}, log, inside);
            for (const auto& place : inside)
                scenarios[place.first] = YamlData::from(*item)["name"].text;
        }
    }
    for (Diagnostic& error : diagnostics) {
        const std::pair place(error.where.line, error.where.column);
        if (scenarios.contains(place))
            error.message = Message("the scenario \"%1\" needs what this takes away, so change or remove it first: %2",
                                    scenarios[place], error.message);
        else if (!keys[place].empty())
            error.message = Message("%1: %2", keys[place], error.message);
        error.where = {input.path};
    }
}

} // namespace

Loaded<WorkloadFile> WorkloadFile::read(InputText input)
{
    YamlLog log(input);
    const YamlNodePtr root = parseYaml(input.text, log);
    if (!root || log.failed() || root->kind != YamlNode::Kind::Map)
        return {std::nullopt, readClusterFile(input).diagnostics};
    WorkloadFile file;
    file.m_data = YamlData::from(*root);
    file.m_input = std::move(input);
    return {std::move(file)};
}

bool WorkloadFile::mentionsTenant(const std::string& name) const
{
    const auto isOwned = [&](const YamlData& entry) { return entry["tenant"].text == name; };
    return std::ranges::any_of(m_data["jobs"].items, isOwned) || std::ranges::any_of(m_data["services"].items, isOwned);
}

YamlData WorkloadFile::entry(WorkloadKind kind, const std::string& name) const
{
    const std::vector<YamlData>& entries = m_data[sectionKeyOf(kind)].items;
    const auto found = entryNaming(entries, name);
    YamlData own = found == entries.end() ? YamlData() : *found;
    if (kind == WorkloadKind::Tenant && (own || mentionsTenant(name)))
        own.put("name", YamlData::scalar(name));
    return own;
}

void WorkloadFile::setSection(std::string_view key, YamlData value)
{
    constexpr std::array<std::string_view, 6> order{"tenants", "jobs", "services", "spares", "scenarios", "waivers"};
    const auto* const place = std::ranges::find(order, key);
    if (value || !m_data[key].joined().empty() || !m_data[key].items.empty())
        m_data.put(key, std::move(value), {place, order.end()});
}

std::optional<Message> WorkloadFile::change(const EntryEdit& edit)
{
    if (edit.before == edit.after)
        return std::nullopt;
    const std::string name(trimmed(edit.before["name"].text));
    if (edit.before && !entry(edit.kind, name))
        return Message("the file no longer has \"%1\"", name);
    const bool isTenant = edit.kind == WorkloadKind::Tenant;
    if (isTenant && !edit.after && mentionsTenant(name))
        return Message("the tenant \"%1\" still has jobs or services; remove them or give them another tenant first",
                       name);
    const std::string newName(trimmed(edit.after["name"].text));
    if (edit.after && newName != name) {
        if (const auto problem = nameProblem(newName); problem && (edit.before || !isTenant))
            return problem;
        if (entry(edit.kind, newName))
            return Message("the name \"%1\" is taken", newName);
    }

    std::vector<YamlData> entries = m_data[sectionKeyOf(edit.kind)].items;
    auto index = static_cast<std::size_t>(entryNaming(entries, name) - entries.cbegin());
    if (index == entries.size())
        entries.push_back(edit.before);
    else if (isTenant)
        index = splitOff(entries, index, name);
    entries[index].follow(edit.before, edit.after);
    std::erase_if(entries, [](const YamlData& item) { return !item; });
    setSection(sectionKeyOf(edit.kind), YamlData::list(std::move(entries)));
    if (edit.before && edit.after && newName != name)
        rename(edit.kind, name, newName);
    return std::nullopt;
}

void WorkloadFile::rename(WorkloadKind kind, const std::string& from, const std::string& to)
{
    const auto renameUnder = [&](std::string_view sectionKey, std::string_view key) {
        YamlData entries = m_data[sectionKey];
        for (YamlData& item : entries.items) {
            YamlData value = item[key];
            renameInValues(value, from, to);
            item.put(key, std::move(value));
        }
        m_data.put(sectionKey, std::move(entries));
    };
    if (kind == WorkloadKind::Tenant) {
        renameUnder("jobs", "tenant");
        renameUnder("services", "tenant");
    }
    if (kind == WorkloadKind::Service) {
        renameUnder("scenarios", "faults");
        YamlData ids = m_data["ids"];
        for (std::string& reference : ids.keys)
            renameInReferences(reference, from, to);
        m_data.put("ids", std::move(ids));
    }
    // A name that something else still has goes on meaning that.
    const auto stillNames = [&](std::string_view key) {
        return entryNaming(m_data[key].items, from) != m_data[key].items.end();
    };
    if (!std::ranges::any_of(std::array{"jobs", "services", "hosts", "switches", "racks", "storage"}, stillNames))
        renameUnder("waivers", "on");
}

Loaded<EditedSource> WorkloadFile::written() const
{
    const std::optional<std::string> text = patchedYaml(m_input.text, m_data);
    if (!text)
        return {std::nullopt,
                {{Diagnostic::Level::Error,
                  {m_input.path},
                  Message("this file's layout or anchors cannot be edited safely; make the change in its text")}}};
    const InputText edited{m_input.path, *text};
    Loaded<Cluster> loaded = readClusterFile(edited);
    if (loaded.value)
        return {EditedSource{*text, std::move(*loaded.value)}, std::move(loaded.diagnostics)};
    placeErrorsByKey(edited, loaded.diagnostics);
    return {std::nullopt, std::move(loaded.diagnostics)};
}

Loaded<EditedSource> withEntryEdit(InputText source, const EntryEdit& edit)
{
    const SourceLocation where{source.path};
    Loaded<WorkloadFile> file = WorkloadFile::read(std::move(source));
    if (!file.value)
        return {std::nullopt, std::move(file.diagnostics)};
    if (const auto problem = file.value->change(edit))
        return {std::nullopt, {{Diagnostic::Level::Error, where, *problem}}};
    return file.value->written();
}

void releaseDataParallelism(EntryEdit& edit)
{
    const auto isSame = [&](std::string_view path) { return edit.before.at(path) == edit.after.at(path); };
    if (isSame("parallel.dp") &&
        !std::ranges::all_of(std::array{"gpus", "parallel.tp", "parallel.cp", "parallel.pp"}, isSame))
        edit.after.putAt("parallel.dp", {});
}

} // namespace faultmap
