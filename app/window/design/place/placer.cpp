#include "app/window/design/place/placer.h"

#include "app/window/document.h"
#include "app/window/workbench.h"
#include "model/cluster/algorithms.h"
#include "model/formats/editing/workload_editing.h"

#include <QAction>

namespace faultmap {

Placer::Placer(const DesignSite& site) : m_site(site), m_task([this](Found found) { take(std::move(found)); })
{
    m_ticker.setInterval(100);
    connect(&m_ticker, &QTimer::timeout, this, [this] {
        if (m_dialog)
            m_dialog->showProgress(*m_percent);
    });
    connect(&site.document, &Document::sourceChanged, this, &Placer::refuseIfChanged);
}

QList<QAction*> Placer::makeActions()
{
    auto* action = new QAction(tr("Suggest a Safer &Placement…"), this);
    action->setObjectName("suggestPlacement");
    const auto enable = [this, action] { action->setEnabled(m_site.document.present().study != nullptr); };
    connect(&m_site.document, &Document::changed, action, enable);
    connect(action, &QAction::triggered, this, &Placer::open);
    enable();
    return {action};
}

std::optional<ActivityIndicator::Activity> Placer::activity() const
{
    if (!m_task.isPending())
        return std::nullopt;
    return ActivityIndicator::Activity{tr("Looking for a safer placement…"), m_percent->load(), [dialog = m_dialog] {
                                           if (dialog)
                                               dialog->reject();
                                       }};
}

void Placer::open()
{
    if (m_dialog) {
        m_dialog->raise();
        m_dialog->activateWindow();
        return;
    }
    m_dialog = new PlacementDialog(m_site.window);
    m_dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(m_dialog, &QDialog::finished, this, [this] {
        m_dialog = nullptr;
        m_design = nullptr;
        stop();
    });
    connect(m_dialog, &PlacementDialog::acceptRequested, this, &Placer::apply);
    connect(m_dialog, &PlacementDialog::searchRequested, this, &Placer::search);
    connect(m_dialog, &PlacementDialog::keepRequested, this, [this](const std::vector<Part>& workloads) {
        m_options.keep.insert(m_options.keep.end(), workloads.begin(), workloads.end());
        search();
    });
    search();
    m_dialog->show();
}

/// The hosts in which the faults in force, simulated or observed, name or harm something.
std::vector<HostId> Placer::hostsAtFault(const Cluster& design) const
{
    const Scene& scene = m_site.workbench.frame().scene;
    if (!m_site.workbench.isCurrent())
        return {};
    const Cluster& shown = scene.cluster();
    std::vector<HostId> hosts;
    const auto add = [&](Part part) {
        const HostId host = shown.hostOf(part);
        const auto same = host ? design.partsByName.find(shown.hosts[host].name) : design.partsByName.end();
        if (same != design.partsByName.end() && same->second.as<HostId>())
            hosts.push_back(same->second.as<HostId>());
    };
    for (const Fault& fault : scene.impact->faults) {
        for (const Part part : fault.parts) {
            const auto cable = part.as<CableId>();
            add(cable ? shown.cables[cable].from.device : part);
            add(cable ? shown.cables[cable].to.device : part);
        }
    }
    for (const GpuId gpu : shown.gpus.ids())
        if (scene.impact->health[gpu] < 1)
            add(gpu);
    std::ranges::for_each(scene.impact->unlinkedNics, add);
    sortUnique(hosts);
    return hosts;
}

void Placer::search()
{
    const Document& document = m_site.document;
    // What is to be kept is known by ids, which another design gives to other work.
    if (!m_design || document.source() != m_source)
        m_options.keep.clear();
    m_design = document.sourceCluster();
    if (!m_design) {
        m_dialog->showProblem(
            tr("The cluster file has errors, or is still being read. Search again once it is drawn."));
        return;
    }
    m_source = document.source();
    m_options.avoid = hostsAtFault(*m_design);
    m_percent = std::make_shared<std::atomic<int>>(0);
    const InputText source{document.sourcePath().toStdString(), m_source, {}};
    m_task.request([design = m_design, options = m_options, source, percent = m_percent](const auto& cancelled) {
        const Parsed<SharedProposal> proposal = proposePlacement(design, options, [&](int reached) {
            *percent = reached;
            return !*cancelled;
        });
        if (!proposal || !*proposal)
            return Found{.problem = proposal ? QString() : translated(proposal.error())};
        Found found{PlacementPreview::of(*proposal)};
        if ((*proposal)->moves.empty())
            return found;
        Loaded<EditedSource> edited = withWorkloadsOf(source, *(*proposal)->placed);
        if (edited.value)
            found.placedSource = std::move(edited.value->text);
        else
            found.problem = describe(edited.diagnostics.back());
        return found;
    });
    m_dialog->showProgress(0);
    m_ticker.start();
    emit busyChanged();
}

void Placer::stop()
{
    m_task.cancel();
    m_ticker.stop();
    emit busyChanged();
}

void Placer::take(Found found)
{
    stop();
    if (!m_dialog)
        return;
    m_placedSource = std::move(found.placedSource);
    QStringList remarks;
    if (!m_options.keep.empty())
        remarks << filled(tr("Kept in place: %1."), {Sentence::naming(*m_design, m_options.keep)});
    if (!m_options.avoid.empty())
        remarks << filled(tr("Because of the faults in force, nothing is moved onto %1."),
                          {Sentence::naming(*m_design, asParts(m_options.avoid))});
    if (found.preview.proposal)
        m_dialog->showPreview(found.preview, remarks);
    if (!found.problem.isEmpty())
        m_dialog->showProblem(found.problem);
}

bool Placer::refuseIfChanged()
{
    if (!m_dialog || !m_design || m_site.document.source() == m_source)
        return false;
    stop();
    m_dialog->showProblem(tr("The design has changed since this search began, so its result cannot be accepted."));
    return true;
}

void Placer::apply()
{
    if (refuseIfChanged())
        return;
    m_dialog->accept();
    m_site.document.edit(m_placedSource, tr("safer placement"));
    emit done(tr("The new placement is in the design. Undo takes it back."));
}

} // namespace faultmap
