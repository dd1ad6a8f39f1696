#pragma once

#include "app/window/fault_history.h"
#include "app/window/opening.h"
#include "model/wording/impact_story.h"
#include "widgets/canvas/latest_task.h"
#include "widgets/diagrams/views.h"
#include "widgets/panels/inspection.h"

namespace faultmap {

/// One view of one scene, ready to show.
struct Frame {
    Scene scene;
    View view = View::Fabric;
    std::shared_ptr<Drawing> drawing;
    int document = 0; ///< As in OpenFiles.
};

/// A scene's impact in words. It follows the frame, so that the picture does not wait for it.
struct ToldScene {
    Scene scene;
    std::shared_ptr<const ImpactStory> story;
};

/// The one owner of what every view and panel shows: faults, selection, colouring, filter. It works out each change on
/// a worker, and drops a result that a newer change has overtaken.
class Workbench : public QObject {
    Q_OBJECT

public:
    explicit Workbench(QObject* parent = nullptr);

    /// Faults, selection and filter carry over by name within one document.
    void setFiles(const OpenFiles& files, const OpenFiles& before);
    const std::shared_ptr<const Study>& study() const { return m_wanted.study; }

    FaultHistory& history() { return m_history; }
    /// Simulated, then observed.
    Faults faultsInForce() const;
    void addFault(const Fault& fault);
    /// Restores the parts if a simulated fault names them, and else fails them.
    void toggle(const std::vector<Part>& parts);
    void restoreAll();

    void setView(View view);
    void setColouring(Colouring colouring);
    void setFilter(Filter filter);
    void setSweep(SharedSweep sweep);
    void setDimension(Dimension dimension);
    void select(std::vector<Part> parts);
    /// Asks what these parts would take along; none withdraws the question.
    void preview(std::vector<Part> parts);
    void redraw();

    View view() const { return m_view; }
    Colouring colouring() const { return m_wanted.colouring; }
    const SharedSweep& sweep() const { return m_wanted.sweep; }
    Filter filter() const { return m_wanted.filter; }
    const std::vector<Part>& selection() const { return m_selection; }
    /// The latest that is ready; without a scene before the first.
    const Frame& frame() const { return m_frame; }
    const ToldScene& told() const { return m_told; }
    /// False while what is on show belongs to a cluster that has been replaced, and so must not be acted on.
    bool isCurrent() const { return study() && m_frame.scene.study == study() && m_told.scene.study == study(); }
    bool isDrawing() const { return m_frames.isPending(); }
    /// Whether the picture or the words are still to come.
    bool isUpdating() const { return isDrawing() || m_stories.isPending(); }
    bool isBusy() const { return isUpdating() || m_inspections.isPending() || m_previews.isPending(); }

signals:
    /// At once, for controls that mirror the state.
    void stateChanged();
    void selectionChanged();
    void frameReady(const faultmap::Frame& before);
    void storyReady();
    void inspected(const faultmap::Inspection& inspection);
    void previewed(const faultmap::Inspection& inspection);
    void notice(const QString& text);

private:
    void takeFrame(Frame frame);
    void takeStory(ToldScene told);
    void inspectSelection();

    FaultHistory m_history;
    int m_document = 0;
    Faults m_observed;
    Scene m_wanted; ///< Its impact is not used.
    View m_view = View::Fabric;
    std::vector<Part> m_selection;
    Frame m_frame;
    ToldScene m_told;
    LatestTask<Frame> m_frames;
    LatestTask<ToldScene> m_stories;
    LatestTask<Inspection> m_inspections;
    LatestTask<Inspection> m_previews;
};

} // namespace faultmap
