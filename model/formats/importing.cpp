#include "model/formats/importing.h"

#include "model/cluster/names.h"
#include "model/formats/cluster_file/cluster_file.h"
#include "model/formats/discovery/merging.h"
#include "model/formats/discovery/shared_names.h"
#include "model/formats/discovery/tally.h"
#include "model/formats/input_stream.h"
#include "model/formats/pasted_text.h"
#include "model/formats/recognising.h"
#include "model/formats/registry.h"
#include "model/formats/yaml/yaml_tree.h"

#include <QDir>
#include <QFileInfo>

namespace faultmap {
namespace {

struct FileToImport {
    QString path;
    bool named = false; ///< And not only found in a folder.
};

/// Each file once, in an order that does not depend on that of `paths`.
std::vector<FileToImport> filesToImport(const QStringList& paths)
{
    std::vector<FileToImport> files;
    for (const QString& path : paths) {
        const QStringList under = path != u"-" && QFileInfo(path).isDir() ? filesUnder(path) : QStringList();
        for (const QString& file : under)
            files.push_back({file, false});
        if (under.isEmpty())
            files.push_back({path, true});
    }
    std::ranges::sort(files, [](const FileToImport& a, const FileToImport& b) {
        return naturalLess(a.path.toStdString(), b.path.toStdString());
    });
    std::vector<FileToImport> distinct;
    std::map<QString, std::size_t> places;
    for (const FileToImport& file : files) {
        const auto [place, isNew] =
            places.try_emplace(QDir::cleanPath(QFileInfo(file.path).absoluteFilePath()), distinct.size());
        if (isNew)
            distinct.push_back(file);
        distinct[place->second].named = distinct[place->second].named || file.named;
    }
    return distinct;
}

const Format* formatWithKey(std::string_view key)
{
    const auto formats = allFormats();
    return &*std::ranges::find(formats, key, &Format::key);
}

/// What was seen on the wire goes before what was planned, so that it wins a conflict.
int trustRank(const Format& format)
{
    static const std::array seen{ibnetdiscoverFormat().key, iblinkinfoFormat().key, lldpJsonFormat().key,
                                 lldpKeyValueFormat().key, sonicLldpTableFormat().key};
    return static_cast<int>(std::ranges::find(seen, format.key) - seen.begin());
}

class FileDiscoverer {
public:
    /// With `takesClusterFile`, the one file may be a cluster file, which is then kept whole.
    FileDiscoverer(const QStringList& paths, const ImportOptions& options, bool takesClusterFile) : m_options(options)
    {
        const std::vector<FileToImport> files = filesToImport(paths);
        m_takesClusterFile = takesClusterFile && files.size() == 1;
        for (const FileToImport& file : files) {
            ImportedFile& imported = m_result.files.emplace_back();
            imported.path = file.path == u"-" ? "<stdin>" : file.path.toStdString();
            read(file, imported);
            if (!file.named)
                markAsSkipped(imported.diagnostics);
            m_result.failed = m_result.failed || holdsError(imported.diagnostics);
        }
        for (auto& [rank, found] : m_foundByRank)
            m_result.found.push_back(std::move(found));
        for (const Diagnostic& said : settleSharedNames(m_result.found))
            std::ranges::find(m_result.files, said.where.file, &ImportedFile::path)->diagnostics.push_back(said);
    }

    Discoveries& result() { return m_result; }
    std::optional<Cluster>& wholeCluster() { return m_whole; }

private:
    void read(const FileToImport& file, ImportedFile& imported)
    {
        if (file.path != u"-" && QFileInfo(file.path).isDir()) {
            imported.diagnostics.push_back(
                {Diagnostic::Level::Error, {imported.path}, Message("this folder is empty")});
            return;
        }
        if (!file.named && isLeftAside(peekInputText(file.path), imported))
            return;
        Loaded<InputText> input = readWithinItsLimit(file.path);
        imported.diagnostics = std::move(input.diagnostics);
        if (!input.value)
            return;
        const FileOptions& options = m_options.forFile(file.path.toStdString());
        imported.format = formatOf(input.value->text);
        if (auto repaired = imported.format == &clusterFileFormat() ? std::nullopt : repairedPaste(input.value->text))
            input.value->text = std::move(*repaired);
        if (!imported.format && !options.columns.empty())
            imported.format = formatWithKey(cablingSheetFormat().key);
        if (!imported.format && !options.queueFormat.empty())
            imported.format = formatWithKey(squeueFormat().key);
        if (!imported.format && file.named && m_takesClusterFile)
            imported.format = likelyFormatOf(*input.value);

        if (imported.format == &clusterFileFormat())
            readWhole(*input.value, imported);
        else if (imported.format && imported.format->discover)
            take(imported.format->discover(*input.value, options), imported);
        else if (file.named)
            imported.diagnostics.push_back(wrongKindOfFile(*input.value, imported.format, FileRole::Cluster));
        else
            imported.diagnostics.push_back(
                {Diagnostic::Level::Error, {imported.path}, Message("this is not in a format that Faultmap reads")});
    }

