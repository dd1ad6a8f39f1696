#pragma once

#include "app/window/design/design_tool.h"
#include "widgets/canvas/latest_task.h"

#include <memory>

namespace faultmap {

class DrillsPanel;

/// Works the Drills panel, and keeps the model and the database off the main thread.
class DrillKeeper : public DesignTool {
    Q_OBJECT

public:
    explicit DrillKeeper(const DesignSite& site);
    ~DrillKeeper() override;

    QList<QAction*> makeActions() override;
    Panel makePanel() override;
    std::optional<ActivityIndicator::Activity> activity() const override;

private:
    struct State;
    /// What a worker leaves for the main thread to do.
    using Sequel = std::function<void()>;

    QString historyPath() const;
    void followDocument();
    void plan();
    void showAsScenario();
    void askForTarget(const QString& text, const QString& problem);
    void askForResult();
    void askToDelete(long long number);
    void tell(const QString& text);

    DesignSite m_site;
    DrillsPanel* m_panel;
    std::unique_ptr<State> m_state;
    LatestTask<Sequel> m_planning;
    LatestTask<Sequel> m_asking;
    LatestTask<Sequel> m_writing;
};

} // namespace faultmap
