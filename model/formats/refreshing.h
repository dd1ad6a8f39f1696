#pragma once

#include "model/formats/importing.h"

namespace faultmap {

struct Refresh {
    Import import;    ///< Its cluster is the refreshed one.
    std::string text; ///< The base's text with what changed in it; empty after an error.
    std::vector<Message> changes;
};

/// Brings a cluster file up to date with newer dumps, and keeps what its author wrote.
Refresh refreshClusterFile(const InputText& base, const QStringList& paths, const ImportOptions& options);

/// Saves the refreshed text as `path`, in the base's encoding and line ends. The base itself stays zipped if it was, is
/// left alone if nothing changed, and is not replaced if another program has changed it. Returns why it could not.
std::optional<Diagnostic> saveRefreshed(const InputText& base, const std::string& text, const QString& path);

} // namespace faultmap
