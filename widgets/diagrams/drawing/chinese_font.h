#pragma once

#include "model/cluster/diagnostic.h"

#include <QStringList>

namespace faultmap {

/// The families to set Chinese in, best first. Asking for them counts as having drawn Chinese.
const QStringList& chineseFamilies();
/// Why Chinese cannot be drawn on this machine, if so.
std::optional<Message> chineseFontMissing();
/// For after an export: a warning if it held Chinese that cannot be read, or cannot be searched for in a PDF.
std::vector<Diagnostic> chineseFontWarnings(bool isPdf);

} // namespace faultmap
