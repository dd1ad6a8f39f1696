#include "app/window/design/compare/design_examining.h"

#include "model/cluster/assumed_job.h"
#include "model/formats/loading.h"
#include "model/wording/sentence.h"

namespace faultmap {

ExaminedDesign examined(ExaminedDesign design, bool assumeJob, const ImportOptions& options,
                        const SweepProgress& progress)
{
    design.problems.clear();
    if (design.profile && design.assumesJob == assumeJob)
        return design;
    design.profile.reset();
    design.assumesJob = assumeJob;
    if (!design.asWritten) {
        Loaded<OpenedCluster> loaded = loadCluster(design.path, options);
        if (!loaded.value) {
            for (const Diagnostic& diagnostic : loaded.diagnostics)
                design.problems << describe(diagnostic);
            return design;
        }
        design.asWritten = std::make_shared<const Cluster>(std::move(loaded.value->cluster));
    }
    const SharedCluster cluster =
        assumeJob ? std::make_shared<const Cluster>(withAssumedJob(*design.asWritten)) : design.asWritten;
    const Parsed<std::shared_ptr<const Study>> study = Study::create(cluster);
    const Parsed<SharedProfile> profile = study ? profileDesign(cluster, (*study)->engine(), progress) : study.error();
    if (profile) {
        design.study = *study;
        design.profile = *profile;
    } else {
        design.problems << translated(profile.error());
    }
    return design;
}

} // namespace faultmap
