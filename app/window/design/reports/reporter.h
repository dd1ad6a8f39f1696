#pragma once

#include "app/export/report/report.h"
#include "app/window/design/design_tool.h"
#include "widgets/canvas/latest_task.h"

namespace faultmap {

/// Writes the three reports, on a worker. Cancelling leaves an earlier file of that name as it was.
class Reporter : public DesignTool {
    Q_OBJECT

public:
    explicit Reporter(const DesignSite& site);

    QList<QAction*> makeActions() override;
    std::optional<ActivityIndicator::Activity> activity() const override;

private:
    /// Why that report cannot be written now; empty if it can.
    QString obstacleTo(ReportKind kind) const;
    ReportRequest requestFor(ReportKind kind, Paper paper) const;
    void ask(ReportKind kind);
    void render(Loaded<Report> composed);
    void finish(const std::optional<Diagnostic>& problem);
    void warn(const QString& text) const;

    DesignSite m_site;
    QString m_path;
    std::shared_ptr<std::atomic<int>> m_percent = std::make_shared<std::atomic<int>>(0);
    std::function<void()> m_cancel;
    LatestTask<Loaded<Report>> m_composing;
    LatestTask<std::optional<Diagnostic>> m_rendering;
};

} // namespace faultmap
