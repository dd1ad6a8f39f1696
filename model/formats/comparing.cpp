#include "model/formats/comparing.h"

#include "model/cluster/algorithms.h"
#include "model/formats/importing.h"
#include "model/formats/registry.h"

#include <QTemporaryDir>

namespace faultmap {
namespace {

/// A cluster does not record which speeds were assumed. They are those that follow `ImportOptions::speed`.
std::vector<CableId> cablesOfAssumedSpeed(const Cluster& cluster, const QStringList& paths, ImportOptions options)
{
    if (options.speed)
        return {};
    constexpr Speed ofNoRealCable = Speed::fromGbps(123.456);
    options.speed = ofNoRealCable;
    const std::optional<Cluster> probe = importFiles(paths, options).cluster;
    std::vector<CableId> assumed;
    if (probe && probe->cables.size() == cluster.cables.size())
        for (const CableId cable : cluster.cables.ids())
            if (probe->cables[cable].speed == ofNoRealCable)
                assumed.push_back(cable);
    return assumed;
}

Loaded<ComparedSide> loadSideFromDisk(const QStringList& paths, const ImportOptions& options)
{
    Import import = importFiles(paths, options);
    Loaded<ComparedSide> side;
    for (const ImportedFile& file : import.files)
        side.diagnostics.insert(side.diagnostics.end(), file.diagnostics.begin(), file.diagnostics.end());
    side.diagnostics.insert(side.diagnostics.end(), import.diagnostics.begin(), import.diagnostics.end());
    if (import.cluster) {
        const auto cluster = std::make_shared<const Cluster>(std::move(*import.cluster));
        const bool imported = import.files.size() != 1 || import.files.front().format != &clusterFileFormat();
        side.value = contains(import.gaps, Gap::Speeds) ? comparedSideOf(cluster, imported, paths, options)
                                                        : ComparedSide{cluster, imported};
    }
    return side;
}

} // namespace

Loaded<ComparedSide> loadComparedSide(const QStringList& paths, const ImportOptions& options)
{
    const qsizetype piped = paths.indexOf("-");
    if (piped < 0)
        return loadSideFromDisk(paths, options);

    // Standard input can be read only once.
    Loaded<InputText> input = readInputText("-");
    if (!input.value)
        return {std::nullopt, std::move(input.diagnostics)};
    const QTemporaryDir folder;
    if (!folder.isValid())
        return {std::nullopt,
                {{.where = {input.value->path},
                  .message = Message("cannot keep a copy of standard input: %1", folder.errorString().toStdString())}}};
    QStringList onDisk = paths;
    onDisk[piped] = folder.filePath("stdin");
    if (const auto problem = saveFile(onDisk[piped], QByteArray::fromStdString(input.value->text)))
        return {std::nullopt, {*problem}};
    Loaded<ComparedSide> side = loadSideFromDisk(onDisk, options);
    for (Diagnostic& diagnostic : side.diagnostics)
        if (diagnostic.where.file == onDisk[piped].toStdString())
            diagnostic.where.file = input.value->path;
    return side;
}

ComparedSide comparedSideOf(SharedCluster cluster, bool imported, const QStringList& paths,
                            const ImportOptions& options)
{
    std::vector<CableId> assumed = imported ? cablesOfAssumedSpeed(*cluster, paths, options) : std::vector<CableId>();
    return {std::move(cluster), imported, std::move(assumed)};
}

CablingComparison compareSides(const ComparedSide& plan, const ComparedSide& found)
{
    const CablingOptions options{plan.ofAssumedSpeed, found.ofAssumedSpeed, !found.imported};
    return {plan.cluster, found.cluster, options, compareCabling(*plan.cluster, *found.cluster, options)};
}

Loaded<CablingComparison> layDumpsOver(const ComparedSide& plan, const QStringList& dumps, const ImportOptions& options)
{
    Loaded<ComparedSide> found = loadComparedSide(dumps, options);
    // Guesses of GPUs and tiers do not matter here: the plan has its own.
    std::erase_if(found.diagnostics, [](const Diagnostic& one) { return one.level == Diagnostic::Level::Note; });
    Loaded<CablingComparison> laid{std::nullopt, std::move(found.diagnostics)};
    if (!found.value)
        return laid;
    const auto report = [&](Diagnostic::Level level, const Message& message) {
        laid.diagnostics.push_back({level, {dumps.value(0).toStdString()}, message});
    };
    if (found.value->cluster->cables.empty()) {
        report(Diagnostic::Level::Error, Message("this lists no cables, so it cannot be laid over the cluster"));
        return laid;
    }
    CablingComparison comparison = compareSides(plan, *found.value);
    for (const Message& caveat : cablingCaveats(comparison))
        report(comparison.diff.related ? Diagnostic::Level::Warning : Diagnostic::Level::Error, caveat);
    if (!comparison.diff.related)
        return laid;
    const CablingDiff& diff = comparison.diff;
    if (const std::size_t count = diff.count(CableChange::Kind::Moved) + diff.count(CableChange::Kind::Extra);
        count > 0)
        report(
            Diagnostic::Level::Warning,
            Message("moved and extra cables (%1 in all) are left out of the impact, which follows the planned cabling",
                    count));
    laid.value = std::move(comparison);
    return laid;
}

Faults observedFaults(const CablingComparison& comparison)
{
    Fault missing{{}, Fail{}, FaultOrigin::Observed};
    std::map<Speed, std::vector<Part>> slower;
    for (const CableChange& change : comparison.diff.changes) {
        if (change.kind == CableChange::Kind::Missing && comparison.diff.related)
            missing.parts.emplace_back(change.planned);
        else if (change.kind == CableChange::Kind::Slower)
            slower[comparison.found->cables[change.found].speed].emplace_back(change.planned);
    }
    Faults faults;
    if (!missing.parts.empty())
        faults.push_back(std::move(missing));
    for (auto& [speed, cables] : slower)
        faults.push_back({std::move(cables), Degrade{speed}, FaultOrigin::Observed});
    return faults;
}

} // namespace faultmap
