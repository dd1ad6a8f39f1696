#pragma once

#include "model/formats/importing.h"
#include "widgets/diagrams/scene.h"
#include "widgets/dialogs/import/device_groups.h"

namespace faultmap {

enum class ImportPurpose : std::uint8_t { NewCluster, Compare, Refresh };

/// All that the user has said so far.
struct ImportRequest {
    QStringList paths;   ///< Files and folders.
    QStringList removed; ///< Files among or under the paths that are not wanted.
    ImportOptions options;
    ReadingOptions readings;
    ImportPurpose purpose = ImportPurpose::NewCluster;
    bool clusterIsOpen = false;
    QString openFile; ///< The cluster file to compare with or refresh; empty if there is none.
};

/// What would come of a request. Files of no use are left out of it, and say why.
struct ImportPreview {
    std::vector<ImportedFile> files; ///< Those that need attention come first.
    QStringList dumps;               ///< The files that are used,
    QStringList counters;            ///< and those to lay over the cluster.
    std::vector<Diagnostic> diagnostics;
    std::vector<Gap> gaps;
    Scene scene; ///< Without a study if the files make no cluster.
    std::vector<DeviceGroup> groups;

    // Of a refresh.
    std::string textBefore;
    std::string textAfter;
    std::vector<Message> changes;
};

/// Slow, and safe on any thread.
ImportPreview previewImport(const ImportRequest& request);

/// The errors and warnings among them.
std::size_t countTroubles(const std::vector<Diagnostic>& diagnostics);

} // namespace faultmap
