#include "model/formats/refresh/edited_file.h"

#include "model/formats/cluster_file/cluster_file.h"
#include "model/formats/cluster_file/reading.h"
#include "model/formats/yaml/yaml_editing.h"
#include "model/formats/yaml/yaml_syntax.h"

namespace faultmap::refresh {
namespace {

YamlValue valueInItem(YamlLog& log, const YamlNode& item, std::string_view key)
{
    const YamlEntry* entry = entryOf(item, key);
    return {log, entry ? entry->value.get() : nullptr, key};
}

} // namespace

Loaded<EditedFile> EditedFile::read(InputText input)
{
    Loaded<Cluster> loaded = readClusterFile(input);
    if (!loaded.value)
        return {std::nullopt, std::move(loaded.diagnostics)};
    YamlLog log(input);
    YamlNodePtr root = parseYaml(input.text, log);
    std::string yaml = withoutSurroundings(input.text, log);
    return {EditedFile{std::move(input), std::move(*loaded.value), std::move(root), std::move(yaml)},
            std::move(loaded.diagnostics)};
}

std::span<const YamlNodePtr> EditedFile::itemsOf(std::string_view key) const
{
    const YamlEntry* entry = entryOf(*root, key);
    return entry ? std::span(entry->value->items) : std::span<const YamlNodePtr>();
}

std::span<const YamlEntry> EditedFile::entriesOf(std::string_view key) const
{
    const YamlEntry* entry = entryOf(*root, key);
    return entry ? std::span(entry->value->entries) : std::span<const YamlEntry>();
}

std::vector<std::size_t> EditedFile::itemSizesOf(std::string_view key) const
{
    YamlLog log(input);
    cluster_file::Reading reading(log);
    std::vector<std::size_t> sizes;
    for (const YamlNodePtr& item : itemsOf(key)) {
        std::size_t size = valueInItem(log, *item, "count").integer(1, cluster_file::maxCables).value_or(1);
        for (const std::string_view list : {"name", "from", "to"})
            if (const auto names = reading.names(valueInItem(log, *item, list)))
                size *= names->size();
        sizes.push_back(size);
    }
    return sizes;
}

std::set<CableId> EditedFile::missingCables() const
{
    YamlLog log(input);
    std::set<CableId> missing;
    const std::span<const YamlNodePtr> items = itemsOf("cables");
    const std::vector<std::size_t> sizes = itemSizesOf("cables");
    for (std::size_t item = 0, first = 0; item < items.size(); first += sizes[item++]) {
        const IdRange<CableId> cables(first, sizes[item]);
        if (valueInItem(log, *items[item], "missing").boolean().value_or(false))
            missing.insert(cables.begin(), cables.end());
    }
    return missing;
}

bool EditedFile::apply(YamlRewriter edits, const std::function<bool(const Cluster&)>& isRight, Report& report)
{
    if (const auto made = std::move(edits).edits()) {
        if (made->empty())
            return true;
        Loaded<EditedFile> edited = read({input.path, withEdits(input.text, *made)});
        if (!edited.value) {
            const auto error = std::ranges::find(edited.diagnostics, Diagnostic::Level::Error, &Diagnostic::level);
            report.fail(
                Message("nothing was written, since the refreshed file would have an error: %1", error->message));
            return false;
        }
        if (isRight(edited.value->cluster)) {
            *this = std::move(*edited.value);
            return true;
        }
    }
    report.fail(Message("nothing was written, since this file's layout or anchors cannot be edited safely; "
                        "\"faultmap import\" of the file alone writes a plain copy that can be refreshed"));
    return false;
}

} // namespace faultmap::refresh
