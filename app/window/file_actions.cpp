#include "app/window/file_actions.h"

#include "app/window/fault_menu.h"
#include "app/window/habits/standard_keys.h"
#include "app/window/samples.h"
#include "widgets/dialogs/compare_dialog.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

namespace faultmap {

FileActions::FileActions(Document& document, Workbench& workbench, Exporter& exporter, QWidget* window)
    : QObject(window), m_document(document), m_workbench(workbench), m_exporter(exporter), m_window(window)
{
    connect(&exporter, &Exporter::failed, this, &FileActions::warn);
    connect(&exporter, &Exporter::finished, this, &FileActions::done);
    document.setDiscardQuestion([this] { return askToDiscard(); });
}

void FileActions::fillFileMenu(QMenu& menu, QMenu* recent, const QList<QAction*>& importActions)
{
    menu.addAction(tr("&Open…"), this, &FileActions::openCluster)->setShortcut(QKeySequence::Open);
    menu.addMenu(recent);
    QMenu* samples = menu.addMenu(tr("Open &Sample"));
    for (const std::vector<SampleSet>& group : {sampleClusters(), sampleIncidents()}) {
        samples->addSeparator();
        for (const SampleSet& sample : group)
            samples->addAction(sample.title, this, [this, paths = sample.paths] { m_document.open(paths); });
    }
    samples->addAction(tr("Assorted findings"), this, [this] {
        m_document.open({":/samples/atlas.yaml", ":/samples/atlas-snapshot.prom"});
    });
    menu.addActions(importActions);
    menu.addAction(tr("&Reload"), &m_document, &Document::reload)->setShortcut(QKeySequence::Refresh);
    menu.addAction(tr("Sa&ve"), this, &FileActions::saveWhatIsNew)->setShortcut(QKeySequence::Save);
    menu.addAction(tr("Save Cluster &As…"), this, [this] { saveClusterAs(); })
        ->setShortcuts(withStandardKeys({tr("Ctrl+Shift+S")}, QKeySequence::SaveAs));
    menu.addSeparator();
    menu.addAction(tr("Add &Counters…"), this, [this] { open(tr("Add Counters")); })->setShortcut(tr("Ctrl+Shift+O"));
    menu.addAction(tr("C&lose Counters"), &m_document, &Document::closeCounters);
    menu.addAction(tr("Lay a &Dump Over…"), this, &FileActions::layOver)->setShortcut(tr("Ctrl+D"));
    menu.addAction(tr("Close the D&ump"), &m_document, &Document::closeDumps);
    menu.addSeparator();
    menu.addAction(tr("&Export PDF…"), this, &FileActions::exportPdf)->setShortcut(tr("Ctrl+E"));
    menu.addAction(tr("E&xport This View…"), this, &FileActions::exportView)->setShortcut(tr("Ctrl+Shift+E"));
    menu.addSeparator();
    menu.addAction(tr("&Quit"), m_window, &QWidget::close)
        ->setShortcuts(withStandardKeys({tr("Ctrl+Q")}, QKeySequence::Quit));
}

void FileActions::fillScenarioMenu(QMenu& menu)
{
    menu.addAction(tr("&Save the Simulated Faults…"), this, &FileActions::saveScenario)->setShortcut(tr("Ctrl+Alt+S"));
    menu.addAction(tr("&Compare Two…"), this, &FileActions::compareScenarios);
    menu.addSeparator();
    connect(&menu, &QMenu::aboutToShow, this, [this, &menu, fixed = menu.actions().size()] {
        qDeleteAll(menu.actions().mid(fixed));
        for (std::size_t index = 0; index < m_document.scenarios().size(); ++index)
            menu.addAction(menuText(QString::fromStdString(m_document.scenarios()[index].name)), this,
                           [this, index] { applyScenario(index); });
    });
}

void FileActions::applyScenario(std::size_t index)
{
    if (index < m_document.scenarios().size())
        m_workbench.history().replaceAll(m_document.scenarios()[index].faults,
                                         QString::fromStdString(m_document.scenarios()[index].name));
}

void FileActions::open(const QString& title)
{
    const QStringList paths = QFileDialog::getOpenFileNames(m_window, title, m_folder);
    if (paths.isEmpty())
        return;
    m_folder = QFileInfo(paths.front()).path();
    m_document.open(paths);
}

void FileActions::layOver()
{
    if (!m_document.files().study) {
        emit done(tr("Open a cluster first: a dump is compared with it."));
        return;
    }
    const QStringList paths =
        QFileDialog::getOpenFileNames(m_window, tr("Lay a Fresh Dump Over the Cluster"), m_folder);
    if (paths.isEmpty())
        return;
    m_folder = QFileInfo(paths.front()).path();
    m_document.layOver(paths);
}

QString FileActions::askWhereToSave(const QString& title, const QString& suffix, const QStringList& filters,
                                    qsizetype* chosenFilter)
{
    if (!m_workbench.frame().scene.study)
        return {};
    QFileDialog dialog(m_window, title, m_folder);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(QFileInfo(m_document.files().path).completeBaseName() + '.' + suffix);
    connect(&dialog, &QFileDialog::filterSelected, this,
            [&](const QString& filter) { dialog.setDefaultSuffix(filter.section("*.", -1).chopped(1)); });
    if (dialog.exec() != QDialog::Accepted)
        return {};
    if (chosenFilter)
        *chosenFilter = std::max<qsizetype>(0, filters.indexOf(dialog.selectedNameFilter()));
    m_folder = dialog.directory().path();
    return dialog.selectedFiles().value(0);
}

/// With no edits to save, the simulated faults are all that is new.
void FileActions::saveWhatIsNew()
{
    const bool isUnsaved = m_document.isModified() || m_document.diskState() == DiskState::Gone;
    if (!isUnsaved && !m_workbench.history().faults().empty())
        saveScenario();
    else if (!isUnsaved && m_document.isEditable())
        emit done(tr("There are no edits to save."));
    else
        save();
}

bool FileActions::save()
{
    if (!m_document.isEditable())
        return saveClusterAs();
    if (!m_document.hasChangedOutside())
        return tellOfSaving(m_document.save());
    QMessageBox box(QMessageBox::Warning, tr("Faultmap"),
                    tr("Another program has changed %1. Overwriting it loses that change.")
                        .arg(QFileInfo(m_document.present().path).fileName()),
                    QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    const QAbstractButton* overwrite = box.addButton(tr("Overwrite"), QMessageBox::DestructiveRole);
    const QAbstractButton* elsewhere = box.addButton(tr("Save As…"), QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    if (box.clickedButton() == overwrite)
        return tellOfSaving(m_document.saveAs(m_document.present().path));
    return box.clickedButton() == elsewhere && saveClusterAs();
}

bool FileActions::saveClusterAs()
{
    const QString path = askWhereToSave(tr("Save the Cluster File"), "yaml", {tr("Cluster file (*.yaml)")});
    return !path.isEmpty() && tellOfSaving(m_document.saveAs(path));
}

bool FileActions::tellOfSaving(const std::optional<Diagnostic>& problem)
{
    const QString path = QDir::toNativeSeparators(m_document.present().path);
    if (problem)
        warn(describe(*problem));
    else if (m_document.sourceState() == SourceState::Broken)
        emit done(tr("Saved %1, with its errors. It will not open until they are corrected.").arg(path));
    else if (m_document.wasRecoded())
        emit done(tr("Saved %1 as UTF-8, since its encoding could not be kept.").arg(path));
    else
        emit done(tr("Saved %1").arg(path));
    return !problem;
}

bool FileActions::askToDiscard()
{
    QMessageBox box(QMessageBox::Warning, tr("Faultmap"),
                    tr("%1 has unsaved edits. Save them?").arg(QFileInfo(m_document.sourcePath()).fileName()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Discard)->setText(tr("Discard"));
    box.setDefaultButton(QMessageBox::Save);
    if (m_document.sourceState() == SourceState::Broken)
        box.setInformativeText(tr("The text has errors. Once saved, the file will not open until they are corrected."));
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileActions::saveScenario()
{
    if (m_workbench.history().faults().empty()) {
        emit done(tr("Fail something first: a scenario is a list of simulated faults."));
        return;
    }
    const bool needsFile = !m_document.isEditable() && !m_document.isModified();
    const QString question = !needsFile ? tr("Name of the scenario:")
                                        : tr("Scenarios are kept in a cluster file, so you will be asked "
                                             "where to save one.\n\nName of the scenario:");
    const QString name = QInputDialog::getText(m_window, tr("Save Scenario"), question).trimmed();
    if (name.isEmpty() || (needsFile && !saveClusterAs()))
        return;
    const auto hasName = [&](const Scenario& other) { return other.name == name.toStdString(); };
    if (std::any_of(m_document.scenarios().begin(), m_document.scenarios().end(), hasName) &&
        QMessageBox::question(m_window, tr("Save Scenario"), tr("There is a scenario of that name. Replace it?")) !=
            QMessageBox::Yes)
        return;
    if (const auto problem = m_document.addScenario({name.toStdString(), m_workbench.history().faults()}))
        warn(describe(*problem));
    else if (m_document.isModified())
        emit done(tr("The scenario is added, and will be saved with your other edits."));
    else
        emit done(tr("The scenario is saved in %1").arg(QDir::toNativeSeparators(m_document.files().path)));
}

void FileActions::compareScenarios()
{
    if (!m_workbench.isCurrent())
        return;
    std::vector<Scenario> scenarios = m_document.scenarios();
    if (!m_workbench.history().faults().empty())
        scenarios.insert(scenarios.begin(),
                         {tr("(the faults simulated now)").toStdString(), m_workbench.history().faults()});
    scenarios.push_back({tr("(no simulated fault)").toStdString()});
    (new CompareDialog(m_workbench.frame().scene, m_workbench.view(), scenarios, m_window))->show();
}

void FileActions::exportPdf()
{
    qsizetype paper = 0;
    const QString path =
        askWhereToSave(tr("Export All Views and the Impact"), "pdf",
                       {tr("PDF, A4 (*.pdf)"), tr("PDF, A3 (*.pdf)"), tr("PDF, Letter (*.pdf)")}, &paper);
    exportTo(path, {allViews.begin(), allViews.end()}, static_cast<Paper>(paper));
}

void FileActions::exportView()
{
    exportTo(askWhereToSave(tr("Export This View"), "svg",
                            {tr("SVG (*.svg)"), tr("PNG (*.png)"), tr("PDF (*.pdf)"), tr("Graphviz DOT (*.dot)")}),
             {m_workbench.view()}, Paper::A4);
}

void FileActions::copyView()
{
    if (m_workbench.isDrawing())
        connect(&m_workbench, &Workbench::frameReady, this, &FileActions::copyView, Qt::SingleShotConnection);
    else if (m_workbench.frame().scene.study)
        m_exporter.toClipboard(m_workbench.frame().scene, m_workbench.view());
}

void FileActions::exportTo(const QString& path, const std::vector<View>& views, Paper paper)
{
    if (path.isEmpty())
        return;
    if (!exportFormatOf(path)) {
        warn(tr("The file's name must end in .pdf, .svg, .png or .dot."));
    } else if (m_workbench.isDrawing()) {
        // The frame on show lacks the latest fault.
        connect(
            &m_workbench, &Workbench::frameReady, this, [=, this] { exportTo(path, views, paper); },
            Qt::SingleShotConnection);
    } else {
        m_exporter.toFile(m_workbench.frame().scene, views, paper, path);
    }
}

void FileActions::warn(const QString& text)
{
    auto* box = new QMessageBox(QMessageBox::Warning, tr("Faultmap"), text, QMessageBox::Ok, m_window);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace faultmap
