#pragma once

#include <QObject>

class QActionGroup;
class QMenu;
class QSettings;

namespace faultmap {

class DesktopScheme;

/// View > Theme. It sets the application's palette, which every window, dialog and drawing then follows.
class ThemeSwitch : public QObject {
    Q_OBJECT

public:
    explicit ThemeSwitch(QWidget* window);

    QMenu* menu() const { return m_menu; }
    /// Takes up the stored choice, and begins to follow the desktop.
    void keepIn(QSettings& settings);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void apply();

    QMenu* m_menu;
    QActionGroup* m_choices;
    QAction* m_system;
    QAction* m_dark;
    DesktopScheme* m_desktop = nullptr;
};

} // namespace faultmap
