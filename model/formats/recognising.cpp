#include "model/formats/recognising.h"

#include "model/cluster/names.h"
#include "model/formats/registry.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace faultmap {
namespace {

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

} // namespace

bool servesAs(const Format& format, FileRole role)
{
    if (role == FileRole::Cluster)
        return format.discover || &format == &clusterFileFormat();
    return role == FileRole::Unknown || format.addReadings;
}

const Format* likelyFormatOf(const InputText& input)
{
    const Format* format = formatOf(input.text);
    return !format && meantAsClusterFile(input) ? &clusterFileFormat() : format;
}

Message expectedFiles(FileRole role)
{
    const Message cluster(
        "a cluster file (YAML), or a file to import, such as ibnetdiscover output, LLDP neighbours, a "
        "cabling sheet or a scheduler's list of nodes");
    const Message counters("Prometheus text, a kernel or NCCL log, or the output of a tool such as nvidia-smi, "
                           "nccl-tests, ethtool or perfquery");
    if (role == FileRole::Unknown)
        return Message("%1, or %2", cluster, counters);
    return role == FileRole::Cluster ? cluster : counters;
}

Diagnostic wrongKindOfFile(const InputText& input, const Format* format, FileRole expected)
{
    const Message wanted = expectedFiles(expected);
    Message message("this is not in a format that Faultmap reads; expected %1", wanted);
    if (format)
        message = Message("this is %1; expected %2", format->description, wanted);
    else if (input.text.find_first_not_of(" \t\n") == std::string::npos)
        message = Message("the file is empty; expected %1", wanted);
    return {Diagnostic::Level::Error, {input.path}, message};
}

QStringList filesUnder(const QString& folder)
{
    QStringList files;
    for (QDirIterator entries(folder, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();)
        files << entries.next();
    std::ranges::sort(files,
                      [](const QString& a, const QString& b) { return naturalLess(a.toStdString(), b.toStdString()); });
    return files;
}

void appendDiagnostics(std::vector<Diagnostic>& to, const std::vector<Diagnostic>& more)
{
    to.insert(to.end(), more.begin(), more.end());
}

bool holdsError(const std::vector<Diagnostic>& diagnostics)
{
    return std::ranges::find(diagnostics, Diagnostic::Level::Error, &Diagnostic::level) != diagnostics.end();
}

void markAsSkipped(std::vector<Diagnostic>& diagnostics)
{
    for (Diagnostic& each : diagnostics)
        if (each.level == Diagnostic::Level::Error)
            each = {Diagnostic::Level::Warning, each.where, Message("skipped: %1", each.message)};
}

} // namespace faultmap
