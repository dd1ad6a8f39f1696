#include "app/window/workbench.h"

#include "app/window/design/source/carrying_over.h"
#include "model/cluster/algorithms.h"
#include "model/cluster/fault_spelling.h"
#include "model/formats/comparing.h"
#include "model/health/diagnosis/diagnosis.h"
#include "widgets/canvas/appearance.h"
#include "widgets/charts/chart_recorder.h"
#include "widgets/diagrams/captions.h"

namespace faultmap {

Workbench::Workbench(QObject* parent)
    : QObject(parent), m_frames([this](Frame frame) { takeFrame(std::move(frame)); }),
      m_stories([this](ToldScene told) { takeStory(std::move(told)); }),
      m_inspections([this](const Inspection& inspection) { emit inspected(inspection); }),
      m_previews([this](const Inspection& inspection) { emit previewed(inspection); })
{
    connect(&m_history, &FaultHistory::changed, this, &Workbench::redraw);
    connect(&m_history, &FaultHistory::dropped, this,
            [this](const Message& why) { emit notice(tr("A fault was dropped: %1").arg(translated(why))); });
}

void Workbench::setFiles(const OpenFiles& files, const OpenFiles& before)
{
    const bool continues = std::exchange(m_document, files.document) == files.document;
    if (!continues)
        m_history.reset();
    m_history.setCluster(files.asWritten);
    if (files.study != m_wanted.study) {
        const Scene old = std::exchange(m_wanted, {.study = files.study});
        const std::vector<Part> selection = std::exchange(m_selection, {});
        if (old.colouring.by != ColourBy::BlastRadius)
            m_wanted.colouring = old.colouring;
        if (continues && old.study) {
            m_selection = carriedOver(selection, old.cluster(), m_wanted.cluster());
            m_wanted.selection = m_selection.empty() ? Part() : m_selection.front();
            m_wanted.filter = carriedOver(old.filter, old.cluster(), m_wanted.cluster());
            m_wanted.dimension = old.dimension;
        }
        m_inspections.cancel();
        emit selectionChanged();
        emit inspected({});
    }
    m_wanted.assessment = files.assessment;
    m_observed = files.diagnosis ? files.diagnosis->observedFaults() : Faults();
    for (Fault& fault : files.cabling ? observedFaults(*files.cabling) : Faults())
        m_observed.push_back(std::move(fault));
    const bool byCounters = m_wanted.colouring.by == ColourBy::Health || m_wanted.colouring.by == ColourBy::Metric;
    const bool replays = (files.isPast || before.isPast) && files.readings && before.readings;
    if (files.readings != before.readings && !replays && (files.readings || byCounters))
        m_wanted.colouring = {files.readings ? ColourBy::Health : ColourBy::Impact};
    redraw();
}

Faults Workbench::faultsInForce() const
{
    Faults faults = m_history.faults();
    faults.insert(faults.end(), m_observed.begin(), m_observed.end());
    return faults;
}

void Workbench::addFault(const Fault& fault)
{
    // Whoever fails something wants to see what it hits.
    if (m_wanted.colouring.by == ColourBy::Health || m_wanted.colouring.by == ColourBy::BlastRadius)
        m_wanted.colouring = {};
    m_history.add(fault, faultLabel(study()->cluster(), fault).plain());
}

void Workbench::toggle(const std::vector<Part>& parts)
{
    const Cluster& cluster = study()->cluster();
    if (m_history.names(parts)) {
        m_history.restore(parts, tr("restore %1").arg(foldedNamesOf(cluster, parts)));
        return;
    }
    if (parts.empty() ||
        !std::all_of(parts.begin(), parts.end(), [&](Part part) { return canHave(cluster, part, FaultKind::Fail); }))
        return;
    if (isCurrent() && !isDrawing() &&
        std::all_of(parts.begin(), parts.end(), [&](Part part) { return m_frame.scene.impact->health[part] <= 0; })) {
        emit notice(tr("%1 is dead already, through another fault. The banner lists those.")
                        .arg(foldedNamesOf(cluster, parts)));
        return;
    }
    Fault fault{parts, Fail{}};
    sortUnique(fault.parts);
    addFault(fault);
}

void Workbench::restoreAll()
{
    m_history.replaceAll({}, tr("restore all"));
}

void Workbench::setView(View view)
{
    if (std::exchange(m_view, view) != view)
        redraw();
}

void Workbench::setColouring(Colouring colouring)
{
    if (std::exchange(m_wanted.colouring, colouring) != colouring)
        redraw();
}

void Workbench::setFilter(Filter filter)
{
    if (std::exchange(m_wanted.filter, filter) != filter)
        redraw();
}

void Workbench::setSweep(SharedSweep sweep)
{
    m_wanted.sweep = std::move(sweep);
    redraw();
}

void Workbench::setDimension(Dimension dimension)
{
    m_wanted.dimension = dimension;
    redraw();
}

void Workbench::select(std::vector<Part> parts)
{
    if (parts == m_selection)
        return;
    m_selection = std::move(parts);
    const Part before = std::exchange(m_wanted.selection, m_selection.empty() ? Part() : m_selection.front());
    if (isDrawing() || followsSelection(m_view, before) || followsSelection(m_view, m_wanted.selection))
        redraw();
    else
        inspectSelection();
    m_frame.scene.selection = m_frame.scene.study == study() ? m_wanted.selection : Part();
    emit selectionChanged();
}

void Workbench::preview(std::vector<Part> parts)
{
    if (parts.empty() || isDrawing())
        m_previews.cancel();
    else
        m_previews.request(
            [scene = m_frame.scene, parts = std::move(parts)](const auto&) { return inspect(scene, parts); });
}

void Workbench::redraw()
{
    m_previews.cancel();
    m_inspections.cancel();
    if (m_wanted.study) {
        Frame next{m_wanted, m_view, {}, m_document};
        Faults faults = faultsInForce();
        // What a failure would add under other faults than these must not pass for what it would add now.
        if (next.scene.sweep && next.scene.sweep->options.inForce != faults)
            next.scene.sweep.reset();
        if (m_frame.scene.study == m_wanted.study && m_frame.scene.impact->faults == faults)
            next.scene.impact = m_frame.scene.impact;
        m_frames.request([next, faults = std::move(faults)](const auto& cancelled) mutable {
            if (!next.scene.impact)
                next.scene.impact = std::make_shared<const Impact>(next.scene.study->engine().evaluate(faults));
            if (!*cancelled)
                next.drawing = std::make_shared<Drawing>(drawView(next.view, next.scene));
            return next;
        });
    }
    emit stateChanged();
}

void Workbench::takeFrame(Frame frame)
{
    recordCharts(*frame.drawing, desktopTheme());
    Frame before = std::exchange(m_frame, std::move(frame));
    if (m_frame.scene.impact == m_told.scene.impact && m_frame.scene.assessment == m_told.scene.assessment) {
        m_stories.cancel();
        inspectSelection();
    } else {
        m_stories.request([scene = m_frame.scene](const auto&) {
            return ToldScene{scene, std::make_shared<const ImpactStory>(tellImpact(scene.cluster(), *scene.impact))};
        });
    }
    emit frameReady(before);
    // Freeing a large drawing takes long enough to delay the new one's first paint.
    releaseInBackground(std::make_shared<Frame>(std::move(before)));
}

void Workbench::takeStory(ToldScene told)
{
    const bool wasCurrent = isCurrent();
    m_told = std::move(told);
    emit storyReady();
    // A selection that was carried over from another cluster can only now be shown.
    if (!wasCurrent && isCurrent() && !m_selection.empty())
        emit selectionChanged();
    if (!isDrawing())
        inspectSelection();
}

void Workbench::inspectSelection()
{
    if (isCurrent())
        m_inspections.request(
            [scene = m_frame.scene, parts = m_selection](const auto&) { return inspect(scene, parts); });
}

} // namespace faultmap
