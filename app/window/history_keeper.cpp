#include "app/window/history_keeper.h"

#include "app/commands/snapshot_keeping.h"
#include "model/cluster/references.h"
#include "model/store/history_path.h"
#include "widgets/dialogs/prune_dialog.h"
#include "widgets/panels/history_panel.h"
#include "widgets/panels/time_bar.h"

#include <QScopedValueRollback>

namespace faultmap {

HistoryKeeper::HistoryKeeper(Document& document, Workbench& workbench, QWidget* window)
    : QObject(window), m_document(document), m_window(window), m_panel(new HistoryPanel), m_bar(new TimeBar),
      m_replay(document, workbench, *m_bar), m_listing([this](const Loaded<SnapshotList>& list) { takeList(list); }),
      m_writing([this](const Loaded<QString>& outcome) { takeWritten(outcome); }),
      m_comparing([this](Loaded<SnapshotComparison> comparison) {
          if (comparison.value)
              m_panel->setComparison(std::move(*comparison.value));
          else
              showProblems(comparison.diagnostics);
      }),
      m_charting([this](const std::shared_ptr<const Readings>& readings) {
          emit chartReadingsChanged(m_document.files().study, readings);
      })
{
    connect(&document, &Document::presentChanged, this, &HistoryKeeper::followPath);
    connect(&document, &Document::saved, this, &HistoryKeeper::followPath);
    connect(&document, &Document::changed, this, [this](const OpenFiles& before) {
        // The charts must not keep the ids of a cluster that has been replaced while the snapshots load.
        const OpenFiles& files = m_document.files();
        if (files.study != before.study && !m_snapshots.empty())
            emit chartReadingsChanged(files.study, files.readings);
        if (files.study != before.study || files.readings != before.readings)
            lengthenForCharts();
    });
    connect(&m_replay, &Replay::failed, this, &HistoryKeeper::showProblems);
    connect(&m_replay, &Replay::busyChanged, this, &HistoryKeeper::busyChanged);
    connect(m_panel, &HistoryPanel::opened, this, [this] {
        if (!m_isShowingProblem)
            relist();
    });
    connect(m_panel, &HistoryPanel::saveRequested, this, &HistoryKeeper::saveSnapshot);
    connect(m_panel, &HistoryPanel::pruneRequested, this, &HistoryKeeper::askToPrune);
    connect(m_panel, &HistoryPanel::compareRequested, this, &HistoryKeeper::compare);
    connect(m_panel, &HistoryPanel::snapshotChosen, &m_replay, &Replay::showSnapshot);
    connect(m_panel, &HistoryPanel::componentChosen, this, [this](const std::string& reference) {
        if (const auto parts = resolveReference(m_document.files().study->cluster(), reference))
            emit partsChosen(*parts);
    });
}

QWidget* HistoryKeeper::panel() const
{
    return m_panel;
}

QWidget* HistoryKeeper::timeBar() const
{
    return m_bar;
}

bool HistoryKeeper::isBusy() const
{
    return isWriting() || m_replay.isBusy() || m_listing.isPending() || m_comparing.isPending() ||
           m_charting.isPending();
}

HistoryStore HistoryKeeper::store() const
{
    return HistoryStore(historyPathOf(m_document.present().path));
}

void HistoryKeeper::followPath()
{
    const OpenFiles& present = m_document.present();
    if (std::exchange(m_clusterPath, present.path) != present.path) {
        m_comparing.cancel();
        takeList({SnapshotList(), {}});
        relist();
    } else if (present.readingsOrigin.isEmpty()) {
        relist();
    }
    showAbilities();
}

void HistoryKeeper::relist()
{
    if (m_document.present().study)
        m_listing.request([history = store()](const auto&) { return history.checkAndList(); });
}

void HistoryKeeper::takeList(const Loaded<SnapshotList>& list)
{
    const bool wasEmpty = m_snapshots.empty();
    m_snapshots = list.value.value_or(SnapshotList());
    m_panel->setSnapshots(m_snapshots);
    if (!list.value)
        m_panel->setProblem(describe(list.diagnostics.front()));
    m_replay.setSnapshots(m_snapshots);
    if (!wasEmpty || !m_snapshots.empty())
        lengthenForCharts();
}

void HistoryKeeper::saveSnapshot()
{
    const OpenFiles& present = m_document.present();
    if (isWriting())
        return;
    if (!present.readings) {
        emit done(tr("No counters are open, so there is nothing to save."));
        return;
    }
    if (present.path.startsWith(u':')) {
        emit done(tr("A history is kept beside its cluster file. Save this sample as a file first."));
        return;
    }
    m_writing.append([history = store(), present, thresholds = m_document.settings().thresholds](const auto&) {
        const QStringList sources =
            present.readingsOrigin.isEmpty() ? present.counterFiles : QStringList(present.readingsOrigin);
        const auto kept = keepSnapshot(history, present.study->cluster(), present.readings, thresholds, sources);
        return kept.value ? Loaded<QString>{tr("Saved as snapshot %1.").arg(valueOf(kept.value->number)), {}}
                          : Loaded<QString>{std::nullopt, kept.diagnostics};
    });
    showAbilities();
}

void HistoryKeeper::askToPrune()
{
    auto* dialog = new PruneDialog(m_snapshots, m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, history = store()] {
        m_writing.append([history, numbers = dialog->chosen()](const auto&) {
            const Loaded<SnapshotList> left = history.remove(numbers);
            return left.value ? Loaded<QString>{tr("Snapshots deleted: %1.").arg(numbers.size()), {}}
                              : Loaded<QString>{std::nullopt, left.diagnostics};
        });
        showAbilities();
    });
    dialog->open();
}

void HistoryKeeper::takeWritten(const Loaded<QString>& outcome)
{
    showAbilities();
    if (!outcome.value) {
        showProblems(outcome.diagnostics);
        emit done(tr("The history was not changed."));
        return;
    }
    emit done(*outcome.value);
    relist();
}

void HistoryKeeper::compare(SnapshotNumber one, SnapshotNumber other)
{
    m_comparing.request([history = store(), cluster = m_document.present().asWritten, one, other,
                         thresholds = m_document.settings().thresholds](const auto&) {
        return compareSaved(history, *cluster, one, other, thresholds);
    });
    emit busyChanged();
}

void HistoryKeeper::lengthenForCharts()
{
    const OpenFiles& files = m_document.files();
    if (m_snapshots.empty() || !files.readings) {
        m_charting.cancel();
        emit chartReadingsChanged(files.study, files.readings);
        return;
    }
    m_charting.request([history = store(), study = files.study, readings = files.readings](const auto& cancelled) {
        return withSavedReadings(history, study->cluster(), readings, EarlierReadings::Purpose::Charting,
                                 [&] { return cancelled->load(); })
            .value.value_or(readings);
    });
}

void HistoryKeeper::showAbilities()
{
    m_panel->setAbilities(m_document.present().readings != nullptr, isWriting());
    emit busyChanged();
}

void HistoryKeeper::showProblems(const std::vector<Diagnostic>& problems)
{
    m_panel->setProblem(describe(problems.front()));
    // Opening the panel lists the snapshots anew, which would wipe the message.
    const QScopedValueRollback showing(m_isShowingProblem, true);
    emit problemShown();
}

} // namespace faultmap
