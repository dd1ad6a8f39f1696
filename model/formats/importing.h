#pragma once

#include "model/formats/format.h"

#include <QStringList>

namespace faultmap {

/// What one file was taken for.
struct ImportedFile {
    std::string path;
    const Format* format = nullptr; ///< Null if it is in none.
    Message gave;                   ///< "16 switches, 512 cables"
    bool used = false;
    std::vector<Diagnostic> diagnostics;
};

/// What a useful picture needs, and no file gave.
enum class Gap : std::uint8_t { Cabling, Speeds, GpuCounts, GpuNicMap, Racks, Power, Workloads, Qos };

struct Import {
    std::vector<ImportedFile> files;
    std::optional<Cluster> cluster;      ///< Absent after an error.
    std::vector<Diagnostic> diagnostics; ///< Guesses and conflicts of the whole; not those of the files.
    std::vector<Gap> gaps;
};

/// Files and folders, read but not yet joined.
struct Discoveries {
    std::vector<ImportedFile> files;
    std::vector<Discovery> found; ///< Of the files that are used.
    bool failed = false;          ///< A file that was named is of no use. One found in a folder is only skipped.
};

Discoveries discoverFiles(const QStringList& paths, const ImportOptions& options);

/// Makes one cluster of them all.
Import importFiles(const QStringList& paths, const ImportOptions& options);

} // namespace faultmap
