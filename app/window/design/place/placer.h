#pragma once

#include "app/window/design/design_tool.h"
#include "widgets/canvas/latest_task.h"
#include "widgets/dialogs/placement/placement_dialog.h"

#include <QPointer>

namespace faultmap {

/// Searches for a safer placement of the open design, and applies it as one edit if the user accepts.
class Placer : public DesignTool {
    Q_OBJECT

public:
    explicit Placer(const DesignSite& site);

    QList<QAction*> makeActions() override;
    std::optional<ActivityIndicator::Activity> activity() const override;

private:
    struct Found {
        PlacementPreview preview;
        std::string placedSource;
        QString problem; ///< In the place of both.
    };

    void open();
    void search();
    void take(Found found);
    void apply();
    void stop();
    bool refuseIfChanged();
    std::vector<HostId> hostsAtFault(const Cluster& design) const;

    DesignSite m_site;
    QPointer<PlacementDialog> m_dialog;
    SharedCluster m_design; ///< That the search started from.
    std::string m_source;   ///< Its text.
    std::string m_placedSource;
    PlacementOptions m_options;
    std::shared_ptr<std::atomic<int>> m_percent;
    QTimer m_ticker;
    LatestTask<Found> m_task;
};

} // namespace faultmap
