#pragma once

#include "app/export/export.h"
#include "app/export/pages/manuscript.h"

namespace faultmap {

/// The translation context of reports.
struct Reported {
    Q_DECLARE_TR_FUNCTIONS(Reported)
};

enum class ReportKind : std::uint8_t { DesignReview, Incident, Acceptance };

QString titleOf(ReportKind kind);

/// All that a report is made from. It is cheap to copy and safe to hand to another thread.
struct ReportRequest {
    ReportKind kind{};
    Paper paper = Paper::A4;
    std::shared_ptr<const Study> study;
    QString source; ///< The name of the cluster's file.
    bool hasUnsavedEdits = false;
    std::vector<Diagnostic> notes; ///< What reading the files warned of, or guessed.
    Faults faults;                 ///< Beside those that the readings show. The acceptance report takes none.
    std::vector<Scenario> scenarios;

    // The incident report needs the first two.
    std::shared_ptr<const Readings> readings;
    std::shared_ptr<const Assessment> assessment;
    QStringList readingSources;
    ReadingsAge age;

    QString historyPath; ///< Where the drills' results are; empty if the cluster has no file.
};

/// Composing and rendering are safe on any thread; recordCharts, between them, must run on the main one.
struct Report {
    ReportKind kind{};
    Manuscript text;
    Export plates; ///< The views that follow the text, on pages of their own.
    QString stamp; ///< What every page must say, such as when the readings were taken.
};

/// Without a value or an error if `progress` cancelled it.
Loaded<Report> composeReport(const ReportRequest& request, const PageProgress& progress);
void recordCharts(Report& report);
/// A PDF; empty if cancelled.
QByteArray renderReport(const Report& report, const PageProgress& progress = {});

} // namespace faultmap
