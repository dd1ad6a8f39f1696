#pragma once

#include "model/cluster/templates/template_plan.h"
#include "model/wording/part_facts.h"
#include "widgets/canvas/latest_task.h"
#include "widgets/diagrams/views.h"

#include <QDialog>
#include <QTimer>

namespace faultmap {

class Canvas;
class LinkedText;
class TemplateForm;

/// A template's sizes beside the cluster that they make, which is built and drawn on workers.
class NewClusterDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewClusterDialog(QWidget* parent);

    bool isBusy() const { return isBuilding() || m_drawings.isPending(); }
    void done(int result) override;

signals:
    /// The dialog stays open until the receiver accepts it.
    void createRequested(const std::string& source, const QString& name);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Preview {
        Scene scene; ///< Without a study if there is a problem.
        Message problem;
        std::string source;
        Facts counts;
    };

    static Preview previewOf(const TemplatePlan& plan, const std::atomic<bool>& cancelled);
    bool isBuilding() const { return m_pause.isActive() || m_previews.isPending(); }
    QLayout* makeViewTabs();
    void stopWork();
    void takeRequest();
    void showRefusal(const TemplateRefusal& refusal);
    void showPreview(Preview preview);
    void draw();
    void requestCreation();

    TemplateForm* m_form;
    Canvas* m_canvas;
    LinkedText* m_outcome;
    LinkedText* m_status;
    QPushButton* m_create;
    View m_view = View::Fabric;
    TemplatePlan m_plan;
    Preview m_preview;
    bool m_createWhenBuilt = false;
    QTimer m_pause;
    LatestTask<Preview> m_previews;
    LatestTask<Drawing> m_drawings;
};

} // namespace faultmap
