#include "app/window/live_bar.h"

#include "app/window/poll_dialog.h"
#include "model/wording/figures.h"
#include "model/wording/sentence.h"
#include "widgets/canvas/appearance.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

#include <cmath>

namespace faultmap {
namespace {

QString inWholeSeconds(Duration duration)
{
    const double seconds = std::max(1.0, std::round(duration.seconds()));
    return figures::duration(Duration::fromSeconds(seconds < 120 ? seconds : std::floor(seconds / 60) * 60));
}

} // namespace

LiveBar::LiveBar(Document& document)
    : m_document(document), m_feed(document), m_state(new QLabel), m_detail(new QLabel), m_poll(new QToolButton),
      m_pause(new QToolButton)
{
    setObjectName("live");
    setAccessibleName(tr("Live source"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    QFont bold = font();
    bold.setBold(true);
    m_state->setFont(bold);
    m_detail->setTextFormat(Qt::PlainText);
    m_detail->setWordWrap(true);
    m_detail->setMinimumWidth(1);
    auto* close = new QToolButton;
    close->setText(tr("Stop and Clear"));
    m_pause->setText(tr("Pause"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 4, 10, 5);
    row->setSpacing(7);
    row->addWidget(m_state);
    row->addWidget(m_detail, 1);
    for (QToolButton* button : {m_poll, m_pause, close}) {
        button->setObjectName("button");
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
    }
    connect(m_poll, &QToolButton::clicked, &m_feed, &LiveFeed::pollNow);
    connect(m_pause, &QToolButton::clicked, &m_feed, &LiveFeed::pause);
    connect(close, &QToolButton::clicked, this, [this] {
        // Its counters must not stay without the bar that tells their age.
        if (m_feed.asOf() && m_feed.state() != LiveFeed::State::Displaced)
            m_document.closeCounters();
        m_feed.stop();
    });
    connect(&m_feed, &LiveFeed::changed, this, &LiveBar::refresh);
    m_clock.setInterval(std::chrono::seconds(1));
    connect(&m_clock, &QTimer::timeout, this, &LiveBar::refresh);
    hide();
}

QList<QAction*> LiveBar::makeActions()
{
    auto* watch = new QAction(tr("&Watch a Folder…"), this);
    auto* poll = new QAction(tr("&Poll a Server…"), this);
    poll->setObjectName("pollServer");
    connect(watch, &QAction::triggered, this, &LiveBar::askForFolder);
    connect(poll, &QAction::triggered, this, &LiveBar::askForServer);
    return {watch, poll};
}

bool LiveBar::hasCluster()
{
    if (!m_document.files().study)
        emit refused(tr("Open a cluster first: live counters are laid over it."));
    return m_document.files().study != nullptr;
}

void LiveBar::askForFolder()
{
    if (!hasCluster())
        return;
    const QString folder = QFileDialog::getExistingDirectory(window(), tr("Watch a Folder"), m_feed.source().folder);
    if (!folder.isEmpty())
        m_feed.start({.kind = LiveSource::Kind::Folder, .folder = folder});
}

void LiveBar::askForServer()
{
    if (!hasCluster())
        return;
    auto* dialog = new PollDialog(m_feed.source(), window());
    connect(dialog, &PollDialog::chosen, this,
            [this](const LiveSource& source, Duration interval) { m_feed.start(source, interval); });
    dialog->open();
}

bool LiveBar::isAlarming() const
{
    return m_feed.state() == LiveFeed::State::Paused ||
           (m_feed.state() == LiveFeed::State::Polling && m_feed.problem());
}

std::pair<QString, QString> LiveBar::status() const
{
    const QString source = shownSource(m_feed.source());
    const std::optional<Timestamp> asOf = m_feed.asOf();
    const QString age = asOf ? inWholeSeconds(timeSince(*asOf)) : QString();
    if (m_feed.state() == LiveFeed::State::Displaced || (m_feed.state() == LiveFeed::State::Paused && !asOf))
        return {tr("Paused"), tr("What you see is not from %1.").arg(source)};
    if (m_feed.state() == LiveFeed::State::Paused)
        return {tr("Paused"), tr("These counters from %1 are %2 old.").arg(source, age)};
    if (const std::optional<Message>& problem = m_feed.problem()) {
        QString why = tr("%1: %2.").arg(source, translated(*problem));
        if (m_feed.source().kind != LiveSource::Kind::Folder) {
            const std::optional<Duration> wait = m_feed.untilNextPoll();
            why += ' ' + (wait ? tr("Next try in %1.").arg(inWholeSeconds(*wait)) : tr("Trying again…"));
        }
        if (!asOf)
            return {tr("No data"), why};
        return {tr("Stale"), tr("These counters are %1 old. %2").arg(age, why)};
    }
    if (!asOf)
        return {tr("Connecting"), tr("Waiting for %1…").arg(source)};
    if (m_feed.source().end) {
        const QDateTime end = QDateTime::fromMSecsSinceEpoch(asOf->time_since_epoch().count());
        return {tr("Past"), tr("%1, as of %2.").arg(source, end.toString("yyyy-MM-dd HH:mm:ss t"))};
    }
    return {tr("Live"), tr("%1, updated %2 ago.").arg(source, age)};
}

void LiveBar::refresh()
{
    const bool isOn = m_feed.state() != LiveFeed::State::Off;
    setVisible(isOn);
    if (!isOn)
        return m_clock.stop();
    m_clock.start();
    const auto [word, sentence] = status();
    m_state->setText(word);
    m_detail->setText(sentence);
    const bool polls = m_feed.state() == LiveFeed::State::Polling;
    m_poll->setText(polls ? tr("Update Now") : tr("Resume"));
    m_pause->setVisible(polls);

    const QColor ink =
        isAlarming() ? swatchOf(desktopTheme(), {Tint::Slowed}).onFill : swatchOf(desktopTheme(), {Tint::Ink}).text;
    for (QLabel* label : {m_state, m_detail}) {
        if (const QString style = "color: " + ink.name(); label->styleSheet() != style)
            label->setStyleSheet(style);
    }
    update();
}

void LiveBar::paintEvent(QPaintEvent*)
{
    const Swatch card = swatchOf(desktopTheme(), {Tint::Card});
    QPainter painter(this);
    painter.fillRect(rect(), isAlarming() ? swatchOf(desktopTheme(), {Tint::Slowed}).fill : card.fill);
    painter.fillRect(0, height() - 1, width(), 1, card.border);
}

} // namespace faultmap
