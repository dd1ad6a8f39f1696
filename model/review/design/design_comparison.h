#pragma once

#include "model/review/design/design_profile.h"
#include "model/review/design/violation_changes.h"

namespace faultmap {

/// How B does against A.
enum class Standing : std::uint8_t {
    Unjudged, ///< More is neither good nor bad, a figure is unknown, or the two are not alike enough.
    Same,
    Better,
    Worse,
};

/// For a figure of which less is better. A lower bound decides only if it is already above the other, exact, figure.
Standing standingOf(const Amount& a, const Amount& b);

/// Two designs, and what keeps them from being compared like for like.
struct DesignComparison {
    std::array<SharedProfile, 2> sides;

    /// Jobs of one name, largest first. One that only a side has is none on the other.
    std::vector<std::array<JobId, 2>> jobs;
    bool sameJobs = false;     ///< The same number of jobs of each size.
    bool sameServices = false; ///< Likewise, with the same requests a second.
    /// In B, the jobs whose settings differ from their namesakes', so that hardware is not all that changed.
    std::vector<Part> jobsSetOtherwise;
    /// Kinds that a file may leave out although they exist, such as racks, and that only one side lists.
    std::vector<PartKind> listedByOne;
    std::vector<PartKind> ratedOtherwise; ///< Kinds whose failure rates differ.
    std::vector<RuleChange> rules;

    const DesignProfile& a() const { return *sides[0]; }
    const DesignProfile& b() const { return *sides[1]; }
    bool sameLoad() const { return sameJobs && sameServices; }
    bool bothHaveWork() const { return a().sweep && b().sweep; }
    /// Both have work, and all of it runs while nothing has failed.
    bool canJudgeHarm() const;
    /// Those that either side has.
    std::vector<FailureKind> failureKinds() const;
};

DesignComparison compareDesigns(SharedProfile a, SharedProfile b);

} // namespace faultmap
