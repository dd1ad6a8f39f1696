#include "app/window/window_style.h"

namespace faultmap {

QString windowStyleSheet(Theme theme)
{
    QString sheet = R"(
        QMenuBar, QStatusBar { background: @card; color: @ink; }
        QStatusBar { border-top: 1px solid @edge; }
        QStatusBar::item { border: none; }
        QToolBar { background: @card; border: none; border-bottom: 1px solid @edge; padding: 3px 8px 5px 8px; spacing: 2px; }
        QMainWindow::separator { background: @edge; width: 1px; height: 1px; }
        QToolButton#tab, QToolButton#button { color: @muted; border: 1px solid transparent; border-radius: 6px; padding: 4px 5px; }
        QToolButton#tab:hover { color: @ink; }
        QToolButton#tab:checked, QToolButton#button { color: @ink; background: @paper; border-color: @edge; }
        QToolButton#tab:focus, QToolButton#button:focus, QToolButton#button:hover, QToolButton#chip:focus { border-color: @accent; }
        QToolButton#button:disabled { color: @muted; background: none; }
        QToolButton#chip { color: @ink; background: @paper; border: 1px solid @warm; border-radius: 11px; padding: 2px 7px; }
        QToolButton#chip:hover { border-color: @accent; }
        QToolButton#chip::menu-indicator { image: none; }
        QToolButton#link { color: @accent; border: none; }
        QToolButton#link:hover, QToolButton#link:focus { text-decoration: underline; }
        QLineEdit#search { color: @ink; background: @paper; border: 1px solid @edge; border-radius: 6px; padding: 4px 8px; }
        QLineEdit#search:focus { border-color: @accent; }
        QTabWidget::pane { border: none; }
        QTabBar::tab { color: @muted; border: none; border-bottom: 2px solid transparent; padding: 8px 2px 5px 2px; margin-left: 14px; font-weight: 600; }
        QTabBar::tab:selected { color: @ink; border-color: @accent; }
        QScrollArea > QWidget > QScrollBar:vertical { background: transparent; width: 9px; }
        QScrollArea > QWidget > QScrollBar::handle:vertical { background: @edge; border-radius: 3px; margin: 1px; min-height: 30px; }
        QScrollArea > QWidget > QScrollBar::add-line, QScrollArea > QWidget > QScrollBar::sub-line { height: 0; }
        QScrollArea > QWidget > QScrollBar::add-page, QScrollArea > QWidget > QScrollBar::sub-page { background: none; }
        QFrame#command { background: @card; border-radius: 5px; }
        QFrame#dropZone { background: @paper; border: 2px dashed @edge; border-radius: 10px; }
        QFrame#dropZone QPushButton { color: @ink; background: @card; border: 1px solid @edge; border-radius: 6px; padding: 7px 14px; }
        QFrame#dropZone QPushButton:hover, QFrame#dropZone QPushButton:focus { border-color: @accent; }
        QScrollArea#welcome > QWidget > QWidget { background: @card; }
        QFrame#toast { background: @note; border: 1px solid @accent; border-radius: 7px; }
        QFrame#recoveryBar { background: @note; border-bottom: 1px solid @edge; }
        QLabel#remark { color: @muted; }
        QToolTip { color: @ink; background: @paper; border: 1px solid @edge; padding: 5px; }
    )";
    const auto swatch = [theme](Tint tint) { return swatchOf(theme, {tint}); };
    for (const auto& [name, colour] :
         {std::pair("@card", swatch(Tint::Card).fill), std::pair("@edge", swatch(Tint::Card).border),
          std::pair("@paper", swatch(Tint::Paper).fill), std::pair("@ink", swatch(Tint::Ink).text),
          std::pair("@muted", swatch(Tint::Muted).text), std::pair("@accent", swatch(Tint::Accent).text),
          std::pair("@note", swatch(Tint::Accent).fill), std::pair("@warm", swatch(Tint::AtRisk).border)})
        sheet.replace(name, colour.name());
    return sheet;
}

} // namespace faultmap
