#pragma once

#include "app/window/design/design_tool.h"
#include "model/cluster/diagnostic.h"
#include "model/cluster/waiver.h"
#include "widgets/canvas/latest_task.h"

namespace faultmap {

struct CheckedRules;
class RulesPanel;
class Study;

/// Keeps the Rules panel in step with the open cluster, and carries out what is asked of it.
class RuleChecker : public DesignTool {
    Q_OBJECT

public:
    explicit RuleChecker(const DesignSite& site);

    QList<QAction*> makeActions() override;
    Panel makePanel() override;
    bool isBusy() const override { return m_checking.isPending() || m_counting.isPending() || m_editing.isPending(); }
    std::optional<ActivityIndicator::Activity> activity() const override;

private:
    using SharedCheck = std::shared_ptr<const CheckedRules>;
    struct SourceEdit {
        std::string before;
        Parsed<std::string> after;
        QString label;
    };

    void follow();
    void check();
    void showCount(std::size_t violations);
    /// Whether the panel's parts are those of the cluster in the views.
    bool isCurrent() const;
    void showCost(std::size_t row);
    void askForWaiver(std::size_t row);
    void changeWaivers(const Waiver& waiver, bool add);
    void takeEdit(SourceEdit edit);

    DesignSite m_site;
    RulesPanel* m_panel = nullptr;
    bool m_isShown = false;
    std::shared_ptr<const Study> m_study;
    std::shared_ptr<std::atomic<int>> m_percent = std::make_shared<std::atomic<int>>(0);
    std::shared_ptr<std::atomic<bool>> m_stopCosting = std::make_shared<std::atomic<bool>>(false);
    LatestTask<SharedCheck> m_checking;
    LatestTask<std::size_t> m_counting;
    LatestTask<SourceEdit> m_editing;
};

} // namespace faultmap