    /// A cluster file that is too large in any encoding is refused before the rest of it is in memory.
    static Loaded<InputText> readWithinItsLimit(const QString& path)
    {
        constexpr std::size_t widestCharacter = 4;
        InputStream stream(path);
        const bool isLarge = !stream.holdsAtMost(widestCharacter * maxYamlBytes);
        const bool isYaml = isLarge && formatOf(stream.peek().value.value_or(InputText()).text) == &clusterFileFormat();
        return std::move(stream).readWhole(isYaml ? maxYamlBytes : maxInputBytes);
    }

    /// It is usual to keep counters, and the cluster file of an earlier import, beside the dumps.
    static bool isLeftAside(const Loaded<InputText>& start, ImportedFile& imported)
    {
        const Format* format = start.value ? formatOf(start.value->text) : nullptr;
        if (!format || format->discover)
            return false;
        imported.format = format;
        imported.gave = format->addReadings ? Message("counters, which are left aside")
                                            : Message("a finished cluster, which is left aside");
        return true;
    }

    void readWhole(const InputText& input, ImportedFile& imported)
    {
        if (!m_takesClusterFile) {
            imported.diagnostics.push_back(
                {Diagnostic::Level::Error,
                 {imported.path},
                 Message("this is a cluster file, which is not merged with other files; to bring it up to date with "
                         "them, import them with --into")});
            return;
        }
        Loaded<Cluster> read = readClusterFile(input);
        appendDiagnostics(imported.diagnostics, read.diagnostics);
        m_whole = std::move(read.value);
        imported.used = m_whole.has_value();
        if (imported.used)
            imported.gave = Message("a whole cluster");
    }

    void take(Discovery found, ImportedFile& imported)
    {
        appendDiagnostics(imported.diagnostics, found.diagnostics);
        if (holdsError(found.diagnostics))
            return;
        found.path = imported.path;
        imported.used = true;
        imported.gave = tallyOf(found);
        m_foundByRank.emplace(trustRank(*imported.format), std::move(found));
    }

    const ImportOptions& m_options;
    bool m_takesClusterFile = false;
    Discoveries m_result;
    std::multimap<int, Discovery> m_foundByRank;
    std::optional<Cluster> m_whole;
};

} // namespace

Discoveries discoverFiles(const QStringList& paths, const ImportOptions& options)
{
    return std::move(FileDiscoverer(paths, options, false).result());
}

Import importFiles(const QStringList& paths, const ImportOptions& options)
{
    FileDiscoverer discoverer(paths, options, true);
    Discoveries& read = discoverer.result();
    if (read.failed || discoverer.wholeCluster())
        return {std::move(read.files), std::move(discoverer.wholeCluster())};

    const bool isFolder = paths.size() == 1 && paths.front() != u"-" && QFileInfo(paths.front()).isDir();
    std::string subject = read.files.size() == 1 ? read.files.front().path : std::string();
    if (isFolder)
        subject = paths.front().toStdString();
    if (read.found.empty()) {
        const Message message("no file here describes a cluster; add the output of ibnetdiscover or LLDP, a cabling "
                              "sheet, or the scheduler's list of nodes");
        return {std::move(read.files), std::nullopt, {{Diagnostic::Level::Error, {subject}, message}}, {Gap::Cabling}};
    }
    Import import = mergeDiscoveries(read.found, options, subject);
    import.files = std::move(read.files);
    if (const QString folder = isFolder ? QDir(QDir(paths.front()).absolutePath()).dirName() : QString();
        import.cluster && !folder.isEmpty())
        import.cluster->name = folder.toStdString();
    return import;
}

} // namespace faultmap
