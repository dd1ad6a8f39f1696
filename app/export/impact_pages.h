#pragma once

#include "app/export/export.h"
#include "app/export/pages/manuscript.h"
#include "model/wording/impact_story.h"

/// An impact and the findings as tables, for exports and reports.
namespace faultmap {

/// "unknown" where a zero would reassure without grounds.
block::KeyFigures impactTotals(const Scene& scene);
/// Who is hit and why; then the hardware, warnings, what to do and the redundancy lost.
void writeImpact(Manuscript& text, const Scene& scene, const ImpactStory& story, std::size_t mostRows);
void writeFindings(Manuscript& text, const Cluster& cluster, const Assessment& assessment, std::size_t mostRows);
/// With only the file's own folder, which may name its host: a PDF is handed on.
QString briefPlaceText(SourceLocation where);
/// The views that have nothing to show, each with what is missing.
void writeEmptyViews(Manuscript& text, const std::vector<Sheet>& sheets);

/// What an exported PDF opens with.
Manuscript writeImpactPages(const Export& drawn);

} // namespace faultmap
