#pragma once

#include "model/cluster/cluster.h"
#include "model/cluster/diagnostic.h"

#include <QStringList>

namespace faultmap {

struct ImportOptions {
    std::optional<int> gpusPerHost;
};

struct OpenedCluster {
    Cluster cluster;
    bool imported = false; ///< It came from another tool's output, not from a cluster file.
};

/// Opens a cluster file, or imports any file that describes cabling. The format is told from the content.
Loaded<OpenedCluster> loadCluster(const QString& path, const ImportOptions& options = {});

/// What a file would be opened as, so that a drop or a command line can be sorted.
enum class FileRole { Cluster, Readings, Unknown };
FileRole roleOf(const QString& path);

} // namespace faultmap
