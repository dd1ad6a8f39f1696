#pragma once

#include "app/export/report/readings_age.h"
#include "app/window/document.h"
#include "model/live/polling.h"

#include <QTimer>

namespace faultmap {

/// Keeps the document's counters up with a live source. A poll that fails leaves the last good ones in place.
class LiveFeed : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t {
        Off,
        Polling,
        Paused,    ///< Its last counters are still on show.
        Displaced, ///< Paused, because the user has turned to other counters.
    };

    explicit LiveFeed(Document& document);

    /// For the sources that are started from now on.
    void setSettings(const LiveSettings& settings) { m_settings = settings; }
    /// Without an interval, that which suits the kind of source.
    void start(const LiveSource& source, std::optional<Duration> interval = {});
    /// Resumes too.
    void pollNow();
    void pause();
    void stop();

    State state() const { return m_state; }
    const LiveSource& source() const { return m_source; }
    /// The time of the last good data; none until there is some.
    std::optional<Timestamp> asOf() const { return m_asOf; }
    const std::optional<Message>& problem() const { return m_problem; }
    /// None while a poll is under way, and if none is to come.
    std::optional<Duration> untilNextPoll() const;
    /// Of the counters that the document shows, wherever they came from.
    ReadingsAge ageOfCounters() const;

signals:
    void changed();

private:
    void take(Poll poll);
    void offer();
    void follow();
    void halt(State state);

    Document& m_document;
    OpenFiles m_followed; ///< The present as it last was; a replay of the past is no change to it.
    LiveSettings m_settings;
    LiveSource m_source;
    std::chrono::milliseconds m_interval{};
    State m_state = State::Off;
    int m_failures = 0;
    PollMemory m_memory;
    std::shared_ptr<const Readings> m_readings;
    std::vector<Diagnostic> m_notes;
    bool m_hasNews = false; ///< The document has not been offered m_readings since the last poll.
    std::optional<Timestamp> m_asOf;
    std::optional<Message> m_problem;
    QTimer m_timer;
    LatestTask<Poll> m_task;
};

} // namespace faultmap
