#include "app/window/activity_indicator.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace faultmap {

ActivityIndicator::ActivityIndicator(Source source, QWidget& over)
    : QFrame(&over), m_source(std::move(source)), m_message(new QLabel), m_progress(new QWidget), m_text(new QLabel),
      m_bar(new QProgressBar), m_cancel(new QToolButton)
{
    setObjectName("toast");
    setAccessibleName(tr("Messages and progress"));
    m_bar->setFixedSize(110, 10);
    m_bar->setTextVisible(false);
    m_cancel->setObjectName("link");
    m_cancel->setText(tr("Cancel"));
    m_message->setObjectName("message");
    m_message->setTextFormat(Qt::PlainText);
    m_message->setWordWrap(true);
    auto* row = new QHBoxLayout(m_progress);
    row->setContentsMargins({});
    row->addWidget(m_text, 1);
    row->addWidget(m_bar);
    row->addWidget(m_cancel);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(11, 5, 11, 5);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addWidget(m_message);
    column->addWidget(m_progress);
    over.installEventFilter(this);
    m_messageTimer.setSingleShot(true);
    connect(&m_messageTimer, &QTimer::timeout, this, [this] { say({}); });
    m_timer.setInterval(150);
    connect(&m_timer, &QTimer::timeout, this, &ActivityIndicator::refresh);
    connect(m_cancel, &QToolButton::clicked, this, [this] {
        if (const std::optional<Activity> activity = m_source(); activity && activity->cancel)
            activity->cancel();
    });
    refresh();
}

void ActivityIndicator::say(const QString& message)
{
    m_message->setText(message);
    place();
    if (message.isEmpty())
        return;
    m_messageTimer.start(10'000);
    QAccessibleEvent alert(m_message, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void ActivityIndicator::watch()
{
    if (!m_source())
        refresh();
    else if (!m_timer.isActive())
        m_timer.start();
}

void ActivityIndicator::refresh()
{
    const std::optional<Activity> activity = m_source();
    if (!activity && m_progress->isHidden()) {
        m_timer.stop();
        return;
    }
    m_progress->setVisible(activity.has_value());
    if (activity) {
        m_cancel->setVisible(bool(activity->cancel));
        m_text->setText(activity->text);
        m_bar->setAccessibleName(activity->text);
        m_bar->setRange(0, activity->percent ? 100 : 0);
        m_bar->setValue(activity->percent.value_or(0));
    } else {
        m_timer.stop();
    }
    place();
}

void ActivityIndicator::place()
{
    const bool hasMessage = !m_message->text().isEmpty();
    m_message->setVisible(hasMessage);
    setVisible(hasMessage || !m_progress->isHidden());
    if (isHidden())
        return;
    const QRect room = parentWidget()->rect().adjusted(8, 8, -8, -4);
    const int words = std::min(m_message->fontMetrics().horizontalAdvance(m_message->text()) + 4, 640);
    const int width =
        std::min(std::max(words, m_progress->isHidden() ? 0 : m_progress->sizeHint().width()) + 24, room.width());
    QRect box(0, 0, width, hasMessage ? layout()->totalHeightForWidth(width) : sizeHint().height());
    box.moveBottomRight(room.bottomRight());
    setGeometry(box);
    raise();
}

bool ActivityIndicator::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move)
        place();
    return false;
}

void ActivityIndicator::mousePressEvent(QMouseEvent* /*event*/)
{
    say({});
}

} // namespace faultmap
