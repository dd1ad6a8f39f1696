#pragma once

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <utility>

namespace faultmap {

/// The part of a LatestTask that does not depend on its result. Everything that passes between the two threads does so
/// under a std::mutex, since ThreadSanitizer cannot see the locks inside a Qt that was built without it.
class TaskRunner : private QObject, private QRunnable {
public:
    using Cancelled = std::shared_ptr<std::atomic<bool>>;
    /// Runs on the main thread.
    using Delivery = std::function<void()>;
    using Job = std::function<Delivery(const Cancelled&)>;

    TaskRunner();
    ~TaskRunner() override;

    void append(Job job);
    void cancel();
    bool isPending() const { return !m_waiting.empty() || (m_running && !*m_running); }

private:
    void startWaiting();
    void run() override;
    void customEvent(QEvent* event) override;

    std::deque<Job> m_waiting;
    Cancelled m_running;
    std::mutex m_mutex;
    Job m_handedOver;
    Delivery m_handedBack;
    QThreadPool m_thread;
};

/// Runs work off the main thread, one piece at a time. Only the newest request counts: an older one that has not
/// started never does, and the result of one that has is dropped. Work must not refer to the task's owner.
template <class Result>
class LatestTask {
public:
    /// Set once the work's result is no longer wanted.
    using Cancelled = TaskRunner::Cancelled;
    using Work = std::function<Result(const Cancelled&)>;

    explicit LatestTask(std::function<void(Result)> deliver) : m_deliver(std::move(deliver)) {}

    void request(Work work)
    {
        cancel();
        append(std::move(work));
    }

    /// Overtakes nothing. For work that saves, none of which may be skipped or fail unheard.
    void append(Work work)
    {
        m_runner.append([this, work = std::move(work)](const Cancelled& cancelled) -> TaskRunner::Delivery {
            return [this, result = std::make_shared<Result>(work(cancelled))] { m_deliver(std::move(*result)); };
        });
    }

    void cancel() { m_runner.cancel(); }

    /// Whether a result is still to come.
    bool isPending() const { return m_runner.isPending(); }

private:
    std::function<void(Result)> m_deliver;
    TaskRunner m_runner;
};

/// Lets go of something off the main thread, because freeing it takes long.
void releaseInBackground(std::shared_ptr<const void> held);

} // namespace faultmap
