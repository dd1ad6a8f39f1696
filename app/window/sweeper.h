#pragma once

#include "model/review/sweep.h"
#include "widgets/canvas/latest_task.h"
#include "widgets/diagrams/study.h"

namespace faultmap {

/// Runs the sweep in the background.
class Sweeper : public QObject {
    Q_OBJECT

public:
    explicit Sweeper(QObject* parent = nullptr);

    void run(std::shared_ptr<const Study> study, const SweepOptions& options);
    void cancel();

    bool isBusy() const { return m_task.isPending(); }
    /// From 0 to 100.
    int progress() const { return *m_progress; }

signals:
    void busyChanged();
    void finished(const faultmap::SharedSweep& sweep);
    void refused(const QString& reason);

private:
    std::shared_ptr<std::atomic<int>> m_progress = std::make_shared<std::atomic<int>>(0);
    LatestTask<Parsed<SharedSweep>> m_task;
};

} // namespace faultmap
