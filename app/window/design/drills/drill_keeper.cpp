#include "app/window/design/drills/drill_keeper.h"

#include "app/commands/drill/drill_evidence.h"
#include "app/commands/snapshot_keeping.h"
#include "app/window/design/drills/drill_result_dialog.h"
#include "app/window/design/drills/drills_panel.h"
#include "app/window/document.h"
#include "app/window/workbench.h"
#include "model/store/drills/drill_store.h"
#include "model/store/history_path.h"

#include <QAbstractButton>
#include <QAction>
#include <QFileInfo>
#include <QInputDialog>
#include <QMessageBox>
#include <QPointer>

namespace faultmap {
namespace {

void runDrillSequel(const std::function<void()>& sequel)
{
    sequel();
}

QString firstDrillProblem(const std::vector<Diagnostic>& diagnostics)
{
    return diagnostics.empty() ? QString() : describe(diagnostics.front());
}

} // namespace

struct DrillKeeper::State {
    bool isShown = false;
    QString path;
    std::shared_ptr<const Study> study; ///< What the panel's drills are of, or will be.
    DrillTargets targets;
};

// Workers use `this` only in the sequels that they return, which run on the main thread while the keeper lives.
DrillKeeper::DrillKeeper(const DesignSite& site)
    : m_site(site), m_panel(new DrillsPanel), m_state(std::make_unique<State>()), m_planning(runDrillSequel),
      m_asking(runDrillSequel), m_writing(runDrillSequel)
{
    connect(&site.document, &Document::presentChanged, this, &DrillKeeper::followDocument);
    connect(&site.document, &Document::saved, this, &DrillKeeper::followDocument);
    connect(this, &DesignTool::panelShown, this, [this](bool shown) {
        m_state->isShown = shown;
        plan();
    });
    connect(m_panel, &DrillsPanel::scenarioRequested, this, &DrillKeeper::showAsScenario);
    connect(m_panel, &DrillsPanel::targetRequested, this, [this] {
        if (const DrillRecord* record = m_panel->chosen())
            askForTarget(QString::fromStdString(record->drill.prediction.faults.front().text), {});
    });
    connect(m_panel, &DrillsPanel::recordRequested, this, &DrillKeeper::askForResult);
    connect(m_panel, &DrillsPanel::deleteRequested, this, [this](DrillNumber number) { askToDelete(valueOf(number)); });
    connect(m_panel, &DrillsPanel::copied, this, [this] { emit done(tr("The commands were copied.")); });
}

DrillKeeper::~DrillKeeper() = default;

QList<QAction*> DrillKeeper::makeActions()
{
    auto* action = new QAction(tr("Plan the &Drills"), this);
    connect(action, &QAction::triggered, this, &DesignTool::panelRequested);
    return {action};
}

DesignTool::Panel DrillKeeper::makePanel()
{
    return {m_panel, tr("Drills")};
}

std::optional<ActivityIndicator::Activity> DrillKeeper::activity() const
{
    if (m_writing.isPending())
        return ActivityIndicator::Activity{tr("Writing the history…")};
    if (m_planning.isPending() || m_asking.isPending())
        return ActivityIndicator::Activity{tr("Working out the drills…")};
    return std::nullopt;
}

/// Empty for a sample, and for a cluster that has no file yet.
QString DrillKeeper::historyPath() const
{
    const QString& path = m_site.document.present().path;
    return path.startsWith(u':') || !QFileInfo(path).isFile() ? QString() : historyPathOf(path);
}

void DrillKeeper::followDocument()
{
    const OpenFiles& present = m_site.document.present();
    if (present.study == m_state->study && present.path == m_state->path)
        return;
    if (present.study != m_state->study && present.path != m_state->path)
        m_state->targets.clear();
    m_state->path = present.path;
    m_state->study = present.study;
    m_panel->setNotice(tr("Working out the drills…"));
    plan();
}

void DrillKeeper::plan()
{
    m_planning.cancel();
    if (!m_state->study)
        m_panel->setNotice(tr("Open a cluster to plan its drills."));
    if (!m_state->study || !m_state->isShown)
        return;
    m_planning.request([this, study = m_state->study, path = historyPath(), targets = m_state->targets](const auto&) {
        const Loaded<DrillResults> results = DrillStore(path).list();
        DrillBook book = compileDrillBook(study->engine(), results.value.value_or(DrillResults()), targets);
        std::vector<DrillStory> stories;
        for (const DrillRecord& record : book)
            stories.push_back(tellDrill(study->cluster(), record));
        return Sequel([this, book = std::move(book), stories, problem = firstDrillProblem(results.diagnostics)] {
            m_panel->setDrills(book, stories, problem);
        });
    });
    emit busyChanged();
}

void DrillKeeper::showAsScenario()
{
    const DrillRecord* record = m_panel->chosen();
    if (!record || record->drill.obstacle)
        return;
    if (m_site.workbench.study() != m_state->study) {
        emit done(tr("Drills are planned for the present. Go back to now first."));
        return;
    }
    m_site.workbench.setColouring({});
    m_site.workbench.history().replaceAll(record->drill.faults, termFor(record->drill.kind));
}

void DrillKeeper::askForTarget(const QString& text, const QString& problem)
{
    if (!m_panel->chosen())
        return;
    const DrillKind kind = m_panel->chosen()->drill.kind;
    auto* dialog = new QInputDialog(m_site.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(termFor(kind));
    dialog->setLabelText(Markup()
                             .paragraph()
                             .plain(tr("The target of this drill. Leave it empty for the plan's own choice."))
                             .paragraph()
                             .tinted(problem, looks::critical)
                             .html());
    dialog->setTextValue(text);
    connect(dialog, &QInputDialog::textValueSelected, this, [this, kind](const QString& typed) {
        m_asking.request([this, study = m_state->study, kind, typed](const auto&) {
            const Parsed<Drill> drill = typed.trimmed().isEmpty()
                                            ? Parsed<Drill>(planDrill(study->engine(), kind))
                                            : planDrillOn(study->engine(), kind, typed.trimmed().toStdString());
            return Sequel([this, kind, typed, drill] {
                if (!drill)
                    return askForTarget(typed, translated(drill.error()));
                m_state->targets[kind] = drill->obstacle ? std::string() : drill->prediction.faults.front().text;
                plan();
            });
        });
        emit busyChanged();
    });
    dialog->open();
}

void DrillKeeper::askForResult()
{
    const DrillRecord* record = m_panel->chosen();
    const QString path = historyPath();
    if (!record || record->drill.obstacle)
        return;
    if (path.isEmpty() || m_site.document.isModified())
        return tell(tr("Results are kept beside the cluster file, with what it predicts. Save this cluster first."));

    const auto fill = [this, path, present = m_site.document.present(), drill = record->drill](
                          const QPointer<DrillResultDialog>& dialog, std::optional<SnapshotNumber> snapshot) {
        dialog->setWaiting(tr("Reading the counters…"));
        m_asking.request([=, thresholds = m_site.document.settings().thresholds](const auto&) {
            const Engine& engine = present.study->engine();
            const Loaded<DrillObservation> seen =
                snapshot
                    ? observeSnapshot(HistoryStore(path), *snapshot, engine, drill.kind, drill.prediction, thresholds)
                    : Loaded<DrillObservation>{
                          observeDrill(engine, drill.kind, drill.prediction, *present.readings, *present.assessment)};
            return Sequel([dialog, snapshot, seen] {
                if (dialog && seen.value)
                    dialog->takeObservation(*seen.value, snapshot);
                else if (dialog)
                    dialog->setProblem(firstDrillProblem(seen.diagnostics));
            });
        });
        emit busyChanged();
    };
    const auto save = [this, path](const QPointer<DrillResultDialog>& dialog, const DrillResult& result) {
        dialog->setWaiting(tr("Saving…"));
        m_writing.append([this, path, dialog, result](const auto&) {
            return Sequel([this, dialog, saved = DrillStore(path).save(result)] {
                const QString problem = firstDrillProblem(saved.diagnostics);
                if (!saved.value)
                    return dialog ? dialog->setProblem(problem) : tell(problem);
                if (dialog)
                    dialog->accept();
                emit done(tr("Saved as result %1.").arg(valueOf(*saved.value)));
                m_panel->showResults();
                plan();
            });
        });
        emit busyChanged();
    };
    const OpenFiles& present = m_site.document.present();
    const QStringList sources =
        present.readingsOrigin.isEmpty() ? present.counterFiles : QStringList(present.readingsOrigin);
    const QString counters = present.assessment ? QString::fromStdString(snapshotOrigin(sources)) : QString();
    m_asking.request([this, path, fill, save, counters, drill = record->drill](const auto&) {
        return Sequel([this, fill, save, counters, drill, snapshots = HistoryStore(path).list()] {
            auto* dialog =
                new DrillResultDialog(drill, snapshots.value.value_or(SnapshotList()), counters, m_site.window);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            if (!snapshots.value)
                dialog->setProblem(firstDrillProblem(snapshots.diagnostics));
            connect(dialog, &DrillResultDialog::fillRequested, this,
                    [fill, dialog](std::optional<SnapshotNumber> snapshot) { fill(dialog, snapshot); });
            connect(dialog, &DrillResultDialog::saveRequested, this,
                    [save, dialog](const DrillResult& result) { save(dialog, result); });
            dialog->open();
        });
    });
    emit busyChanged();
}

void DrillKeeper::askToDelete(long long number)
{
    auto* box =
        new QMessageBox(QMessageBox::Question, tr("Drills"), tr("Delete result %1? This cannot be undone.").arg(number),
                        QMessageBox::Yes | QMessageBox::Cancel, m_site.window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(QMessageBox::Cancel);
    connect(box->button(QMessageBox::Yes), &QAbstractButton::clicked, this, [this, number, path = historyPath()] {
        m_writing.append([this, number, path](const auto&) {
            return Sequel([this, number, left = DrillStore(path).remove(DrillNumber{number})] {
                if (left.value) {
                    emit done(tr("Result %1 was deleted.").arg(number));
                } else {
                    tell(firstDrillProblem(left.diagnostics));
                }
                plan();
            });
        });
        emit busyChanged();
    });
    box->open();
}

void DrillKeeper::tell(const QString& text)
{
    auto* box = new QMessageBox(QMessageBox::Information, tr("Drills"), text, QMessageBox::Ok, m_site.window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->open();
}

} // namespace faultmap
