#include "app/window/dump_overlay.h"

#include "model/formats/collected.h"
#include "model/formats/comparing.h"
#include "model/formats/registry.h"

#include <QFileInfo>

namespace faultmap {
namespace {

/// Null for a pipe, which a look would use up.
const Format* formatOfFileAt(const QString& path)
{
    const std::optional<InputText> start = QFileInfo(path).isFile() ? peekInputText(path).value : std::nullopt;
    return start ? formatOf(start->text) : nullptr;
}

} // namespace

Loaded<OpenFiles> withDumps(Loaded<OpenFiles> opened, const QStringList& dumps, const ImportOptions& options)
{
    if (!opened.value)
        return opened;
    OpenFiles& open = *opened.value;
    if (!dumps.isEmpty()) {
        Loaded<CablingComparison> laid =
            layDumpsOver(comparedSideOf(open.asWritten, open.imported, {open.path}, options), dumps, options);
        if (!laid.value)
            return {std::nullopt, std::move(laid.diagnostics)};
        open.dumpFiles = dumps;
        open.cabling = std::make_shared<const CablingComparison>(std::move(*laid.value));
        open.dumpNotes = std::move(laid.diagnostics);
    }
    opened.diagnostics.insert(opened.diagnostics.end(), open.dumpNotes.begin(), open.dumpNotes.end());
    return opened;
}

OpenFiles withoutDumps(OpenFiles open)
{
    open.dumpFiles.clear();
    open.cabling.reset();
    open.dumpNotes.clear();
    return open;
}

QStringList takeDumpsOverClusterFile(QStringList& paths)
{
    if (paths.size() < 2 || formatOfFileAt(paths.front()) != &clusterFileFormat())
        return {};
    QStringList dumps;
    for (const QString& path : paths.mid(1))
        if (const Format* format = formatOfFileAt(path); format && !format->addReadings && !listsJobs(*format))
            dumps.append(paths.takeAt(paths.lastIndexOf(path)));
    return dumps;
}

} // namespace faultmap
