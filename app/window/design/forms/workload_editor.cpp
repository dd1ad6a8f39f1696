#include "app/window/design/forms/workload_editor.h"

#include "app/window/design/forms/host_picking.h"
#include "app/window/diagram_area.h"
#include "app/window/document.h"
#include "app/window/fault_menu.h"
#include "model/cluster/algorithms.h"
#include "model/cluster/references.h"
#include "widgets/dialogs/forms/workloads_panel.h"

#include <QMenu>

namespace faultmap {
namespace {

QString editedNameOf(const EntryEdit& edit)
{
    return QString::fromStdString((edit.after ? edit.after : edit.before)["name"].text);
}

/// The GPUs of the edited job or service in the result.
std::vector<GpuId> editedGpusOf(const Cluster& cluster, const EntryEdit& edit)
{
    const PartKind kind = edit.kind == WorkloadKind::Job ? PartKind::Job : PartKind::Service;
    for (std::size_t index = 0; index < cluster.count(kind) && edit.kind != WorkloadKind::Tenant; ++index)
        if (referenceTo(cluster, Part(kind, index)) == edit.after["name"].text)
            return cluster.gpusOf(Part(kind, index));
    return {};
}

Part jobOrServiceOf(const Cluster& cluster, Part workload)
{
    const auto replica = workload.as<ReplicaId>();
    return replica ? Part(cluster.replicas[replica].service) : workload;
}

} // namespace

WorkloadEditor::WorkloadEditor(const DesignSite& site)
    : m_site(site), m_panel(new WorkloadsPanel), m_lookUps([this](const Found& found) { takeFound(found); }),
      m_trials([this](Trial trial) { takeTrial(std::move(trial)); })
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    connect(&m_pause, &QTimer::timeout, this, [this] { tryEdit(m_panel->form()->edit(), false); });

    connect(m_panel, &WorkloadsPanel::addRequested, this, &WorkloadEditor::add);
    connect(m_panel, &WorkloadsPanel::editRequested, this,
            [this](const WorkloadName& workload) { lookUp(workload, Purpose::Edit); });
    connect(m_panel, &WorkloadsPanel::removeRequested, this,
            [this](const WorkloadName& workload) { lookUp(workload, Purpose::Remove); });
    connect(m_panel, &WorkloadsPanel::applyRequested, this, [this] { tryEdit(m_panel->form()->edit(), true); });
    connect(m_panel, &WorkloadsPanel::cancelRequested, this, &WorkloadEditor::closeForm);
    connect(this, &DesignTool::panelShown, this, [this](bool shown) {
        m_isShown = shown;
        followDocument();
        showPicked();
    });

    connect(&site.document, &Document::changed, this, &WorkloadEditor::followDocument);
    connect(&site.document, &Document::sourceStateChanged, this, &WorkloadEditor::followDocument);
    connect(&site.document, &Document::sourceChanged, this, [this] {
        // What is under way would write over the newer text.
        m_lookUps.cancel();
        m_trials.cancel();
        if (m_panel->form())
            m_pause.start();
    });

    connect(&site.workbench, &Workbench::frameReady, this, &WorkloadEditor::showPicked);
    connect(&site.diagram, &DiagramArea::menuOpening, this, &WorkloadEditor::addMenuEntries);
    connect(&site.diagram, &Canvas::activated, this, [this](const Pick& hit) {
        if (const Cluster* cluster = drawnCluster())
            pick(hostsMeantBy(*cluster, hit.target.part), PickMode::Toggle);
    });
    connect(&site.diagram, &Canvas::banded, this, [this](const QRectF& area, Qt::KeyboardModifiers keys) {
        if (const Cluster* cluster = drawnCluster())
            pick(hostsUnder(*cluster, m_site.diagram.drawing(), m_site.diagram.viewport().scale, area),
                 keys.testFlag(Qt::ControlModifier) ? PickMode::Remove
                 : keys.testFlag(Qt::ShiftModifier) ? PickMode::Add
                                                    : PickMode::Replace);
    });
}

QList<QAction*> WorkloadEditor::makeActions()
{
    for (const auto& [kind, text] :
         {std::pair(WorkloadKind::Job, tr("Add &Job…")), std::pair(WorkloadKind::Service, tr("Add &Service…")),
          std::pair(WorkloadKind::Tenant, tr("Add &Tenant…"))})
        connect(m_actions.emplace_back(new QAction(text, this)), &QAction::triggered, this,
                [this, added = kind] { add(added); });
    m_actions.front()->setShortcut(Qt::CTRL | Qt::Key_J);
    connect(m_actions.emplace_back(new QAction(tr("Edit &Workloads"), this)), &QAction::triggered, this,
            &DesignTool::panelRequested);
    followDocument();
    return m_actions;
}

DesignTool::Panel WorkloadEditor::makePanel()
{
    return {m_panel, tr("Workloads"), Qt::LeftDockWidgetArea, Qt::CTRL | Qt::SHIFT | Qt::Key_J};
}

