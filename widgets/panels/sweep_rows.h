#pragma once

#include "model/wording/sweep_story.h"
#include "widgets/diagrams/study.h"
#include "widgets/panels/table_panel.h"

/// A sweep as rows of a table.
namespace faultmap {

TableRows foldedRows(const std::shared_ptr<const Study>& study, const SharedSweep& sweep);
TableRows scenarioRows(const std::shared_ptr<const Study>& study, const SharedSweep& sweep);
TableRows pairRows(const std::shared_ptr<const Study>& study, const SharedSweep& sweep);

/// A topic, and what there is to say of it.
using SweepNotes = std::vector<std::pair<QString, Sentence>>;
SweepNotes singlePointNotes(const Cluster& cluster, const Sweep& sweep);
SweepNotes riskNotes(const Cluster& cluster, const Sweep& sweep);

} // namespace faultmap
