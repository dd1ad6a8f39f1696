#pragma once

#include "app/export/report/report.h"
#include "model/review/rules/rules.h"

/// The parts of the design review.
namespace faultmap {

/// What the review found out. All but `shown` is of the cluster with no fault.
struct ReviewFacts {
    const ReportRequest& request;
    const Cluster& cluster;
    const Impact& healthy;
    const Sweep& sweep;
    const RuleCheck& rules;
    const Scene& shown; ///< Under the request's faults.
};

void writeReviewSummary(Manuscript& text, const ReviewFacts& facts, std::size_t mostItems);
/// Topology, communication and performance.
void writeBaselines(Manuscript& text, const ReviewFacts& facts);
void writeWorstFailures(Manuscript& text, const ReviewFacts& facts);

/// The first rows of the sweep. A brief table leaves the yearly figures out.
block::Table sweepTable(const ReviewFacts& facts, std::size_t mostRows, bool brief);
Look lookOf(RuleSeverity severity);

} // namespace faultmap
