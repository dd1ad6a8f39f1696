#pragma once

#include "model/formats/import_options.h"
#include "widgets/dialogs/design/design_comparison_dialog.h"

namespace faultmap {

/// One side of a comparison, with what has been worked out of it so far, which the next comparison reuses.
struct ExaminedDesign {
    QString name;
    QString path;            ///< Read if there is no cluster yet.
    SharedCluster asWritten; ///< Without an assumed job.
    bool assumesJob = false;
    std::shared_ptr<const Study> study;
    SharedProfile profile;
    QStringList problems; ///< Why it has no profile.
};

/// Reads and profiles the design as far as that is still to do. Slow, and safe on any thread.
ExaminedDesign examined(ExaminedDesign design, bool assumeJob, const ImportOptions& options,
                        const SweepProgress& progress);

} // namespace faultmap
