#include "model/formats/refreshing.h"

#include "model/cluster/builder.h"
#include "model/formats/cluster_file/cluster_file.h"
#include "model/formats/discovery/merging.h"
#include "model/formats/recognising.h"
#include "model/formats/refresh/steps.h"
#include "model/formats/registry.h"

#include <QFileInfo>

namespace faultmap {
namespace {

/// The hardware that the files describe, on their own. Their guesses are left unsaid, since the base overrules them.
std::optional<Cluster> hardwareToRefreshFrom(Discoveries files, ImportOptions options, refresh::Report& report)
{
    const auto namesHardware = [](const Discovery& found) { return !found.devices.empty() || !found.racks.empty(); };
    const bool hasCabling = refresh::showsCabling(files.found);
    if (!hasCabling && std::ranges::none_of(files.found, namesHardware))
        return ClusterBuilder().finish();
    for (Discovery& found : files.found) {
        found.workloads.clear();
        found.communicators.clear();
        found.qos.clear();
    }
    options.speed = options.speed.value_or(refresh::unstatedSpeed);
    Import import = mergeDiscoveries(files.found, options, {});
    for (const Diagnostic& diagnostic : import.diagnostics)
        if (hasCabling && diagnostic.level != Diagnostic::Level::Note)
            report.diagnostics.push_back(diagnostic);
    if (!import.cluster && !hasCabling)
        return ClusterBuilder().finish();
    return std::move(import.cluster);
}

/// Neither a scheduler's tree nor a switch's configuration shows which cables are really there.
void dropSecondHandCabling(Discoveries& files, refresh::Report& report)
{
    for (Discovery& found : files.found) {
        const bool isConfiguration = refresh::formatKeyOf(files, found) == sonicConfigFormat().key;
        if (found.tree.empty() && (!isConfiguration || found.namedCables.empty()))
            continue;
        found.tree.clear();
        found.namedCables.clear();
        report.note(Message("the links in %1 are left out, since this file has the real cables", found.path));
    }
}

std::vector<Gap> gapsAfterRefresh(const Cluster& cluster)
{
    std::vector<Gap> gaps;
    if (cluster.cables.empty() || cluster.approximate)
        gaps.push_back(Gap::Cabling);
    addEmptySections(cluster, gaps);
    return gaps;
}

/// One edit, from the first line that differs to the last.
TextEdit editBetweenTexts(std::string_view before, std::string_view after)
{
    auto begin = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    begin = before.substr(0, begin).rfind('\n') + 1;
    const auto differs = std::mismatch(before.rbegin(), before.rend() - begin, after.rbegin(), after.rend() - begin);
    const auto firstSame = static_cast<std::size_t>(before.rend() - differs.first);
    const std::size_t end = std::min(before.find('\n', firstSame), before.size());
    return {begin, end, std::string(after.substr(begin, after.size() - (before.size() - end) - begin))};
}

} // namespace

Refresh refreshClusterFile(const InputText& base, const QStringList& paths, const ImportOptions& options)
{
    using namespace refresh;
    Refresh result;
    if (!looksLikeClusterFile(base.text)) {
        result.import.diagnostics.push_back(
            {Diagnostic::Level::Error, {base.path}, Message("this is not a cluster file, so it cannot be refreshed")});
        return result;
    }
    Loaded<EditedFile> read = EditedFile::read(base);
    if (!read.value) {
        result.import.diagnostics = std::move(read.diagnostics);
        return result;
    }
    EditedFile& file = *read.value;
    Discoveries files = discoverFiles(paths, options);
    result.import.files = files.files;
    if (files.failed)
        return result;

    Report report{base.path};
    if (!file.cluster.approximate && !file.cluster.cables.empty())
        dropSecondHandCabling(files, report);
    std::optional<Cluster> found;
    if (files.found.empty())
        report.fail(Message("none of the files says anything to refresh this one with"));
    else
        found = hardwareToRefreshFrom(files, options, report);
    const auto survey = found ? std::optional(surveyOf(file.cluster, std::move(*found), files, report)) : std::nullopt;
    if (survey && !holdsError(report.diagnostics) && refreshHardware(file, *survey, files, report) &&
        refreshWorkloads(file, files, report) && refreshQos(file, files, report) && !holdsError(report.diagnostics)) {
        if (report.changes.empty() && file.input.text != base.text)
            report.changes.emplace_back("Updated the details of some hosts.");
        result.import.gaps = gapsAfterRefresh(file.cluster);
        result.import.cluster = std::move(file.cluster);
        result.text = std::move(file.input.text);
        result.changes = std::move(report.changes);
    }
    result.import.diagnostics = std::move(report.diagnostics);
    return result;
}

std::optional<Diagnostic> saveRefreshed(const InputText& base, const std::string& text, const QString& path)
{
    const QFileInfo source(QString::fromStdString(base.path));
    std::vector<TextEdit> edits;
    if (text != base.text)
        edits.push_back(editBetweenTexts(base.text, text));
    if (base.path != "-" && source.isFile()) {
        if (source.canonicalFilePath() == QFileInfo(path).canonicalFilePath())
            return edits.empty() ? std::nullopt : saveEdits(base, edits);
        if (const Parsed<QByteArray> bytes = editedBytes(base, edits);
            bytes && (source.suffix() == u"gz") == path.endsWith(u".gz"))
            return saveFile(path, *bytes);
    }
    return saveFile(path, QByteArray::fromStdString(text));
}

} // namespace faultmap
