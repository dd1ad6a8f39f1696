#pragma once

#include "app/window/design/design_tool.h"
#include "model/formats/editing/workload_file.h"
#include "widgets/canvas/latest_task.h"
#include "widgets/dialogs/forms/gpu_field.h"

#include <QTimer>

class QMenu;

namespace faultmap {

class WorkloadsPanel;
struct WorkloadName;

/// Adds, changes and removes jobs, services and tenants in the document's source, and picks their hosts on the diagram.
class WorkloadEditor : public DesignTool {
    Q_OBJECT

public:
    explicit WorkloadEditor(const DesignSite& site);

    QList<QAction*> makeActions() override;
    Panel makePanel() override;
    bool isBusy() const override { return m_pause.isActive() || m_lookUps.isPending() || m_trials.isPending(); }

private:
    enum class Purpose : std::uint8_t { Edit, Remove };
    struct Found {
        Purpose purpose{};
        EntryEdit edit;
    };
    /// An edit, and what the reader makes of it.
    struct Trial {
        EntryEdit edit;
        bool isMeant = false; ///< It is to be made if it is sound.
        Loaded<EditedSource> outcome;
    };

    void followDocument();
    /// Shows the panel, and says why if nothing can be started now.
    bool canStart();
    InputText source() const;
    void add(WorkloadKind kind);
    void lookUp(const WorkloadName& workload, Purpose purpose);
    void takeFound(const Found& found);
    void openForm(WorkloadKind kind, const YamlData& written);
    void closeForm();
    void tryEdit(const EntryEdit& edit, bool isMeant);
    void takeTrial(Trial trial);
    void showTrial(const Trial& trial);
    void addMenuEntries(QMenu* menu, const std::vector<Part>& parts);

    /// The cluster on show, if its hosts are those that the form knows; else null.
    const Cluster* drawnCluster() const;
    void pick(const std::vector<HostId>& hosts, PickMode mode);
    void showPicked();

    DesignSite m_site;
    WorkloadsPanel* m_panel;
    QList<QAction*> m_actions;
    bool m_isShown = false;
    SharedCluster m_cluster; ///< The last that the source was known to say.
    QString m_path;
    QTimer m_pause; ///< In typing, after which the form is checked.
    LatestTask<Found> m_lookUps;
    LatestTask<Trial> m_trials;
};

} // namespace faultmap
