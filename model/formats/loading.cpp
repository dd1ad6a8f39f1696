#include "model/formats/loading.h"

#include "model/cluster/names.h"
#include "model/formats/cluster_file/cluster_file.h"
#include "model/formats/registry.h"

#include <QDirIterator>
#include <QFileInfo>

namespace faultmap {
namespace {

FileRole roleOfFormat(const Format& format)
{
    return format.addReadings ? FileRole::Readings : FileRole::Cluster;
}

Message formatsOfRole(FileRole role)
{
    std::optional<Message> list;
    for (const Format& format : allFormats()) {
        if (role == FileRole::Unknown || roleOfFormat(format) == role)
            list = list ? Message("%1, or %2", *list, format.description) : format.description;
    }
    return list.value_or(Message());
}

/// Says what the file was taken for, and what was expected in its place.
Diagnostic wrongKindOfFile(const InputText& input, const Format* format, FileRole expected)
{
    const Message wanted = formatsOfRole(expected);
    Message message("this is not in a format that Faultmap reads; expected %1", wanted);
    if (format)
        message = Message("this is %1; expected %2", format->description, wanted);
    else if (input.text.find_first_not_of(" \t\n") == std::string::npos)
        message = Message("the file is empty; expected %1", wanted);
    return {Diagnostic::Level::Error, {input.path}, message};
}

/// Whether text in no known format was meant as a cluster file, whose reader can then point at the faulty line.
bool meantAsClusterFile(const InputText& input)
{
    static const QRegularExpression yamlName(QStringLiteral(R"(\.ya?ml(\.gz)?$)"),
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression startsWithKey(QStringLiteral(R"(\A(?:\h*(?:#.*|---)?\n)*+\h*[a-z_]+:\s)"));
    constexpr std::size_t enough = 8192;
    if (input.text.find_first_not_of(" \t\n") == std::string::npos)
        return false;
    return yamlName.match(QString::fromStdString(input.path)).hasMatch() ||
           startsWithKey.match(QString::fromStdString(input.text.substr(0, enough))).hasMatch();
}

void appendDiagnostics(std::vector<Diagnostic>& to, const std::vector<Diagnostic>& more)
{
    to.insert(to.end(), more.begin(), more.end());
}

bool holdsError(const std::vector<Diagnostic>& diagnostics)
{
    return std::ranges::find(diagnostics, Diagnostic::Level::Error, &Diagnostic::level) != diagnostics.end();
}

Loaded<Cluster> readCluster(const Format& format, const InputText& input, const ImportOptions& options)
{
    if (!format.discover)
        return readClusterFile(input);
    Discovery found = format.discover(input, options.forFile(input.path));
    if (holdsError(found.diagnostics))
        return {std::nullopt, std::move(found.diagnostics)};
    return clusterFromDiscovery(std::move(found), options);
}

struct RecognisedFile {
    InputText input;
    const Format* format = nullptr;
};

/// Reads a file that must have this role; Unknown accepts any.
std::optional<RecognisedFile> readAs(const QString& path, FileRole role, std::vector<Diagnostic>& diagnostics)
{
    Loaded<InputText> input = readInputText(path);
    appendDiagnostics(diagnostics, input.diagnostics);
    if (!input.value)
        return std::nullopt;
    const Format* format = formatOf(input.value->text);
    if (!format && role != FileRole::Readings && meantAsClusterFile(*input.value))
        format = &clusterFileFormat();
    if (format && (role == FileRole::Unknown || role == roleOfFormat(*format)))
        return RecognisedFile{std::move(*input.value), format};
    diagnostics.push_back(wrongKindOfFile(*input.value, format, role));
    return std::nullopt;
}

void addReadingsFrom(const QString& path, const ReadingOptions& options, Readings& readings,
                     std::vector<Diagnostic>& diagnostics)
{
    if (const auto file = readAs(path, FileRole::Readings, diagnostics))
        appendDiagnostics(diagnostics, file->format->addReadings(file->input, options, readings));
}

/// At any depth, in natural order. Hidden files and links to folders are left out.
QStringList filesUnder(const QString& folder)
{
    QStringList files;
    for (QDirIterator entries(folder, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();)
        files << entries.next();
    std::ranges::sort(files,
                      [](const QString& a, const QString& b) { return naturalLess(a.toStdString(), b.toStdString()); });
    return files;
}

void addReadingsUnder(const QString& folder, const ReadingOptions& options, Readings& readings,
                      std::vector<Diagnostic>& diagnostics)
{
    bool anyRead = false;
    for (const QString& path : filesUnder(folder)) {
        if (roleOf(path) == FileRole::Cluster) // It is usual to keep that beside its counters.
            continue;
        std::vector<Diagnostic> own;
        addReadingsFrom(path, options, readings, own);
        anyRead = anyRead || !holdsError(own);
        for (Diagnostic& each : own) {
            if (each.level == Diagnostic::Level::Error)
                each = {Diagnostic::Level::Warning, each.where, Message("skipped: %1", each.message)};
        }
        appendDiagnostics(diagnostics, own);
    }
    if (!anyRead) {
        const Message message("this folder holds no counters; expected %1", formatsOfRole(FileRole::Readings));
        diagnostics.push_back({Diagnostic::Level::Error, {folder.toStdString()}, message});
    }
}

/// Copying files changes their dates, so the user should know when one of them decides which reading counts.
std::optional<Diagnostic> orderedByFileDate(const Readings& readings)
{
    std::unordered_map<std::size_t, const Sample*> firstSeen;
    for (const Sample& sample : readings.samples) {
        if (sample.dated)
            continue;
        const std::size_t series = sample.device.index() * metricCount + static_cast<std::size_t>(sample.metric);
        const Sample* other = firstSeen.try_emplace(series, &sample).first->second;
        if (other->value == sample.value ||
            readings.scrapes[other->scrape].file == readings.scrapes[sample.scrape].file)
            continue;
        const bool isNewer = sample.moment() > other->moment();
        return Diagnostic{Diagnostic::Level::Note,
                          {readings.scrapes[(isNewer ? sample : *other).scrape].file},
                          Message("this file has no timestamps; by its date it is taken as later than %1",
                                  readings.scrapes[(isNewer ? *other : sample).scrape].file)};
    }
    return std::nullopt;
}

} // namespace

Loaded<OpenedCluster> loadCluster(const QString& path, const ImportOptions& options)
{
    Loaded<OpenedCluster> opened;
    if (const auto file = readAs(path, FileRole::Cluster, opened.diagnostics)) {
        Loaded<Cluster> read = readCluster(*file->format, file->input, options);
        appendDiagnostics(opened.diagnostics, read.diagnostics);
        if (read.value)
            opened.value = {std::move(*read.value), file->format != &clusterFileFormat()};
    }
    return opened;
}

Loaded<Readings> loadReadings(const QStringList& paths, const ReadingOptions& options)
{
    Readings readings;
    std::vector<Diagnostic> diagnostics;
    QStringList distinct = paths;
    distinct.removeDuplicates();
    for (const QString& path : distinct)
        (QFileInfo(path).isDir() ? addReadingsUnder : addReadingsFrom)(path, options, readings, diagnostics);
    if (holdsError(diagnostics))
        return {std::nullopt, std::move(diagnostics)};
    if (auto note = orderedByFileDate(readings))
        diagnostics.push_back(std::move(*note));
    return {std::move(readings), std::move(diagnostics)};
}

Loaded<InspectedFile> inspectFile(const QString& path, const ReadingOptions& options)
{
    if (QFileInfo(path).isDir()) {
        Loaded<Readings> read = loadReadings({path}, options);
        if (!read.value)
            return {std::nullopt, read.diagnostics};
        return {InspectedFile{"folder", Message("a folder of counters"), std::move(*read.value)}, read.diagnostics};
    }

    Loaded<InspectedFile> inspected;
    const auto file = readAs(path, FileRole::Unknown, inspected.diagnostics);
    if (!file)
        return inspected;
    const Format& format = *file->format;
    if (roleOfFormat(format) == FileRole::Cluster) {
        Loaded<Cluster> read = readCluster(format, file->input, {});
        appendDiagnostics(inspected.diagnostics, read.diagnostics);
        if (read.value)
            inspected.value = {format.key, format.description, std::move(*read.value)};
    } else {
        Readings readings;
        appendDiagnostics(inspected.diagnostics, format.addReadings(file->input, options, readings));
        if (!holdsError(inspected.diagnostics))
            inspected.value = {format.key, format.description, std::move(readings)};
    }
    return inspected;
}

FileRole roleOf(const QString& path)
{
    const QFileInfo info(path);
    if (info.isDir())
        return FileRole::Readings;
    if (!info.isFile()) // A look into a pipe would take the bytes away from its reader.
        return FileRole::Unknown;
    const Loaded<InputText> input = peekInputText(path);
    if (!input.value)
        return FileRole::Unknown;
    if (const Format* format = formatOf(input.value->text))
        return roleOfFormat(*format);
    return meantAsClusterFile(*input.value) ? FileRole::Cluster : FileRole::Unknown;
}

} // namespace faultmap
