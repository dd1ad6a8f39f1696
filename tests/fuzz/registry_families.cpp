#include "model/formats/checks_file.h"
#include "model/formats/discovery/merging.h"
#include "model/formats/discovery/shared_names.h"
#include "model/formats/discovery/tally.h"
#include "model/formats/logs/job_processes.h"
#include "model/formats/prometheus/api_reply.h"
#include "model/formats/registry.h"
#include "model/health/diagnosis/diagnosis.h"
#include "tests/fuzz/fuzzing.h"

#include <QJsonDocument>

// Both families take their readers from the registry, so a new format is fuzzed with no change here.

namespace faultmap::fuzz {
namespace {

using Serves = bool (*)(const Format&);

bool describesCluster(const Format& format)
{
    return format.discover != nullptr;
}

bool holdsReadings(const Format& format)
{
    return format.addReadings != nullptr;
}

std::vector<std::string_view> keysOfReaders(Serves serves, const std::string* text = nullptr)
{
    const Format* recognised = text ? formatOf(*text) : nullptr;
    std::vector<std::string_view> keys;
    for (const Format& format : allFormats())
        if (serves(format) && (!text || &format == recognised))
            keys.push_back(format.key);
    return keys;
}

/// The reader that a piece names, even if it would not recognise the text. If it names none, the text decides.
const Format* readerFor(const Piece& piece, const InputText& input, Serves serves)
{
    const Format* named = nullptr;
    for (const Format& format : allFormats())
        if (format.key == piece.reader && serves(format) && (format.recognises(input.text) || !named))
            named = &format;
    const Format* format = named ? named : formatOf(input.text);
    return format && serves(*format) ? format : nullptr;
}

/// A piece's option is the layout that squeue was given, or a sheet's first column.
FileOptions fileOptionsFor(const Piece& piece)
{
    FileOptions options{.host = piece.body.size() % 2 == 0 ? "" : "fern-01", .queueFormat = std::string(piece.option)};
    if (!piece.option.empty())
        options.columns = {{SheetColumn::FromDevice, options.queueFormat}, {SheetColumn::ToDevice, "3"}};
    return options;
}

void fuzzInventory(std::span<const Piece> pieces)
{
    std::vector<Discovery> files;
    for (const Piece& piece : pieces) {
        const std::optional<InputText> input = asInput(piece.body);
        const Format* format = input ? readerFor(piece, *input, describesCluster) : nullptr;
        if (!format)
            continue;
        Discovery found = format->discover(*input, fileOptionsFor(piece));
        if (hasError(found.diagnostics))
            continue;
        found.path = input->path + std::to_string(files.size());
        tallyOf(found).text();
        files.push_back(std::move(found));
    }
    if (files.empty())
        return;
    hasError(settleSharedNames(files));
    Import import = mergeDiscoveries(files, {}, "input");
    require(import.cluster.has_value() != hasError(import.diagnostics), "an import gives a cluster or an error");
    if (!import.cluster || !isSmall(*import.cluster))
        return;
    requireRoundTrip(*import.cluster);
    runEngine(std::move(*import.cluster));
}

/// The cluster whose hosts the text seems to speak of, so that its devices are matched.
const Cluster& clusterBehind(std::string_view text)
{
    static const std::array clusters{
        projectCluster("tests/data/counters/fern.yaml"), projectCluster("tests/data/ports/two-leaves.yaml"),
        projectCluster("tests/data/triage/rails.yaml"), projectCluster("tests/data/triage/trays.yaml")};
    for (const Cluster& cluster : clusters)
        if (text.find(cluster.hosts[HostId(0)].name) != text.npos)
            return cluster;
    return clusters[text.size() % clusters.size()];
}

/// As a large log is read.
void readInTwoParts(const Format& format, const InputText& input, const ReadingOptions& options, Readings& readings)
{
    const InputText file{input.path, {}, input.modified};
    const std::unique_ptr<LogReader> reader = format.startLog(file, options, readings);
    const std::size_t cut = input.text.rfind('\n', input.text.size() / 2) + 1;
    reader->read(input.text.substr(0, cut), 1);
    reader->read(input.text.substr(cut), 1 + std::ranges::count(input.text.substr(0, cut), '\n'));
    hasError(reader->finish());
}

/// As a server's reply is read, of whose long series only some points are kept.
void readAsServerReply(const InputText& input, const ReadingOptions& options, Readings& readings)
{
    prometheus::ApiReader reader(input, options, readings);
    reader.read(QJsonDocument::fromJson(QByteArray::fromStdString(input.text)).object(), 3);
    hasError(reader.finish());
}

void fuzzCounters(std::span<const Piece> pieces)
{
    const Cluster& cluster = clusterBehind(pieces.front().body);
    Readings readings;
    for (const Piece& piece : pieces) {
        const std::optional<InputText> input = asInput(piece.body);
        const Format* format = input ? readerFor(piece, *input, holdsReadings) : nullptr;
        if (!format)
            continue;
        const std::size_t choice = piece.body.size() / 4;
        const ReadingOptions options{.host = choice % 2 == 0 ? "" : cluster.hosts[HostId(0)].name};
        // What a broken file leaves behind is judged too, as it is when the file was only found in a folder.
        if (format->startLog && choice % 4 < 2)
            readInTwoParts(*format, *input, options, readings);
        else if (format->key == prometheusApiFormat().key && choice % 4 < 2)
            readAsServerReply(*input, options, readings);
        else
            hasError(format->addReadings(*input, options, readings));
    }
    logs::placeRanksAcrossLogs(readings);
    assessAlone(readings, defaultThresholds());
    diagnose(cluster, readings, assess(cluster, readings, defaultThresholds()));
}

} // namespace

Family inventoryFamily()
{
    return {"inventory", keysOfReaders(describesCluster),
            [](const std::string& text) { return keysOfReaders(describesCluster, &text); }, fuzzInventory};
}

Family countersFamily()
{
    return {"counters", keysOfReaders(holdsReadings),
            [](const std::string& text) { return keysOfReaders(holdsReadings, &text); }, fuzzCounters};
}

} // namespace faultmap::fuzz
