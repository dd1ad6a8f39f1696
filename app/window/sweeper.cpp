#include "app/window/sweeper.h"

#include "model/wording/sentence.h"

namespace faultmap {

Sweeper::Sweeper(QObject* parent)
    : QObject(parent), m_task([this](const Parsed<SharedSweep>& sweep) {
          sweep ? emit finished(*sweep) : emit refused(translated(sweep.error()));
          emit busyChanged();
      })
{
}

void Sweeper::run(std::shared_ptr<const Study> study, const SweepOptions& options)
{
    *m_progress = 0;
    m_task.request([study = std::move(study), options, progress = m_progress](const auto& cancelled) {
        return runSweep(study->engine(), options, [&](std::size_t done, std::size_t total) {
            *progress = static_cast<int>(done * 100 / std::max<std::size_t>(total, 1));
            return !*cancelled;
        });
    });
    emit busyChanged();
}

void Sweeper::cancel()
{
    m_task.cancel();
    emit busyChanged();
}

} // namespace faultmap
