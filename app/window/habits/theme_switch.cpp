#include "app/window/habits/theme_switch.h"

#include "app/window/habits/desktop_scheme.h"
#include "widgets/canvas/appearance.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>
#include <QSettings>

namespace faultmap {

ThemeSwitch::ThemeSwitch(QWidget* window)
    : QObject(window), m_menu(new QMenu(tr("&Theme"), window)), m_choices(new QActionGroup(this))
{
    const auto add = [this](const QString& text, const char* storedAs) {
        QAction* choice = m_choices->addAction(m_menu->addAction(text));
        choice->setObjectName(storedAs);
        choice->setCheckable(true);
        return choice;
    };
    m_system = add(tr("&System"), "system");
    add(tr("&Light"), "light");
    m_dark = add(tr("&Dark"), "dark");
    m_system->setChecked(true);
    connect(m_choices, &QActionGroup::triggered, this, &ThemeSwitch::apply);
}

void ThemeSwitch::keepIn(QSettings& settings)
{
    for (QAction* choice : m_choices->actions())
        if (choice->objectName() == settings.value("theme").toString())
            choice->setChecked(true);
    connect(m_choices, &QActionGroup::triggered, &settings,
            [&settings](const QAction* choice) { settings.setValue("theme", choice->objectName()); });
    m_desktop = new DesktopScheme(this);
    connect(m_desktop, &DesktopScheme::changed, this, &ThemeSwitch::apply);
    parent()->installEventFilter(this);
    apply();
}

void ThemeSwitch::apply()
{
    std::optional<Theme> theme = m_dark->isChecked() ? Theme::Dark : Theme::Light;
    if (m_system->isChecked())
        theme = m_desktop ? m_desktop->wish() : std::nullopt;
    if (!theme) {
        QApplication::setPalette(QPalette()); // Uncovers the desktop's own.
        theme = desktopTheme();
    }
    QApplication::setPalette(paletteFor(*theme));
}

bool ThemeSwitch::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::ThemeChange)
        QMetaObject::invokeMethod(this, &ThemeSwitch::apply, Qt::QueuedConnection);
    return false;
}

} // namespace faultmap
