#pragma once

#include "app/window/replay.h"
#include "model/health/history/snapshot_comparison.h"

namespace faultmap {

class HistoryPanel;

/// The history of the open cluster: it works the History panel and the time slider, and keeps the database off the
/// main thread. Whoever lays the two widgets out owns them.
class HistoryKeeper : public QObject {
    Q_OBJECT

public:
    HistoryKeeper(Document& document, Workbench& workbench, QWidget* window);

    QWidget* panel() const;
    QWidget* timeBar() const;
    void saveSnapshot();
    bool isWriting() const { return m_writing.isPending(); }
    bool isBusy() const;

signals:
    void done(const QString& message);
    /// The panel says what it is.
    void problemShown();
    void busyChanged();
    void partsChosen(const std::vector<faultmap::Part>& parts);
    /// The readings on show, with those of the snapshots before them.
    void chartReadingsChanged(const std::shared_ptr<const faultmap::Study>& study,
                              const std::shared_ptr<const faultmap::Readings>& readings);

private:
    HistoryStore store() const;
    void followPath();
    void relist();
    void takeList(const Loaded<SnapshotList>& list);
    void takeWritten(const Loaded<QString>& outcome);
    void askToPrune();
    void compare(SnapshotNumber one, SnapshotNumber other);
    void lengthenForCharts();
    void showAbilities();
    void showProblems(const std::vector<Diagnostic>& problems);

    Document& m_document;
    QWidget* m_window;
    HistoryPanel* m_panel;
    TimeBar* m_bar;
    Replay m_replay;
    QString m_clusterPath;
    SnapshotList m_snapshots;
    bool m_isShowingProblem = false;
    LatestTask<Loaded<SnapshotList>> m_listing;
    LatestTask<Loaded<QString>> m_writing; ///< Gives what to tell the user.
    LatestTask<Loaded<SnapshotComparison>> m_comparing;
    LatestTask<std::shared_ptr<const Readings>> m_charting;
};

} // namespace faultmap
