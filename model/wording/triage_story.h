#pragma once

#include "model/health/diagnosis/diagnosis.h"
#include "model/impact/impact.h"
#include "model/wording/sentence.h"

/// A diagnosis in words: the one source for the panel, the terminal and the report.
namespace faultmap {

struct EvidenceLine {
    Sentence text;
    SourceLocation where; ///< Its file is empty if the line sums up others, or rests on no reading.
};

struct Remedy {
    Sentence text;
    QString command; ///< To copy into a shell; empty if there is none.
};

struct CauseStory {
    Part component;
    Condition severity = Condition::Warning;
    Sentence title;    ///< "leaf2-2 is down"
    QString domain;    ///< "leaf"
    QString certainty; ///< "clear", "likely" or "possible"
    bool crossesTenants = false;
    std::vector<TenantId> tenants;      ///< Whose work uses what it takes down.
    QString reach;                      ///< "Tenant research only.", "Crosses tenants: product and search."
    std::vector<Sentence> reasoning;    ///< Why this part, and what was not seen.
    std::vector<EvidenceLine> evidence; ///< A long list is cut short, and ends with how many more there are.
    std::vector<EvidenceLine> victims;  ///< What follows from it, cut short likewise.
    std::vector<Remedy> actions;
};

struct HangStepStory {
    HangStep::State state{};
    QString title;   ///< "Hardware Xids"
    QString outcome; ///< "found", "nothing found" or "no data"
    std::vector<EvidenceLine> evidence;
    std::vector<Remedy> toCollect;
};

struct TriageStory {
    /// "leaf2-2 is down: 8 NICs, pretrain must restart, tenant research only". Never calm about what is unknown.
    Sentence headline;
    /// The worst cause's severity. Without a cause it is Healthy, or Unknown if much of the cluster was not checked.
    Condition condition = Condition::Unknown;
    std::vector<CauseStory> causes; ///< One for each of the diagnosis's, in its order.
    std::vector<HangStepStory> hang;
    std::vector<Sentence> steps; ///< Where the jobs' step time goes.
    QString coverage;
    std::vector<Sentence> caveats;
};

/// `impact` is that of the diagnosis's observed faults, with any simulated ones on top.
TriageStory tellTriage(const Cluster& cluster, const Readings& readings, const Assessment& assessment,
                       const Diagnosis& diagnosis, const Impact& impact);

} // namespace faultmap
