#pragma once

#include "model/formats/importing.h"

#include <QJsonObject>

/// What `import` prints. `changes` are those of a refresh, and absent otherwise.
namespace faultmap {

/// Those of each file, and then those of the whole.
std::vector<Diagnostic> allDiagnosticsOf(const Import& import);

/// What each file was taken for.
QString importedFilesText(const Import& import);
/// What is missing, and how to get it.
QString importGapsText(const Import& import);
QJsonObject importJson(const Import& import, const std::optional<std::vector<Message>>& changes);

/// Where the cluster came from and what was guessed, for whoever reads the file later.
std::vector<std::string> importComments(const QStringList& paths, const Import& import);

} // namespace faultmap
