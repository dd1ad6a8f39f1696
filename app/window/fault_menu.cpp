#include "app/window/fault_menu.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/fault_spelling.h"
#include "model/cluster/references.h"
#include "widgets/diagrams/captions.h"
#include "widgets/dialogs/fault_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>

namespace faultmap {
namespace {

using Preset = std::pair<QString, Effect>;

std::vector<Preset> presetsOf(const Cluster& cluster, FaultKind kind)
{
    std::vector<Preset> presets;
    for (const double share : kind == FaultKind::Degrade ? std::vector{0.75, 0.5, 0.25} : std::vector<double>())
        presets.emplace_back(Workbench::tr("To %1 of its speed").arg(figures::percent(share)), Degrade{share});
    for (const double seconds : kind == FaultKind::Flap ? std::vector{1.0, 10.0, 60.0} : std::vector<double>())
        presets.emplace_back(Workbench::tr("Down for %1").arg(figures::duration(Duration::fromSeconds(seconds))),
                             Flap{Duration::fromSeconds(seconds)});
    for (const double share : kind == FaultKind::Loss ? std::vector{1e-4, 1e-3, 0.01, 0.1} : std::vector<double>())
        presets.emplace_back(Workbench::tr("%1 of packets").arg(figures::percent(share)), Loss{share});
    for (const double share : kind == FaultKind::Jitter ? std::vector{0.01, 0.05} : std::vector<double>())
        presets.emplace_back(Workbench::tr("%1 of operations ten times as slow").arg(figures::percent(share)),
                             Jitter{share, 10});
    for (const double times : kind == FaultKind::Overload ? std::vector{1.5, 2.0, 4.0} : std::vector<double>())
        presets.emplace_back(Workbench::tr("%1 its load").arg(figures::factor(times)), Overload{times});
    for (int priority = 0; priority < priorityCount && kind == FaultKind::Pause; ++priority) {
        if (cluster.qos.settingsOf(priority).lossless) {
            presets.emplace_back(Workbench::tr("Priority %1, half the time").arg(priority), Pause{priority, 0.5});
            presets.emplace_back(Workbench::tr("Priority %1, all the time").arg(priority), Pause{priority, 1});
        }
    }
    return presets;
}

void addFaultsOf(QMenu& menu, Workbench& workbench, std::vector<Part> parts, QWidget* window)
{
    const Cluster& cluster = workbench.study()->cluster();
    sortUnique(parts);
    const auto allCanHave = [&](FaultKind kind) {
        return std::all_of(parts.begin(), parts.end(), [&](Part part) { return canHave(cluster, part, kind); });
    };
    if (workbench.history().names(parts))
        menu.addAction(Workbench::tr("Restore"), &workbench, [&workbench, parts] { workbench.toggle(parts); });
    for (const FaultKind kind : allFaultKinds) {
        if (!allCanHave(kind))
            continue;
        const auto adding = [&workbench, parts](const Effect& effect) {
            return [&workbench, fault = Fault{parts, effect}] { workbench.addFault(fault); };
        };
        if (kind == FaultKind::Fail) {
            menu.addAction(menuTitleOf(kind), &workbench, adding(Fail{}));
            continue;
        }
        QMenu* values = menu.addMenu(menuTitleOf(kind));
        const std::vector<Preset> presets = presetsOf(cluster, kind);
        for (const auto& [title, effect] : presets)
            values->addAction(title, &workbench, adding(effect));
        const Fault example{parts, presets.empty() ? Pause{defaultPriority, 0.5} : presets.front().second};
        values->addAction(Workbench::tr("Other…"), &workbench, [&workbench, example, window] {
            askForFault(workbench, example.kind(),
                        QString::fromStdString(spellFault(workbench.study()->cluster(), example)), window);
        });
    }
}

/// What is hard to hit with a pointer from here: a GPU's NIC and cable, its host, its replica.
std::vector<Part> relativesOf(const Cluster& cluster, Part part)
{
    std::vector<Part> relatives;
    std::vector<NicId> nics;
    if (const auto gpu = part.as<GpuId>()) {
        nics = cluster.nicsOf(gpu);
        for (const Part workload : cluster.workloadsOn(gpu))
            if (workload.kind() == PartKind::Replica)
                relatives.push_back(workload);
    }
    if (const auto nic = part.as<NicId>())
        nics = {nic};
    for (const NicId nic : nics) {
        relatives.emplace_back(nic);
        relatives.insert(relatives.end(), cluster.cablesAt(nic).begin(), cluster.cablesAt(nic).end());
        relatives.emplace_back(cluster.nics[nic].rail);
    }
    if (const HostId host = cluster.hostOf(part))
        relatives.insert(relatives.end(), {host, cluster.hosts[host].nvlink});
    if (const auto replica = part.as<ReplicaId>())
        relatives.emplace_back(cluster.replicas[replica].service);
    relatives.emplace_back(cluster.rackOf(part));
    std::erase_if(relatives, [&](Part relative) { return !relative || relative == part; });
    return relatives;
}

} // namespace

QString menuText(QString text)
{
    return text.replace('&', "&&");
}

void askForFault(Workbench& workbench, FaultKind kind, const QString& spelling, QWidget* window)
{
    const std::shared_ptr<const Study> study = workbench.study();
    auto* dialog = new FaultDialog({study, &study->cluster()}, kind, spelling, window);
    QObject::connect(dialog, &FaultDialog::faultChosen, &workbench, [&workbench, study](const Fault& fault) {
        if (workbench.study() == study)
            workbench.addFault(fault);
    });
    dialog->open();
}

void fillFaultMenu(QMenu& menu, Workbench& workbench, const std::vector<Part>& parts, QWidget* window)
{
    constexpr std::size_t mostSubmenus = 16;
    const Cluster& cluster = workbench.study()->cluster();
    menu.addAction(menuText(foldedNamesOf(cluster, parts)))->setEnabled(false);
    addFaultsOf(menu, workbench, parts, window);
    menu.addSeparator();
    const std::vector<Part> others = parts.size() > 1 ? parts : relativesOf(cluster, parts.front());
    for (const Part other : std::span(others).first(std::min(others.size(), mostSubmenus)))
        addFaultsOf(*menu.addMenu(menuText(fullNameOf(cluster, other))), workbench, {other}, window);
    menu.addSeparator();
    const PartKind kind = parts.front().kind();
    if (parts.size() == 1 && (kind == PartKind::Job || kind == PartKind::Service || kind == PartKind::Tenant))
        menu.addAction(Workbench::tr("Show Only This"), &workbench,
                       [&workbench, owner = parts.front()] { workbench.setFilter({.owner = owner}); });
    menu.addAction(Workbench::tr("Copy Name"), [name = QString::fromStdString(foldedReference(cluster, parts))] {
        QApplication::clipboard()->setText(name);
    });
}

} // namespace faultmap
