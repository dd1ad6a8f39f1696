#pragma once

#include "model/formats/import_options.h"

#include <QStringList>

namespace faultmap {

/// Files and folders by what they are to be opened as. A folder may be among both the dumps and the counters.
struct SortedPaths {
    QStringList clusters; ///< Cluster files that were named. Those inside a folder do not count.
    QStringList dumps;
    QStringList counters;
    QStringList unknown;
};

/// A file that is both a description and counters counts as counters if there is a cluster to lay it over and nothing
/// else among the paths describes cabling. So does a scheduler's list of jobs that comes with counters. Slow, and safe
/// on any thread.
SortedPaths sortPaths(const QStringList& paths, bool clusterIsOpen, const ImportOptions& options);

} // namespace faultmap
