#pragma once

#include "app/export/report/report.h"

/// What the three reports have in common.
namespace faultmap {

Loaded<Report> composeDesignReview(const ReportRequest& request, const PageProgress& progress);
Loaded<Report> composeIncidentReport(const ReportRequest& request, const PageProgress& progress);
Loaded<Report> composeAcceptanceReport(const ReportRequest& request, const PageProgress& progress);

/// Where the text of a page goes.
QRectF textAreaOf(Paper paper);
Scene sceneUnder(const ReportRequest& request, const Faults& faults);

/// Writes the title, a summary that fits the first page with it, and the contents. `summarise` is asked for ever
/// shorter lists until it does.
void writeOpening(Manuscript& text, const ReportRequest& request,
                  const std::function<void(Manuscript&, std::size_t mostItems)>& summarise);
/// A list for the first page, whose items are cut short. It numbers them if their order matters.
void writeBriefList(Manuscript& text, const QString& title, const std::vector<Sentence>& items, std::size_t most,
                    bool numbered = false);

/// Sentences that differ only in the first part that they name become one, which names them all.
std::vector<Sentence> foldedAlike(const Cluster& cluster, const std::vector<Sentence>& sentences);

/// The view that shows the scene's faults best, as a figure in the text.
void writeFaultFigure(Manuscript& text, const Scene& scene, const QString& caption);
/// The last chapter. A view that can be read at the text's width stands in it, and the others become the plates.
/// False if cancelled.
bool writeDiagrams(Report& report, const QString& remark, const std::function<bool()>& goOn);

/// What reading the files warned of, and the limits of the model.
void writeLimits(Manuscript& text, const ReportRequest& request);
void writeSignOff(Manuscript& text, const QString& decision, const QStringList& roles);

} // namespace faultmap
