#include "app/window/design/reports/reporter.h"

#include "app/window/document.h"
#include "app/window/live_feed.h"
#include "app/window/workbench.h"
#include "model/cluster/algorithms.h"
#include "model/formats/input_text.h"
#include "model/health/diagnosis/diagnosis.h"
#include "model/store/history_path.h"

#include <QAction>
#include <QFileDialog>
#include <QMessageBox>

namespace faultmap {
namespace {

/// Of the whole time, about.
constexpr int percentForComposing = 85;

} // namespace

Reporter::Reporter(const DesignSite& site)
    : m_site(site), m_composing([this](Loaded<Report> composed) { render(std::move(composed)); }),
      m_rendering([this](const std::optional<Diagnostic>& problem) { finish(problem); })
{
    m_cancel = [this] {
        m_composing.cancel();
        m_rendering.cancel();
        emit busyChanged();
    };
}

QList<QAction*> Reporter::makeActions()
{
    const auto actionFor = [this](ReportKind kind, const QString& text) {
        auto* action = new QAction(text, this);
        connect(action, &QAction::triggered, this, [this, kind] { ask(kind); });
        return action;
    };
    return {actionFor(ReportKind::DesignReview, tr("Write the Design Re&view…")),
            actionFor(ReportKind::Incident, tr("Write the &Incident Report…")),
            actionFor(ReportKind::Acceptance, tr("Write the &Acceptance Report…"))};
}

std::optional<ActivityIndicator::Activity> Reporter::activity() const
{
    if (!m_composing.isPending() && !m_rendering.isPending())
        return std::nullopt;
    return ActivityIndicator::Activity{tr("Writing the report…"), m_percent->load(), m_cancel};
}

QString Reporter::obstacleTo(ReportKind kind) const
{
    const Document& document = m_site.document;
    if (!document.files().study)
        return tr("Open a cluster first: a report is about one.");
    if (isBusy())
        return tr("Another report is being written. Wait for it, or cancel it.");
    if (kind == ReportKind::Incident)
        return document.files().assessment ? QString()
                                           : tr("An incident report is about readings: add counters or logs first.");
    if (!document.isSourceCurrent())
        return tr("The source has errors or is still being read, so the report would not be of the design as edited.");
    return {};
}

ReportRequest Reporter::requestFor(ReportKind kind, Paper paper) const
{
    const Document& document = m_site.document;
    // Only an incident is of the moment on show; the design is that of the present.
    const OpenFiles& files = kind == ReportKind::Incident ? document.files() : document.present();
    const bool onShow = files.study == m_site.workbench.study();
    ReportRequest request{.kind = kind,
                          .paper = paper,
                          .study = files.study,
                          .source = QFileInfo(document.sourcePath()).fileName(),
                          .hasUnsavedEdits = document.isModified(),
                          .notes = files.clusterNotes,
                          .faults = onShow ? m_site.workbench.history().faults() : Faults(),
                          .scenarios = onShow ? document.scenarios() : files.asWritten->scenarios,
                          .historyPath = QFileInfo(files.path).isFile() ? historyPathOf(files.path) : QString()};
    if (files.imported)
        request.source = QFileInfo(files.path).fileName();
    if (kind != ReportKind::Incident)
        return request;
    request.readings = files.readings;
    request.assessment = files.assessment;
    request.age = m_site.live.ageOfCounters();
    request.notes.insert(request.notes.end(), files.counterNotes.begin(), files.counterNotes.end());
    if (!files.readingsOrigin.isEmpty())
        request.readingSources << files.readingsOrigin;
    for (const QString& file : files.counterFiles)
        request.readingSources << QDir(file).dirName();
    // Those that a dump shows; the report finds the readings' own.
    const Faults ofReadings = files.diagnosis->observedFaults();
    for (const Fault& fault : m_site.workbench.faultsInForce())
        if (fault.origin == FaultOrigin::Observed && !contains(ofReadings, fault))
            request.faults.push_back(fault);
    return request;
}

void Reporter::ask(ReportKind kind)
{
    const auto refuses = [&] {
        const QString obstacle = obstacleTo(kind);
        if (!obstacle.isEmpty())
            warn(obstacle);
        return !obstacle.isEmpty();
    };
    if (refuses())
        return;
    const QStringList papers{tr("PDF, A4 (*.pdf)"), tr("PDF, A3 (*.pdf)"), tr("PDF, Letter (*.pdf)")};
    const std::array endings{"-review.pdf", "-incident.pdf", "-acceptance.pdf"};
    QFileDialog dialog(m_site.window, titleOf(kind), m_path.isEmpty() ? QString() : QFileInfo(m_path).path());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(papers);
    dialog.setDefaultSuffix("pdf");
    dialog.selectFile(QFileInfo(m_site.document.sourcePath()).completeBaseName() +
                      endings[static_cast<std::size_t>(kind)]);
    // A reload or a poll may have changed the document while the dialog was open.
    if (dialog.exec() != QDialog::Accepted || refuses())
        return;
    m_path = dialog.selectedFiles().value(0);
    if (exportFormatOf(m_path) != ExportFormat::Pdf) {
        warn(tr("The file's name must end in .pdf."));
        return;
    }
    const auto paper = static_cast<Paper>(std::max<qsizetype>(0, papers.indexOf(dialog.selectedNameFilter())));
    m_percent = std::make_shared<std::atomic<int>>(0);
    m_composing.request([request = requestFor(kind, paper), percent = m_percent](const auto& cancelled) {
        return composeReport(request, [&](int finished, int total) {
            *percent = finished * percentForComposing / total;
            return !*cancelled;
        });
    });
    emit busyChanged();
}

void Reporter::render(Loaded<Report> composed)
{
    if (!composed.value) {
        finish(composed.diagnostics.back());
        return;
    }
    recordCharts(*composed.value);
    m_rendering.request([report = std::make_shared<const Report>(std::move(*composed.value)), path = m_path,
                         percent = m_percent](const auto& cancelled) {
        const QByteArray pdf = renderReport(*report, [&](int finished, int total) {
            *percent = percentForComposing + finished * (100 - percentForComposing) / total;
            return !*cancelled;
        });
        return *cancelled ? std::nullopt : saveFile(path, pdf);
    });
}

void Reporter::finish(const std::optional<Diagnostic>& problem)
{
    emit busyChanged();
    if (problem) {
        warn(describe(*problem));
    } else {
        emit done(tr("The report is in %1").arg(QDir::toNativeSeparators(m_path)));
    }
}

void Reporter::warn(const QString& text) const
{
    auto* box = new QMessageBox(QMessageBox::Warning, tr("Faultmap"), text, QMessageBox::Ok, m_site.window);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace faultmap
