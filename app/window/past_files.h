#pragma once

#include "app/window/opening.h"
#include "model/health/history/moments.h"
#include "model/store/history_store.h"

namespace faultmap {

/// What would have been open at a past moment.
struct PastFiles {
    PastMoment moment;
    OpenFiles files;
    std::string placement;     ///< As in Snapshot.
    bool placementFits = true; ///< False if some of that work names hardware that the cluster no longer has.
    bool hasOtherWork = false; ///< Than the present has.
};

struct PastRequest {
    PastMoment moment;
    OpenFiles present;
    HistoryStore store;
    SnapshotList snapshots;
    OpenSettings settings;
    std::optional<PastFiles> shown; ///< Its study serves again if the placement is the same.
};

/// Judges the moment with the readings before it and the placement of its time. Slow, and safe on any thread.
Loaded<PastFiles> pastFilesFor(const PastRequest& request);

} // namespace faultmap
