#pragma once

#include "model/cluster/cluster.h"
#include "model/cluster/diagnostic.h"
#include "model/formats/format.h"

#include <QStringList>

namespace faultmap {

struct OpenedCluster {
    Cluster cluster;
    bool imported = false; ///< It came from another tool's output, not from a cluster file.
};

/// Opens a cluster file, or imports any file that describes cabling. The format is told from the content.
Loaded<OpenedCluster> loadCluster(const QString& path, const ImportOptions& options = {});

/// Reads files of counters, and folders of them. A named file that cannot be read is an error; one that was only found
/// in a folder is skipped with a warning.
Loaded<Readings> loadReadings(const QStringList& paths, const ReadingOptions& options = {});

/// What a file is, and what it holds: a cluster or readings.
struct InspectedFile {
    std::string_view format; ///< As JSON spells it.
    Message description;
    std::variant<Cluster, Readings> contents;
};
Loaded<InspectedFile> inspectFile(const QString& path, const ReadingOptions& options = {});

/// What a file would be opened as, so that a drop or a command line can be sorted.
enum class FileRole { Cluster, Readings, Unknown };
FileRole roleOf(const QString& path);

} // namespace faultmap
