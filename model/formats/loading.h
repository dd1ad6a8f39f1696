#pragma once

#include "model/cluster/cluster.h"
#include "model/cluster/diagnostic.h"
#include "model/formats/recognising.h"

#include <QStringList>

namespace faultmap {

struct OpenedCluster {
    Cluster cluster;
    bool imported = false; ///< It came from another tool's output, not from a cluster file.
};

/// Opens a cluster file, or imports any file or folder that describes a cluster. The format is told from the content.
Loaded<OpenedCluster> loadCluster(const QString& path, const ImportOptions& options = {});

/// Reads files of counters, and folders of them. A named file that cannot be read is an error; one that was only found
/// in a folder is skipped with a warning.
Loaded<Readings> loadReadings(const QStringList& paths, const ReadingOptions& options = {});

/// What a file is, and what it holds: a cluster or readings.
struct InspectedFile {
    std::string_view format; ///< As JSON spells it.
    Message description;
    std::variant<std::monostate, Cluster, Readings> contents;
    std::optional<Discovery> found; ///< What a file that can be imported says, even if that makes no cluster.
};
Loaded<InspectedFile> inspectFile(const QString& path, const FileOptions& options = {},
                                  std::optional<Timestamp> time = {});

/// A file that can serve in both roles counts as a cluster, and a folder that can as counters.
FileRole roleOf(const QString& path);

} // namespace faultmap
