#include "widgets/canvas/theme_change.h"

#include "widgets/canvas/appearance.h"

#include <QEvent>

namespace faultmap {
namespace {

class ThemeWatcher : public QObject {
public:
    ThemeWatcher(QWidget* widget, std::function<void()> recolour) : QObject(widget), m_recolour(std::move(recolour)) {}

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::PaletteChange && std::exchange(m_theme, desktopTheme()) != desktopTheme())
            QMetaObject::invokeMethod(this, m_recolour, Qt::QueuedConnection);
        return false;
    }

private:
    std::function<void()> m_recolour;
    Theme m_theme = desktopTheme();
};

} // namespace

void whenThemeChanges(QWidget* widget, std::function<void()> recolour)
{
    widget->installEventFilter(new ThemeWatcher(widget, std::move(recolour)));
}

} // namespace faultmap
