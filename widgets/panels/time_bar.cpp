#include "widgets/panels/time_bar.h"

#include "widgets/canvas/appearance.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QSlider>
#include <QToolButton>

namespace faultmap {
namespace {

QToolButton* timeBarButton(const QString& text, const QString& tip)
{
    auto* button = new QToolButton;
    button->setObjectName("button");
    button->setText(text);
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace

TimeBar::TimeBar(QWidget* parent)
    : QWidget(parent), m_text(new QLabel), m_detail(new QLabel),
      m_earlier(timeBarButton(QStringLiteral("‹"), tr("The moment before"))), m_slider(new QSlider(Qt::Horizontal)),
      m_later(timeBarButton(QStringLiteral("›"), tr("The moment after"))),
      m_now(timeBarButton(tr("Back to now"), tr("Show the open counters again")))
{
    setObjectName("timeBar");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QFont bold = font();
    bold.setBold(true);
    m_text->setFont(bold);
    m_text->setTextFormat(Qt::PlainText);
    m_detail->setTextFormat(Qt::PlainText);
    m_detail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_slider->setObjectName("timeSlider");
    m_slider->setAccessibleName(tr("Time"));
    m_slider->setFixedWidth(260);

    // The controls keep their places whatever the text, so that the handle stays under the mouse.
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 3, 10, 4);
    layout->setSpacing(7);
    layout->addWidget(m_text);
    layout->addWidget(m_detail, 1);
    for (QWidget* control : std::initializer_list<QWidget*>{m_earlier, m_slider, m_later, m_now})
        layout->addWidget(control);

    connect(m_slider, &QSlider::valueChanged, this, &TimeBar::moved);
    connect(m_earlier, &QToolButton::clicked, this, [this] { m_slider->setValue(m_slider->value() - 1); });
    connect(m_later, &QToolButton::clicked, this, [this] { m_slider->setValue(m_slider->value() + 1); });
    connect(m_now, &QToolButton::clicked, this, &TimeBar::nowRequested);
    hide();
}

void TimeBar::setContent(const Content& content)
{
    constexpr int mostTicks = 40;
    const QSignalBlocker blocker(m_slider);
    m_slider->setRange(0, content.pastMoments);
    m_slider->setValue(content.position);
    m_slider->setPageStep(std::max(1, content.pastMoments / 10));
    m_slider->setTickInterval(1 + content.pastMoments / mostTicks);
    m_slider->setTickPosition(QSlider::TicksBelow);
    m_earlier->setEnabled(content.position > 0);
    m_later->setEnabled(content.position < content.pastMoments);
    m_now->setEnabled(content.isPast);
    m_text->setText(content.text);
    m_detail->setText(content.detail);
    m_detail->setToolTip("<p>" + content.detail.toHtmlEscaped() + "</p>");
    m_isPast = content.isPast;
    setVisible(content.pastMoments > 0 || content.isPast);
    update();
}

void TimeBar::paintEvent(QPaintEvent*)
{
    const Swatch card = swatchOf(desktopTheme(), {Tint::Card});
    const QColor accent = swatchOf(desktopTheme(), {Tint::Accent}).text;
    QPainter painter(this);
    painter.fillRect(rect(), card.fill);
    if (m_isPast) {
        painter.fillRect(rect(), QColor(accent.red(), accent.green(), accent.blue(), 70));
        painter.fillRect(0, 0, 6, height(), accent);
    }
    painter.fillRect(0, height() - 1, width(), 1, m_isPast ? accent : card.border);
}

} // namespace faultmap