void WorkloadEditor::followDocument()
{
    const Document& document = m_site.document;
    for (QAction* action : std::as_const(m_actions))
        action->setEnabled(document.present().study != nullptr);
    if (!m_isShown && !m_panel->form())
        return;
    const SharedCluster cluster = document.sourceCluster();
    const QString path = std::exchange(m_path, document.sourcePath());
    if (!cluster || cluster == m_cluster)
        return;
    // Saving under another name changes only the path; opening another file changes the cluster with it.
    if (m_panel->form() && path != m_path)
        closeForm();
    m_cluster = cluster;
    m_panel->setCluster(*cluster);
    if (m_panel->form())
        m_panel->form()->setCluster(cluster);
}

bool WorkloadEditor::canStart()
{
    emit panelRequested();
    if (m_panel->form()) {
        emit done(tr("Apply or cancel the open form first."));
        m_panel->form()->setFocus();
        return false;
    }
    if (!m_cluster || !m_site.document.isSourceCurrent()) {
        m_panel->showVerdict({tr("The source has errors, or is still being read. Forms work once it is sound.")});
        return false;
    }
    return true;
}

InputText WorkloadEditor::source() const
{
    return {m_site.document.sourcePath().toStdString(), m_site.document.source()};
}

void WorkloadEditor::add(WorkloadKind kind)
{
    if (canStart())
        openForm(kind, {});
}

void WorkloadEditor::lookUp(const WorkloadName& workload, Purpose purpose)
{
    if (!canStart())
        return;
    m_lookUps.request([input = source(), workload, purpose](const auto& /*cancelled*/) {
        const Loaded<WorkloadFile> file = WorkloadFile::read(input);
        return Found{purpose,
                     {workload.kind, file.value ? file.value->entry(workload.kind, workload.name) : YamlData()}};
    });
    emit busyChanged();
}

void WorkloadEditor::takeFound(const Found& found)
{
    if (!found.edit.before)
        m_panel->showVerdict({tr("That is not in the cluster file, so it cannot be changed here.")});
    else if (found.purpose == Purpose::Remove)
        tryEdit(found.edit, true);
    else
        openForm(found.edit.kind, found.edit.before);
}

void WorkloadEditor::openForm(WorkloadKind kind, const YamlData& written)
{
    m_lookUps.cancel();
    m_panel->showVerdict({});
    WorkloadForm* form = WorkloadForm::create(kind, written, m_cluster);
    m_panel->showForm(form);
    connect(form, &WorkloadForm::changed, &m_pause, [this] {
        m_trials.cancel();
        m_pause.start();
    });
    if (form->gpuField())
        connect(form->gpuField(), &GpuField::gpusChanged, this, &WorkloadEditor::showPicked);
    showPicked();
    tryEdit(form->edit(), false);
}

void WorkloadEditor::closeForm()
{
    m_pause.stop();
    m_trials.cancel();
    if (m_panel->form())
        m_panel->form()->disconnect(&m_pause);
    m_panel->showForm(nullptr);
    showPicked();
}

void WorkloadEditor::tryEdit(const EntryEdit& edit, bool isMeant)
{
    m_pause.stop();
    m_trials.request([input = source(), edit, isMeant](const auto& /*cancelled*/) {
        return Trial{edit, isMeant, withEntryEdit(input, edit)};
    });
    emit busyChanged();
}

void WorkloadEditor::takeTrial(Trial trial)
{
    if (!trial.isMeant || !trial.outcome.value)
        return showTrial(trial);
    closeForm();
    const QString name = editedNameOf(trial.edit);
    if (trial.outcome.value->text == m_site.document.source()) {
        emit done(tr("Nothing was changed."));
        return;
    }
    const bool isNew = !trial.edit.before;
    const QString label = isNew ? tr("add %1") : trial.edit.after ? tr("change %1") : tr("remove %1");
    const QString said = isNew ? tr("Added %1.") : trial.edit.after ? tr("Changed %1.") : tr("Removed %1.");
    m_site.document.edit(trial.outcome.value->text, label.arg(name));
    emit done(said.arg(name));
}

