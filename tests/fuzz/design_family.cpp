#include "model/formats/checks_file.h"
#include "model/formats/cluster_file/cluster_file.h"
#include "model/formats/cluster_file/scenario_saving.h"
#include "model/formats/cluster_file/workloads_text.h"
#include "model/formats/editing/workload_editing.h"
#include "model/formats/editing/yaml_patching.h"
#include "model/formats/input_stream.h"
#include "model/formats/refreshing.h"
#include "model/formats/text_editing.h"
#include "model/formats/waivers/waivers_text.h"
#include "model/formats/yaml/yaml_tree.h"
#include "tests/fuzz/fuzzing.h"

namespace faultmap::fuzz {
namespace {

/// Unzipping and decoding, whole and line by line, and an edit in the file's own encoding.
void fuzzBytes(std::string_view bytes)
{
    const QString path = asFile(bytes);
    hasError(InputStream(path).readLines([](std::string_view, std::int64_t) {}));
    const Loaded<InputText> input = readInputText(path);
    require(input.value.has_value() != hasError(input.diagnostics), "a file gives text or an error");
    if (!input.value || input.value->text.empty())
        return;
    const std::string& text = input.value->text;
    require(QByteArrayView(text).isValidUtf8(), "decoded text is UTF-8");
    require(text.find_first_of(std::string_view("\r\x1B\0", 3)) == text.npos, "decoded text is tidy");
    const std::size_t line = text.rfind('\n', text.size() / 2) + 1;
    editedBytes(*input.value, std::array{TextEdit{line, line, "# added\n"}});
}

/// Changes one of the values in a tree, which `choice` picks.
void changeSomething(YamlData& data, std::size_t choice)
{
    const std::size_t place = data.items.empty() ? 0 : choice / 4 % data.items.size();
    if (data.items.empty())
        data = YamlData::scalar("a: b");
    else if (choice % 4 != 0)
        changeSomething(data.items[place], choice / 3);
    else if (data.kind == YamlData::Kind::Map)
        data.put(choice % 8 == 0 ? std::string(data.keys[place]) : "added",
                 YamlData::scalar(choice % 8 == 0 ? "" : "1"));
    else if (choice % 8 == 0)
        data.items.erase(data.items.begin() + static_cast<std::ptrdiff_t>(place));
    else
        data.items.push_back(data.items[place]);
}

void fuzzYaml(const InputText& input)
{
    YamlLog log(input);
    const YamlNodePtr root = parseYaml(input.text, log);
    require(hasError(log.diagnostics()) || root, "YAML gives a tree or an error");
    if (!root || log.failed() || root->entries.empty())
        return;
    YamlData wanted = YamlData::from(*root);
    changeSomething(wanted, std::hash<std::string>()(input.text));
    if (wanted.kind == YamlData::Kind::Map)
        patchedYaml(input.text, wanted);
}

void fuzzClusterFile(const InputText& input)
{
    looksLikeClusterFile(input.text);
    Loaded<Cluster> read = readClusterFile(input);
    require(read.value.has_value() != hasError(read.diagnostics), "a cluster file gives a cluster or an error");
    if (!read.value || !isSmall(*read.value))
        return;
    requireRoundTrip(*read.value);
    require(withWorkloadsText(*read.value, workloadsText(*read.value)).isComplete, "saved workloads are read back");
    runEngine(std::move(*read.value));
}

void requireEditOpens(const Parsed<std::string>& edited)
{
    if (edited)
        requireOpens(*edited, "an edited cluster file opens");
}

void fuzzEditors(const InputText& input)
{
    Loaded<Cluster> read = readClusterFile(input);
    if (!read.value || read.value->hosts.empty() || !isSmall(*read.value))
        return;
    Cluster& cluster = *read.value;
    switch (input.text.size() % 3) {
    case 0: {
        const std::string name = cluster.scenarios.empty() ? "new" : cluster.scenarios.back().name;
        return requireEditOpens(withScenario(input, cluster, {name, {Fault{{Part(HostId(0))}, Fail()}}}));
    }
    case 1:
        return requireEditOpens(cluster.waivers.empty() ? withWaiver(input.text, {Rule::SingleFeed, {}, "a: \"b\""})
                                                        : withoutWaiver(input.text, cluster.waivers.front()));
    default:
        for (Job& job : cluster.jobs)
            std::ranges::reverse(job.gpus);
        cluster.spares.assign(cluster.spares.empty() ? 1 : 0, HostId(0));
        hasError(withWorkloadsOf(input, cluster).diagnostics);
    }
}

void fuzzRefresh(const InputText& input)
{
    static const QString dumps = QStringLiteral(FAULTMAP_SOURCE_DIR "/tests/data/cabling/");
    const Refresh refresh =
        refreshClusterFile(input, {dumps + (input.text.size() % 2 ? "host.kv" : "director.net")}, {});
    if (!hasError(refresh.import.diagnostics) && !refresh.text.empty())
        requireOpens(refresh.text, "a refreshed cluster file opens");
}

void fuzzChecksFile(const InputText& input)
{
    const Loaded<Thresholds> read = loadThresholds(asFile(input.text));
    require(read.value.has_value() != hasError(read.diagnostics), "a checks file gives thresholds or an error");
}

using TextReader = std::pair<std::string_view, void (*)(const InputText&)>;
constexpr std::array textReaders{TextReader{"cluster", fuzzClusterFile}, TextReader{"yaml", fuzzYaml},
                                 TextReader{"editors", fuzzEditors},     TextReader{"refresh", fuzzRefresh},
                                 TextReader{"checks", fuzzChecksFile},   TextReader{"words", fuzzWords},
                                 TextReader{"options", fuzzOptions}};

void fuzzDesign(std::span<const Piece> pieces)
{
    // Only one piece, since a form feed is as good as any byte in a zipped file.
    const std::string_view body(pieces.front().body.data(), pieces.back().body.data() + pieces.back().body.size());
    const auto reader = std::ranges::find(textReaders, pieces.front().reader, &TextReader::first);
    if (reader == textReaders.end())
        fuzzBytes(body);
    else if (const std::optional<InputText> input = asInput(body))
        reader->second(*input);
}

std::vector<std::string_view> designReadersOf(const std::string& text)
{
    if (looksLikeClusterFile(text))
        return {"cluster", "yaml", "editors", "refresh"};
    if (!hasError(loadThresholds(asFile(text)).diagnostics))
        return {"checks"};
    if (text.starts_with("--") && text.find('\n') == text.npos)
        return {"options"};
    if (text.find('\n') == text.npos && text.find(' ') == text.npos)
        return {"words"};
    return {};
}

} // namespace

Family designFamily()
{
    Family family{"design", {"bytes"}, designReadersOf, fuzzDesign};
    for (const TextReader& reader : textReaders)
        family.readers.push_back(reader.first);
    return family;
}

} // namespace faultmap::fuzz
