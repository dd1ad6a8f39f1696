#pragma once

#include <QHash>
#include <QObject>

#include <cstdint>
#include <vector>

class QDockWidget;
class QMainWindow;
class QSettings;

namespace faultmap {

/// The window's size and the panels round the diagram: which are open, how large, and what is kept of that.
class PanelLayout : public QObject {
    Q_OBJECT

public:
    enum class Table : std::uint8_t {
        OfData, ///< Opens with what it lists, so it is not reopened at the next start.
        Chart,  ///< The same, and taller.
        Tool,
        WideTool, ///< In a narrow window it runs on under the side panel.
    };

    explicit PanelLayout(QMainWindow* window);

    QDockWidget* addSide(const QString& title, QWidget* panel);
    QDockWidget* addLeft(const QString& title, QWidget* panel);
    /// The tables share the space under the diagram, one at a time.
    QDockWidget* addTable(const QString& title, QWidget* panel, Table kind);
    const std::vector<QDockWidget*>& left() const { return m_left; }
    const std::vector<QDockWidget*>& tables() const { return m_tables; }

    void keepIn(QSettings& settings);
    void store();
    /// Opens the panels that the last run ended with. For when the first cluster is there.
    void reopen();
    void sizeSide();
    void sizeWindow();
    void reset();
    /// Leaves the whole window to the diagram, or brings back the panels that this hid.
    void toggleAll();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QDockWidget* addDock(const QString& title, QWidget* panel, Qt::DockWidgetArea area);
    std::vector<QDockWidget*> shownDocks() const;
    void resize(QDockWidget* dock, int usualExtent);
    int extentOf(QDockWidget* dock) const;
    Qt::Orientation orientationOf(QDockWidget* dock) const;
    void noteDrag();

    QMainWindow* m_window;
    QSettings* m_settings = nullptr;
    QDockWidget* m_side = nullptr;
    std::vector<QDockWidget*> m_left;
    std::vector<QDockWidget*> m_tables;
    std::vector<QDockWidget*> m_all;
    std::vector<QDockWidget*> m_reopenable;
    std::vector<QDockWidget*> m_putAway;
    QHash<QDockWidget*, int> m_dragged; ///< The width or height that the user gave a panel.
    QHash<QDockWidget*, int> m_beforeDrag;
    bool m_wasReopened = false;
};

} // namespace faultmap
