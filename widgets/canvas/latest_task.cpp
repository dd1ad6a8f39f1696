#include "widgets/canvas/latest_task.h"

#include <QCoreApplication>
#include <QEvent>

#include <vector>

namespace faultmap {
namespace {

std::mutex releasedMutex;
std::vector<std::shared_ptr<const void>> released;

void freeReleased()
{
    std::vector<std::shared_ptr<const void>> taken;
    const std::scoped_lock lock(releasedMutex);
    taken.swap(released);
}

} // namespace

TaskRunner::TaskRunner()
{
    setAutoDelete(false);
    // The shared pool may be taken up by long work, which a click must not queue behind.
    m_thread.setMaxThreadCount(1);
}

TaskRunner::~TaskRunner()
{
    cancel();
    m_thread.waitForDone();
    const std::scoped_lock lock(m_mutex);
    m_handedBack = {};
}

void TaskRunner::append(Job job)
{
    m_waiting.push_back(std::move(job));
    if (!m_running)
        startWaiting();
}

void TaskRunner::cancel()
{
    m_waiting.clear();
    if (m_running)
        *m_running = true;
}

void TaskRunner::startWaiting()
{
    const std::scoped_lock lock(m_mutex);
    m_running = std::make_shared<std::atomic<bool>>(false);
    m_handedOver = std::move(m_waiting.front());
    m_waiting.pop_front();
    m_thread.start(this);
}

void TaskRunner::run()
{
    std::unique_lock lock(m_mutex);
    Job job = std::exchange(m_handedOver, {});
    Cancelled cancelled = m_running;
    lock.unlock();

    Delivery delivery = job(cancelled);
    job = {};
    cancelled.reset();

    lock.lock();
    m_handedBack = std::exchange(delivery, {});
    QCoreApplication::postEvent(this, new QEvent(QEvent::User));
}

void TaskRunner::customEvent(QEvent*)
{
    std::unique_lock lock(m_mutex);
    const Delivery delivery = std::exchange(m_handedBack, {});
    const bool wanted = !*std::exchange(m_running, nullptr);
    lock.unlock();

    if (!m_waiting.empty())
        startWaiting();
    if (wanted)
        delivery();
}

void releaseInBackground(std::shared_ptr<const void> held)
{
    const std::scoped_lock lock(releasedMutex);
    released.push_back(std::move(held));
    QThreadPool::globalInstance()->start(freeReleased);
}

} // namespace faultmap
