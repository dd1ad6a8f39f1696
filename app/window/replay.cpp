#include "app/window/replay.h"

#include "model/cluster/algorithms.h"
#include "model/store/history_path.h"
#include "model/wording/health_story.h"
#include "model/wording/phrases.h"
#include "widgets/panels/time_bar.h"

namespace faultmap {

Replay::Replay(Document& document, Workbench& workbench, TimeBar& bar)
    : m_document(document), m_workbench(workbench), m_bar(bar), m_finding([this](std::vector<ReadingMoment> moments) {
          m_inReadings = std::move(moments);
          arrange();
      }),
      m_judging([this](Loaded<PastFiles> past) { take(std::move(past)); })
{
    connect(&document, &Document::presentChanged, this, &Replay::followPresent);
    connect(&bar, &TimeBar::moved, this, &Replay::moveTo);
    connect(&bar, &TimeBar::nowRequested, this, &Replay::showNow);
}

void Replay::followPresent(bool wasPolled)
{
    const OpenFiles& present = m_document.present();
    if (!wasPolled) {
        m_judging.cancel();
        m_wanted.reset();
        m_shown.reset();
        m_inReadings.clear();
    }
    m_finding.request([study = present.study, readings = present.readings](const auto&) {
        return readings ? earlierMomentsIn(study->cluster(), *readings) : std::vector<ReadingMoment>();
    });
    arrange();
}

void Replay::setSnapshots(SnapshotList snapshots)
{
    m_snapshots = std::move(snapshots);
    arrange();
    if (m_shown && m_shown->moment.snapshot && !contains(m_timeline, m_shown->moment))
        showNow();
}

void Replay::arrange()
{
    m_timeline = timelineOf(m_snapshots, m_inReadings);
    showBar();
}

void Replay::showSnapshot(SnapshotNumber number)
{
    moveTo(static_cast<int>(std::ranges::find(m_timeline, std::optional(number), &PastMoment::snapshot) -
                            m_timeline.begin()));
}

void Replay::showNow()
{
    m_judging.cancel();
    m_wanted.reset();
    if (m_shown)
        setShown(std::nullopt);
    showBar();
}

void Replay::moveTo(int position)
{
    if (position >= std::ssize(m_timeline)) {
        showNow();
        return;
    }
    const OpenFiles& present = m_document.present();
    m_wanted = m_timeline[position];
    m_judging.request(
        [request = PastRequest{m_timeline[position], present, HistoryStore(historyPathOf(present.path)), m_snapshots,
                               m_document.settings(), m_shown}](const auto&) { return pastFilesFor(request); });
    showBar();
}

void Replay::take(Loaded<PastFiles> past)
{
    m_wanted.reset();
    if (past.value)
        setShown(std::move(past.value));
    else
        emit failed(past.diagnostics);
    showBar();
}

void Replay::setShown(std::optional<PastFiles> past)
{
    // Another placement is another cluster to the workbench, but the hardware keeps its ids.
    std::vector<Part> selection = m_workbench.selection();
    std::erase_if(selection, [](Part part) { return !isComponent(part.kind()); });
    m_shown = std::move(past);
    m_document.showPast(m_shown ? std::optional(m_shown->files) : std::nullopt);
    if (m_workbench.selection().empty())
        m_workbench.select(std::move(selection));
}

QString Replay::detailOf(const PastMoment& moment) const
{
    QStringList details{moment.snapshot ? tr("Snapshot %1.").arg(valueOf(*moment.snapshot))
                                        : tr("From the open counters.")};
    if (m_wanted)
        details << tr("Loading…");
    else if (m_shown && !m_shown->placementFits)
        details << tr("Some work of that time no longer fits the cluster, and is left out.");
    else if (m_shown && m_shown->hasOtherWork)
        details << tr("Jobs are placed as they were then.");
    return phrases::paragraph(details);
}

void Replay::showBar()
{
    const int count = static_cast<int>(m_timeline.size());
    TimeBar::Content content{count, count, false, tr("Now"), tr("Earlier moments to replay: %1").arg(count)};
    if (const std::optional<PastMoment> moment = m_wanted  ? m_wanted
                                                 : m_shown ? std::optional(m_shown->moment)
                                                           : std::nullopt) {
        // A server's range moves on, so the moment on show may have left the timeline.
        auto place = std::ranges::find(m_timeline, *moment);
        if (place == m_timeline.end())
            place = std::ranges::lower_bound(m_timeline, moment->at, {}, &PastMoment::at);
        content = {count, std::max(0, std::min(static_cast<int>(place - m_timeline.begin()), count - 1)), true,
                   tr("Showing the past: %1").arg(timeText(moment->at.first)), detailOf(*moment)};
    }
    m_bar.setContent(content);
    emit busyChanged();
}

} // namespace faultmap
