#include "app/window/live_feed.h"

#include "model/live/backoff.h"

namespace faultmap {

LiveFeed::LiveFeed(Document& document) : m_document(document), m_task([this](Poll poll) { take(std::move(poll)); })
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &LiveFeed::pollNow);
    connect(&document, &Document::presentChanged, this, &LiveFeed::follow);
    connect(&document, &Document::saved, this, [this] { m_followed = m_document.present(); });
    connect(&document, &Document::loadingChanged, this, &LiveFeed::offer);
}

void LiveFeed::start(const LiveSource& source, std::optional<Duration> interval)
{
    stop();
    m_source = source;
    const Duration usual = Duration::fromSeconds(source.kind == LiveSource::Kind::Folder ? 2 : 30);
    m_interval = std::chrono::milliseconds(qRound64(interval.value_or(usual).milliseconds()));
    pollNow();
}

void LiveFeed::pollNow()
{
    m_state = State::Polling;
    m_timer.stop();
    LiveSettings settings = m_settings;
    settings.reading = m_document.settings().readings;
    m_task.request([source = m_source, settings, memory = m_memory](const auto& cancelled) {
        return pollSource(source, settings, memory, cancelled.get());
    });
    emit changed();
}

void LiveFeed::pause()
{
    halt(State::Paused);
}

void LiveFeed::stop()
{
    m_failures = 0;
    m_memory = {};
    m_readings.reset();
    m_notes.clear();
    m_asOf.reset();
    m_problem.reset();
    halt(State::Off);
}

void LiveFeed::halt(State state)
{
    m_state = state;
    m_hasNews = false;
    m_timer.stop();
    m_task.cancel();
    emit changed();
}

std::optional<Duration> LiveFeed::untilNextPoll() const
{
    return m_timer.isActive() ? std::optional(Duration::fromSeconds(m_timer.remainingTime() / 1000.0)) : std::nullopt;
}

ReadingsAge LiveFeed::ageOfCounters() const
{
    using enum ReadingsAge::Standing;
    const OpenFiles& files = m_document.files();
    if (!files.assessment)
        return {};
    if (files.isPast || files.readingsOrigin.isEmpty())
        return ReadingsAge::of(*files.readings, *files.assessment, files.isPast ? Past : AsRead);
    // Those of the source before stay on show until a new one answers, and so do older ones if reading is cancelled.
    const bool areOwn = files.readings == m_readings || (m_document.isLoading() && m_asOf);
    const bool keepsUp = areOwn && m_state == State::Polling && !m_problem;
    const ReadingsAge::Standing live = keepsUp ? AsRead : Stale;
    return ReadingsAge::of(*files.readings, *files.assessment, areOwn && m_source.end ? Past : live,
                           areOwn ? m_asOf : files.assessment->newest);
}

void LiveFeed::take(Poll poll)
{
    m_memory = std::move(poll.memory);
    m_problem = std::move(poll.problem);
    // Looking at a folder burdens no server.
    m_failures = poll.asOf || m_source.kind == LiveSource::Kind::Folder ? 0 : m_failures + 1;
    if (poll.asOf)
        m_asOf = poll.asOf;
    if (poll.readings) {
        m_readings = std::move(poll.readings);
        m_notes = std::move(poll.notes);
    }
    if (!m_source.end || !m_readings) // The past does not change.
        m_timer.start(backedOff(m_interval, m_failures));
    m_hasNews = m_readings != nullptr;
    offer();
    emit changed();
}

/// It waits for what the user is opening, which may be meant to take the feed's place.
void LiveFeed::offer()
{
    if (m_document.isLoading() || m_state == State::Off)
        return;
    if (!m_document.present().study)
        return stop();
    if (std::exchange(m_hasNews, false) && m_document.present().readings != m_readings)
        m_document.showReadings(m_readings, shownSource(m_source), m_notes);
}

void LiveFeed::follow()
{
    const OpenFiles& files = m_document.present();
    const OpenFiles before = std::exchange(m_followed, files);
    if (m_state == State::Off || !before.study)
        return;
    const bool isReload = files.asWritten != before.asWritten;
    const bool countersClosed = !isReload && before.readings && !files.readings;
    if (files.path != before.path || countersClosed)
        stop();
    else if (!isReload && files.readings != before.readings && files.readingsOrigin != shownSource(m_source))
        halt(State::Displaced);
}

} // namespace faultmap
