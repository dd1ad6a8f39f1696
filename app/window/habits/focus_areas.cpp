#include "app/window/habits/focus_areas.h"

#include "widgets/canvas/canvas.h"

#include <QAbstractScrollArea>
#include <QEvent>
#include <QLabel>
#include <QPainter>
#include <QTabBar>

#include <algorithm>

namespace faultmap {
namespace {

/// Lies over a control that has no way of its own to show that it has the keyboard.
class FocusRing : public QWidget {
public:
    explicit FocusRing(QWidget* control) : QWidget(control)
    {
        setObjectName("focusRing");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setGeometry(control->rect());
        show();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setPen(QPen(palette().highlight(), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(QRectF(rect()).adjusted(1, 1, -1, -1));
    }
};

bool needsFocusRing(QWidget* control)
{
    return qobject_cast<Canvas*>(control) || qobject_cast<QAbstractScrollArea*>(control) ||
           qobject_cast<QLabel*>(control) || qobject_cast<QTabBar*>(control);
}

} // namespace

FocusAreas::FocusAreas(QWidget* window, QList<QWidget*> areas)
    : QObject(window), m_window(window), m_areas(std::move(areas))
{
}

qsizetype FocusAreas::areaOf(const QWidget* widget) const
{
    return std::ranges::find_if(m_areas, [&](const QWidget* area) { return area->isAncestorOf(widget); }) -
           m_areas.begin();
}

QList<QWidget*> FocusAreas::controls() const
{
    QList<QWidget*> found;
    for (QWidget* each = m_window->nextInFocusChain(); each != m_window; each = each->nextInFocusChain())
        if (each == m_window->focusWidget() || ((each->focusPolicy() & Qt::TabFocus) != 0 && !each->focusProxy() &&
                                                each->isVisible() && each->isEnabled() && each->window() == m_window))
            found.append(each);
    std::ranges::stable_sort(found, {}, [this](const QWidget* control) { return areaOf(control); });
    return found;
}

bool FocusAreas::stepControl(bool forward)
{
    const QList<QWidget*> all = controls();
    if (all.isEmpty())
        return false;
    const qsizetype at = all.indexOf(m_window->focusWidget());
    focus(all[(forward ? at + 1 : std::max<qsizetype>(at, 0) + all.size() - 1) % all.size()], forward);
    return true;
}

void FocusAreas::stepArea(bool forward)
{
    const QList<QWidget*> all = controls();
    const qsizetype count = m_areas.size();
    const qsizetype from = areaOf(m_window->focusWidget());
    for (qsizetype step = 1; step <= count; ++step) {
        const qsizetype area = (from + count + (forward ? step : -step)) % count;
        const auto first = std::ranges::find(all, area, [this](const QWidget* control) { return areaOf(control); });
        if (first == all.end())
            continue;
        QWidget* main = m_areas[area]->focusProxy();
        while (main && main->focusProxy())
            main = main->focusProxy();
        focus(all.contains(main) ? main : *first, true);
        return;
    }
}

void FocusAreas::focus(QWidget* control, bool forward)
{
    m_window->setAttribute(Qt::WA_KeyboardFocusChange);
    control->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    delete m_ring;
    if (needsFocusRing(control)) {
        m_ring = new FocusRing(control);
        control->installEventFilter(this);
    }
}

bool FocusAreas::eventFilter(QObject* watched, QEvent* event)
{
    if (m_ring && m_ring->parent() == watched) {
        if (event->type() == QEvent::Resize)
            m_ring->setGeometry(m_ring->parentWidget()->rect());
        else if (event->type() == QEvent::FocusOut || event->type() == QEvent::MouseButtonPress)
            m_ring->hide();
    }
    return false;
}

} // namespace faultmap
