#pragma once

#include "model/review/sweep.h"
#include "model/wording/impact_story.h"

/// A sweep in words: the one source for the panel, the terminal and the PDF. Rows are told one at a time, so that a
/// table pays only for those it shows. The CSV is in model/formats/sweep_csv.h.
namespace faultmap {

Harm harmOf(Blow blow);

/// "Of 1,234 single failures, 410 stop GPUs or drop requests and 96 more slow work. The worst is ..."
/// Never calm about what is unknown.
Sentence tellSweepHeadline(const Cluster& cluster, const Sweep& sweep);

struct SweepRowStory {
    Harm harm = Harm::None; ///< Of what the failure adds.
    QString count;          ///< "4 racks", "16 leaves", "1 feed"
    Sentence name;          ///< "rack[1-4]"
    QString outcome;        ///< "48 GPUs stopped, 120 requests/s dropped"
    Sentence workloads;     ///< "pretrain down; chat shedding". Empty if none is hit.
    // Cells for a table: a figure, "unknown", or "over" a figure. The first three include the faults in force.
    QString gpusStopped;
    QString droppedRps;
    QString gpusSlowed;
    QString gpuHours; ///< Of one failure.
    QString requests;
    QString failuresPerYear; ///< Of the whole row, like the next two.
    QString gpuHoursPerYear;
    QString requestsPerYear;
};

SweepRowStory tellSweepRow(const Cluster& cluster, const Sweep& sweep, const SweepRow& row);
/// Pairs have no rate, so the yearly cells are empty. `workloads` is what happens only together.
SweepRowStory tellPairRow(const Cluster& cluster, const Sweep& sweep, const PairRow& row);
/// "48 GPUs stopped, 120 requests/s dropped", for a tooltip.
QString tellSweepOutcome(const Cluster& cluster, const SweepOutcome& outcome);
/// "12 of 820 pairs stop or shed what neither part does alone."
QString tellPairsHeadline(const Sweep& sweep);

/// "research: 2 racks, 6 hosts and 48 GPUs. ..."
Sentence tellSinglePoints(const Cluster& cluster, const SinglePoints& points);
/// "pretrain: interrupted every 41 h, 96% productive. ..."
Sentence tellReliability(const Cluster& cluster, const Sweep& sweep, JobId job);
/// "Single failures cost about 12,400 GPU-hours and 3,100 requests a year."
QString tellYearlyRisk(const Cluster& cluster, const Sweep& sweep);

struct FailureRateStory {
    QString kind;    ///< "GPU"
    QString perYear; ///< "0.108"
    QString source;  ///< "a guess", "from the cluster file", or the publication.
};

/// For each kind that was swept and that the cluster has.
std::vector<FailureRateStory> tellFailureRates(const Cluster& cluster, const Sweep& sweep);
/// What the figures count and leave out, and the defaults that they lean on.
std::vector<Sentence> tellSweepAssumptions(const Cluster& cluster, const Sweep& sweep);
std::vector<Sentence> tellSweepWarnings(const Cluster& cluster, const Sweep& sweep);

} // namespace faultmap
