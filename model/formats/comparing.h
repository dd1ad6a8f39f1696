#pragma once

#include "model/formats/import_options.h"
#include "model/wording/cabling_story.h"

#include <QStringList>

namespace faultmap {

struct ComparedSide {
    SharedCluster cluster;
    bool imported = false;
    std::vector<CableId> ofAssumedSpeed; ///< Ascending.
};

/// One cluster file, or any files and folders that can be imported together.
Loaded<ComparedSide> loadComparedSide(const QStringList& paths, const ImportOptions& options);

/// The side that a cluster makes which has been opened from `paths` already.
ComparedSide comparedSideOf(SharedCluster cluster, bool imported, const QStringList& paths,
                            const ImportOptions& options);

CablingComparison compareSides(const ComparedSide& plan, const ComparedSide& found);

/// Compares the plan with fresh dumps, and warns of what its observed faults leave out. Dumps of another cluster are an
/// error.
Loaded<CablingComparison> layDumpsOver(const ComparedSide& plan, const QStringList& dumps,
                                       const ImportOptions& options);

/// The missing cables fail, and the slower ones are degraded. None if the two have nothing in common.
Faults observedFaults(const CablingComparison& comparison);

} // namespace faultmap
