#pragma once

#include "model/health/assessment.h"
#include "model/review/sweep.h"
#include "widgets/diagrams/study.h"

#include <QString>

namespace faultmap {

enum class ColourBy : std::uint8_t { Impact, Health, Tenant, Job, Rail, LinkUse, BlastRadius, Metric };

struct Colouring {
    ColourBy by = ColourBy::Impact;
    Metric metric{};

    bool operator==(const Colouring&) const = default;
};

/// All that a view is drawn from. It is cheap to copy and safe to hand to another thread.
struct Scene {
    std::shared_ptr<const Study> study;
    std::shared_ptr<const Impact> impact;
    std::shared_ptr<const Assessment> assessment; ///< Null without counters.
    Colouring colouring;
    Filter filter;
    Part selection;
    std::optional<Dimension> dimension; ///< The group that Communicators traces.
    SharedSweep sweep;                  ///< For colouring by blast radius; null until there is one.

    const Cluster& cluster() const { return study->cluster(); }
    /// False where a total of zero would reassure without grounds: no work is listed, or there is no fault to follow
    /// although the counters have findings, or match nothing.
    bool knowsHarm() const;
    /// The impact in one line.
    QString headline() const;
    /// What a view that shows one thing at a time opens on: the selection, then the parts that the faults name.
    std::vector<Part> partsOfInterest() const;
};

} // namespace faultmap
