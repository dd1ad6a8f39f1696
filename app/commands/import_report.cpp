#include "app/commands/import_report.h"

#include "app/commands/command.h"
#include "app/commands/text_table.h"
#include "model/formats/import_wording.h"
#include "model/formats/json/json_values.h"
#include "model/wording/language/language.h"
#include "model/wording/sentence.h"

#include <QDir>
#include <QFileInfo>

namespace faultmap {
namespace {

/// More files of one format than this share a row.
constexpr std::ptrdiff_t mostFilesListed = 8;
constexpr std::size_t mostImportComments = 40;

QString sourceNameOf(const QString& path)
{
    return path == "-" ? CommandLine::tr("standard input") : QFileInfo(QDir(path).absolutePath()).fileName();
}

QJsonObject importedFileJson(const ImportedFile& file)
{
    return {{"path", json::text(file.path)},
            {"format", json::textOrNull(file.format ? file.format->key : "")},
            {"used", file.used},
            {"gave", json::textOrNull(file.gave.text())}};
}

QJsonObject gapJson(Gap gap)
{
    return {{"kind", json::text(keyOf(gap))},
            {"text", json::text(wordingOf(gap).missing.text())},
            {"how_to_get", json::text(wordingOf(gap).howToGet.text())}};
}

} // namespace

std::vector<Diagnostic> allDiagnosticsOf(const Import& import)
{
    std::vector<Diagnostic> all;
    for (const ImportedFile& file : import.files)
        all.insert(all.end(), file.diagnostics.begin(), file.diagnostics.end());
    all.insert(all.end(), import.diagnostics.begin(), import.diagnostics.end());
    return all;
}

QString importedFilesText(const Import& import)
{
    using FileKind = std::pair<const Format*, bool>;
    std::map<FileKind, std::ptrdiff_t> counts;
    for (const ImportedFile& file : import.files)
        ++counts[{file.format, file.used}];
    std::map<FileKind, std::ptrdiff_t> seen;
    TextRows rows;
    for (const ImportedFile& file : import.files) {
        const FileKind kind(file.format, file.used);
        const QString format = file.format ? translated(file.format->description) : CommandLine::tr("not recognised");
        const QString gave = file.gave.text().empty() ? CommandLine::tr("skipped") : translated(file.gave);
        if (counts[kind] <= mostFilesListed || ++seen[kind] == 1)
            rows.push_back({QString::fromStdString(file.path), format, gave});
        if (counts[kind] > mostFilesListed && seen[kind] == 1)
            rows.push_back({CommandLine::tr("and %1 more of that kind").arg(counts[kind] - 1)});
    }
    return CommandLine::tr("Read") + u'\n' + alignedColumns(rows, 2) + u'\n';
}

QString importGapsText(const Import& import)
{
    TextRows rows;
    for (const Gap gap : import.gaps) {
        const GapWording words = wordingOf(gap);
        rows.push_back({translated(words.topic), translated(words.missing)});
        rows.push_back({QString(), translated(words.howToGet)});
    }
    return rows.empty() ? QString() : CommandLine::tr("Missing") + u'\n' + alignedColumns(rows, 2) + u'\n';
}

QJsonObject importJson(const Import& import, const std::optional<std::vector<Message>>& changes)
{
    QJsonObject result{{"files", json::arrayOf(import.files, importedFileJson)},
                       {"missing", json::arrayOf(import.gaps, gapJson)},
                       {"warnings", json::diagnostics(allDiagnosticsOf(import))}};
    if (const auto& cluster = import.cluster)
        result["cluster"] = QJsonObject{
            {"hosts", json::count(cluster->hosts.size())},       {"gpus", json::count(cluster->gpus.size())},
            {"switches", json::count(cluster->switches.size())}, {"cables", json::count(cluster->cables.size())},
            {"racks", json::count(cluster->racks.size())},       {"jobs", json::count(cluster->jobs.size())},
            {"services", json::count(cluster->services.size())}};
    if (changes)
        result["changes"] = json::arrayOf(*changes, [](const Message& change) { return json::text(change.text()); });
    return result;
}

std::vector<std::string> importComments(const QStringList& paths, const Import& import)
{
    // A cluster file is the same whoever imports it.
    const LanguageScope scope(Language::English);
    constexpr qsizetype mostNamed = 5;
    std::vector<Sentence> sources;
    for (const QString& path : paths.mid(0, mostNamed))
        sources.emplace_back(sourceNameOf(path));
    if (paths.size() > mostNamed)
        sources.emplace_back(CommandLine::tr("%1 more").arg(paths.size() - mostNamed));
    std::vector<std::string> comments{
        filled(CommandLine::tr("Imported from %1."), {Sentence::listing(sources)}).toStdString()};

    // Those of the whole come first, since the guesses are among them.
    std::vector<Diagnostic> all = allDiagnosticsOf(import);
    std::rotate(all.begin(), all.end() - std::ssize(import.diagnostics), all.end());
    for (const Diagnostic& diagnostic : std::span(all).first(std::min(all.size(), mostImportComments))) {
        const QString said = describe({.level = diagnostic.level, .message = diagnostic.message});
        const QString file = sourceNameOf(QString::fromStdString(diagnostic.where.file));
        const int line = diagnostic.where.line;
        comments.push_back(
            (line > 0 ? filled(CommandLine::tr("%1 (%2, line %3)"), {said, file, QString::number(line)}) : said)
                .toStdString());
    }
    if (all.size() > mostImportComments)
        comments.push_back(CommandLine::tr("%1 more").arg(all.size() - mostImportComments).toStdString());
    return comments;
}

} // namespace faultmap
