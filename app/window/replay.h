#pragma once

#include "app/window/document.h"
#include "app/window/past_files.h"
#include "app/window/workbench.h"

namespace faultmap {

class TimeBar;

/// Works the time slider: it finds the past moments, and has the document show the one that is chosen.
class Replay : public QObject {
    Q_OBJECT

public:
    Replay(Document& document, Workbench& workbench, TimeBar& bar);

    void setSnapshots(SnapshotList snapshots);
    void showSnapshot(SnapshotNumber number);
    void showNow();
    bool isBusy() const { return m_finding.isPending() || m_judging.isPending(); }

signals:
    void failed(const std::vector<faultmap::Diagnostic>& problems);
    void busyChanged();

private:
    void followPresent(bool wasPolled);
    void arrange();
    void moveTo(int position);
    void take(Loaded<PastFiles> past);
    void setShown(std::optional<PastFiles> past);
    void showBar();
    QString detailOf(const PastMoment& moment) const;

    Document& m_document;
    Workbench& m_workbench;
    TimeBar& m_bar;
    SnapshotList m_snapshots;
    std::vector<ReadingMoment> m_inReadings;
    std::vector<PastMoment> m_timeline;
    std::optional<PastMoment> m_wanted; ///< While it is being judged.
    std::optional<PastFiles> m_shown;
    LatestTask<std::vector<ReadingMoment>> m_finding;
    LatestTask<Loaded<PastFiles>> m_judging;
};

} // namespace faultmap