void WorkloadEditor::showTrial(const Trial& trial)
{
    // The reader would speak of a missing key, which is not how the form calls it.
    QStringList errors;
    if (trial.edit.kind == WorkloadKind::Job && trial.edit.after && !trial.edit.after["gpus"])
        errors.append(tr("Choose its hosts."));
    for (const YamlData& group : trial.edit.after["replicas"].items)
        if (!group["gpus"])
            errors.append(tr("Choose hosts for the replicas %1.").arg(QString::fromStdString(group["name"].joined())));
    if (!errors.isEmpty())
        return m_panel->showVerdict(errors);
    for (const Diagnostic& diagnostic : trial.outcome.diagnostics)
        if (diagnostic.level == Diagnostic::Level::Error)
            errors.append(diagnostic.where.line > 0 ? describe(diagnostic) : translated(diagnostic.message));
    if (!trial.outcome.value || !m_panel->form())
        return m_panel->showVerdict(errors);

    const Cluster& result = trial.outcome.value->cluster;
    std::vector<Part> shared;
    std::vector<Part> users;
    std::vector<Part> spares;
    std::vector<HostId> allSpares = result.spares;
    sortUnique(allSpares);
    for (const GpuId gpu : editedGpusOf(result, trial.edit)) {
        const HostId host = result.gpus[gpu].host;
        if (std::ranges::binary_search(allSpares, host))
            spares.emplace_back(host);
        if (result.workloadsOn(gpu).size() < 2)
            continue;
        shared.emplace_back(host);
        for (const Part user : result.workloadsOn(gpu))
            users.push_back(jobOrServiceOf(result, user));
    }
    for (std::vector<Part>* parts : {&shared, &users, &spares})
        sortUnique(*parts);
    QStringList warnings;
    if (!shared.empty())
        warnings.append(filled(tr("GPUs of %1 would be used twice, by %2. That is right only for MIG or time-slicing."),
                               {Sentence::naming(result, shared), Sentence::naming(result, users)}));
    if (!spares.empty())
        warnings.append(filled(tr("It would run on spares: %1."), {Sentence::naming(result, spares)}));
    QStringList remarks = m_panel->form()->remarksOn(result);
    if (m_panel->form()->gpuField() && !trial.edit.after["tenant"])
        remarks.append(tr("With no tenant, “tenants hit” cannot count it."));
    if (m_panel->form()->gpuField() && !trial.edit.before)
        remarks.append(tr("The figures are examples: use your own."));
    m_panel->showVerdict({}, warnings, remarks);
}

void WorkloadEditor::addMenuEntries(QMenu* menu, const std::vector<Part>& parts)
{
    constexpr std::size_t mostEntries = 4;
    const Cluster& cluster = m_site.workbench.study()->cluster();
    const Part part = parts.front();
    std::vector<Part> workloads;
    if (part.kind() == PartKind::Job || part.kind() == PartKind::Service || part.kind() == PartKind::Replica)
        workloads.push_back(jobOrServiceOf(cluster, part));
    for (const HostId host : hostsMeantBy(cluster, part))
        for (const GpuId gpu : cluster.hosts[host].gpus)
            for (const Part user : cluster.workloadsOn(gpu))
                workloads.push_back(jobOrServiceOf(cluster, user));
    std::erase_if(workloads, [&](Part user) { return user.as<JobId>() && cluster.jobs[user.as<JobId>()].assumed; });
    sortUnique(workloads);
    workloads.resize(std::min(workloads.size(), mostEntries));
    for (const Part found : workloads) {
        const WorkloadName workload{found.as<JobId>() ? WorkloadKind::Job : WorkloadKind::Service,
                                    referenceTo(cluster, found)};
        menu->addAction(tr("Edit %1…").arg(menuText(QString::fromStdString(workload.name))), this,
                        [this, workload] { lookUp(workload, Purpose::Edit); });
    }
}

const Cluster* WorkloadEditor::drawnCluster() const
{
    const Scene& scene = m_site.workbench.frame().scene;
    if (!m_site.diagram.isPicking() || !scene.study)
        return nullptr;
    const Cluster& drawn = scene.cluster();
    const bool isSame = drawn.gpus.size() == m_cluster->gpus.size() &&
                        std::ranges::equal(drawn.hosts, m_cluster->hosts, {}, &Host::name, &Host::name);
    return isSame ? &drawn : nullptr;
}

void WorkloadEditor::pick(const std::vector<HostId>& hosts, PickMode mode)
{
    if (hosts.empty()) {
        emit done(tr("There is no host with GPUs there. The views Racks, Leaf / Spine and Rails show them."));
    } else {
        m_panel->form()->gpuField()->pick(hosts, mode);
    }
}

void WorkloadEditor::showPicked()
{
    const GpuField* field = m_isShown && m_panel->form() ? m_panel->form()->gpuField() : nullptr;
    if (!field && !m_site.diagram.isPicking())
        return;
    m_site.diagram.setPicking(field != nullptr);
    const Cluster* cluster = drawnCluster();
    if (!field || !cluster)
        return m_site.diagram.setPicked({});
    IdVector<GpuId, bool> gpus(cluster->gpus.size());
    IdVector<HostId, bool> hosts(cluster->hosts.size());
    for (const GpuId gpu : field->gpus())
        gpus[gpu] = hosts[cluster->gpus[gpu].host] = true;
    // One outline for each host: Racks has a box for it, Leaf/Spine its GPUs, and Rails its NICs.
    const View view = m_site.workbench.frame().view;
    m_site.diagram.setPicked([&](Part part) -> bool {
        if (const auto gpu = part.as<GpuId>())
            return view != View::Racks && gpus[gpu];
        const HostId host = view == View::Rails ? hostDrawnAs(*cluster, part) : part.as<HostId>();
        return host && hosts[host];
    });
}

} // namespace faultmap
