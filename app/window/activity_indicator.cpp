#include "app/window/activity_indicator.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace faultmap {

ActivityIndicator::ActivityIndicator(Source source, QWidget* parent)
    : QWidget(parent), m_source(std::move(source)), m_message(new QLabel), m_text(new QLabel), m_bar(new QProgressBar),
      m_cancel(new QToolButton)
{
    m_bar->setFixedSize(110, 10);
    m_bar->setTextVisible(false);
    m_cancel->setObjectName("link");
    m_cancel->setText(tr("Cancel"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 0, 8, 0);
    m_message->setObjectName("message");
    m_message->setTextFormat(Qt::PlainText);
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layout->addWidget(m_message, 1);
    m_messageTimer.setSingleShot(true);
    connect(&m_messageTimer, &QTimer::timeout, m_message, &QLabel::clear);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_text, m_bar, m_cancel})
        layout->addWidget(widget);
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
    m_messageTimer.start(10'000);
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
    m_text->setVisible(activity.has_value());
    m_bar->setVisible(activity.has_value());
    m_cancel->setVisible(activity && activity->cancel);
    if (!activity) {
        m_timer.stop();
        return;
    }
    m_text->setText(activity->text);
    m_bar->setRange(0, activity->percent ? 100 : 0);
    m_bar->setValue(activity->percent.value_or(0));
}

} // namespace faultmap
