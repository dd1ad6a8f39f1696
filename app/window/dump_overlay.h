#pragma once

#include "app/window/opening.h"

namespace faultmap {

/// Lays the dumps over what has been opened, in the place of earlier ones; without any, those stay. Slow, and safe on
/// any thread.
Loaded<OpenFiles> withDumps(Loaded<OpenFiles> opened, const QStringList& dumps, const ImportOptions& options);
OpenFiles withoutDumps(OpenFiles open);

/// If the first path is a cluster file, takes out those after it that describe a cluster too.
QStringList takeDumpsOverClusterFile(QStringList& paths);

} // namespace faultmap
