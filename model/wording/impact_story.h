#pragma once

#include "model/impact/impact.h"
#include "model/wording/sentence.h"
#include "model/wording/tone.h"

#include <QStringList>

namespace faultmap {

/// One scale for jobs and services, ascending.
enum class Harm : std::uint8_t { None, AtRisk, Slowed, Stopped };

Harm harmOf(JobState state);
Harm harmOf(ServiceState state);

struct WorkloadStory {
    Part workload;
    Harm harm = Harm::None;
    QString name;
    QString tenant;
    QString size;       ///< "48 GPUs", "120 requests/s"
    QString state;      ///< One word.
    QString now;        ///< What happens at once: "Aborts: its connections break."
    QString afterwards; ///< "Restarts in place, then runs 25% slower. 8 GPU-hours lost." Empty if nothing follows.
    std::vector<Sentence> why;
};

/// An impact in words: the one source for the panel, the terminal and the PDF.
struct ImpactStory {
    QString headline; ///< "48 GPUs stopped, 8 NICs unlinked; 2 of 4 tenants hit". Never calm about what is unknown.
    std::vector<Sentence> faults;
    std::vector<Sentence> hardware; ///< What is dead, unlinked or short of uplinks, whether work runs on it or not.
    std::vector<WorkloadStory> affected; ///< Tenant by tenant, worst first.
    std::vector<Part> unaffected;
    std::vector<Sentence> redundancyLost;
    std::vector<Sentence> actions;
    std::vector<Sentence> assumptions;
    std::vector<Sentence> warnings;
};

ImpactStory tellImpact(const Cluster& cluster, const Impact& impact);
/// The story's headline alone, for a row of a table.
QString tellHeadline(const Cluster& cluster, const Impact& impact);
/// "48 GPUs stopped", "8 NICs unlinked": the totals that are not 0.
QStringList totalsInWords(const Totals& totals);
WorkloadStory tellWorkload(const Cluster& cluster, const Impact& impact, Part jobOrService);

struct TextStyle {
    std::size_t mostWorkloads = 20; ///< Told in full. The rest are only named, by state.
    Highlighter highlight;
};

/// For the terminal, a chat or a ticket.
QString asText(const Cluster& cluster, const ImpactStory& story, const TextStyle& style = {});

/// What the model leaves out, for the end of every report.
QString modelLimits();

} // namespace faultmap
