#pragma once

#include "app/window/activity_indicator.h"

class QAction;

namespace faultmap {

class DiagramArea;
class Document;
class LiveFeed;
class Workbench;

/// What a design tool works on. All of it outlives the tool.
struct DesignSite {
    Document& document;
    Workbench& workbench;
    DiagramArea& diagram;
    QWidget* window;
    const LiveFeed& live;
};

/// One part of the design review in the window: its menu entries, its panel and its background work.
class DesignTool : public QObject {
    Q_OBJECT

public:
    struct Panel {
        QWidget* widget = nullptr; ///< With an object name. The window takes it over.
        QString title;
        Qt::DockWidgetArea area = Qt::BottomDockWidgetArea; ///< Or the left one.
        QKeySequence shortcut;
    };

    /// Each is asked once.
    virtual QList<QAction*> makeActions() { return {}; }
    virtual Panel makePanel() { return {}; }

    virtual bool isBusy() const { return activity().has_value(); }
    /// What the window tells of the work that is going on.
    virtual std::optional<ActivityIndicator::Activity> activity() const { return std::nullopt; }

signals:
    /// A passing message.
    void done(const QString& message);
    void busyChanged();
    void panelRequested();
    void panelShown(bool shown);
    void panelTitleChanged(const QString& title);
};

} // namespace faultmap
