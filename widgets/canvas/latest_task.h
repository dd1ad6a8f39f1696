#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <atomic>
#include <functional>

namespace faultmap {

/// Runs work off the main thread, one piece at a time. Only the newest request counts: an older one that has not
/// started never does, and the result of one that has is dropped. Work must not refer to the task's owner.
template <class Result>
class LatestTask {
public:
    /// Set once the work's result is no longer wanted.
    using Cancelled = std::shared_ptr<std::atomic<bool>>;
    using Work = std::function<Result(const Cancelled&)>;

    explicit LatestTask(std::function<void(Result)> deliver) : m_deliver(std::move(deliver))
    {
        // The shared pool may be taken up by long work, which a click must not queue behind.
        m_thread.setMaxThreadCount(1);
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher, [this] { finish(); });
    }
    ~LatestTask() { cancel(); }
    Q_DISABLE_COPY_MOVE(LatestTask)

    void request(Work work)
    {
        cancel();
        m_waiting = std::move(work);
        if (!m_running)
            startWaiting();
    }

    void cancel()
    {
        m_waiting = {};
        if (m_running)
            *m_running = true;
    }

    /// Whether a result is still to come.
    bool isPending() const { return m_waiting || (m_running && !*m_running); }

private:
    void startWaiting()
    {
        m_running = std::make_shared<std::atomic<bool>>(false);
        m_watcher.setFuture(QtConcurrent::run(&m_thread, [work = std::exchange(m_waiting, {}), cancelled = m_running] {
            return std::make_shared<Result>(work(cancelled));
        }));
    }

    void finish()
    {
        const std::shared_ptr<Result> result = m_watcher.result();
        Result value = std::move(*result);
        const bool wanted = !*std::exchange(m_running, nullptr);
        if (m_waiting)
            startWaiting();
        if (wanted)
            m_deliver(std::move(value));
    }

    std::function<void(Result)> m_deliver;
    Work m_waiting;
    Cancelled m_running;
    QThreadPool m_thread;
    QFutureWatcher<std::shared_ptr<Result>> m_watcher;
};

} // namespace faultmap
