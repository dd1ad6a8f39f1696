#include "app/window/past_files.h"

#include "app/commands/snapshot_keeping.h"
#include "app/window/dump_overlay.h"
#include "model/formats/cluster_file/workloads_text.h"

namespace faultmap {
namespace {

/// For a moment within the open readings, the snapshot that is nearer to it than their end is, if any.
std::optional<SnapshotNumber> snapshotWithPlacementFor(const PastRequest& request)
{
    if (request.moment.snapshot)
        return request.moment.snapshot;
    const Timestamp time = request.moment.at.first;
    auto least = newestTimeIn(*request.present.readings).value_or(time) - time;
    std::optional<SnapshotNumber> nearest;
    for (const SnapshotSummary& snapshot : request.snapshots) {
        if (const auto distance = std::chrono::abs(snapshot.time - time); distance < least) {
            least = distance;
            nearest = snapshot.number;
        }
    }
    return nearest;
}

void placeWorkOfThePast(PastFiles& past, const PastRequest& request)
{
    if (request.shown && request.shown->hasOtherWork && request.shown->placement == past.placement) {
        past.files.asWritten = request.shown->files.asWritten;
        past.files.study = request.shown->files.study;
        past.placementFits = request.shown->placementFits;
        return;
    }
    ReplacedWorkloads replaced = withWorkloadsText(*request.present.asWritten, past.placement);
    past.placementFits = replaced.isComplete;
    past.files.asWritten = std::make_shared<const Cluster>(std::move(replaced.cluster));
    past.files.study.reset();
}

} // namespace

Loaded<PastFiles> pastFilesFor(const PastRequest& request)
{
    // A dump of today's cabling says nothing of that time.
    PastFiles past{request.moment, withoutDumps(request.present)};
    past.files.isPast = true;
    if (const std::optional<SnapshotNumber> number = snapshotWithPlacementFor(request)) {
        const Loaded<Snapshot> snapshot = request.store.load(*number);
        if (!snapshot.value)
            return {std::nullopt, snapshot.diagnostics};
        past.files.readings = snapshot.value->readings;
        past.placement = snapshot.value->placement;
        past.hasOtherWork = past.placement != workloadsText(request.present.study->cluster());
    }
    if (!request.moment.snapshot)
        past.files.readings =
            std::make_shared<const Readings>(readingsUpTo(*request.present.readings, request.moment.at));
    if (past.hasOtherWork)
        placeWorkOfThePast(past, request);
    if (!request.snapshots.empty()) {
        const auto judged = withSavedReadings(request.store, *past.files.asWritten, past.files.readings,
                                              EarlierReadings::Purpose::Judging);
        if (!judged.value)
            return {std::nullopt, judged.diagnostics};
        past.files.readings = *judged.value;
    }

    past.files.assessment.reset();
    Loaded<OpenFiles> opened = openFiles(std::move(past.files), {}, request.settings);
    if (!opened.value)
        return {std::nullopt, std::move(opened.diagnostics)};
    past.files = std::move(*opened.value);
    return {std::move(past), {}};
}

} // namespace faultmap
