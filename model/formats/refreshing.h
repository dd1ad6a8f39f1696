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

} // namespace faultmap
