#include "widgets/dialogs/forms/gpu_field.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/hostlist.h"
#include "model/cluster/references.h"
#include "model/wording/figures.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

#include <unordered_set>

namespace faultmap {

std::vector<Part> hostsAndGpusIn(const Cluster& cluster, const std::string& hostlist)
{
    const Parsed<std::vector<Part>> parts = resolveReference(cluster, hostlist);
    const auto fits = [](Part part) { return part.kind() == PartKind::Host || part.kind() == PartKind::Gpu; };
    return parts && std::ranges::all_of(*parts, fits) ? *parts : std::vector<Part>();
}

std::string hostlistTextOf(const Cluster& cluster, std::span<const Part> parts)
{
    std::vector<std::string> names;
    for (const Part part : parts)
        names.push_back(referenceTo(cluster, part));
    return foldHostlist(names);
}

GpuField::GpuField(std::function<std::vector<HostId>()> idleHosts, QWidget* parent)
    : QWidget(parent), m_idleHosts(std::move(idleHosts)), m_line(new QLineEdit), m_summary(new QLabel),
      m_count(new QSpinBox)
{
    m_line->setPlaceholderText(tr("Drag, or type a hostlist"));
    m_line->setToolTip(tr("Hosts or single GPUs in rank order, as in gpu[01-04],gpu05/gpu[0-3]."));
    m_summary->setObjectName("remark");
    m_summary->setWordWrap(true);
    m_count->setRange(1, 999'999);
    m_count->setObjectName("idleCount");
    m_count->setAccessibleName(tr("Number of idle hosts to take"));
    auto* take = new QPushButton(tr("Take Idle Hosts"));
    take->setToolTip(tr("Chooses that many of the hosts that run nothing else and are no spares."));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->addWidget(m_line, 0, 0, 1, 2);
    grid->addWidget(m_summary, 1, 0, 1, 2);
    grid->addWidget(m_count, 2, 0);
    grid->addWidget(take, 2, 1);
    grid->setColumnStretch(1, 1);
    setFocusProxy(m_line);
    connect(m_line, &QLineEdit::textChanged, this, &GpuField::readText);
    connect(take, &QPushButton::clicked, this, &GpuField::takeIdleHosts);
}

void GpuField::setCluster(SharedCluster cluster)
{
    m_cluster = std::move(cluster);
    readText();
}

void GpuField::readText()
{
    m_parts = hostsAndGpusIn(*m_cluster, m_line->text().toStdString());
    m_gpus.clear();
    std::vector<HostId> hosts;
    for (const Part part : m_parts) {
        const std::vector<GpuId> more = part.as<GpuId>() ? std::vector{part.as<GpuId>()} : m_cluster->gpusOf(part);
        m_gpus.insert(m_gpus.end(), more.begin(), more.end());
        hosts.push_back(m_cluster->hostOf(part));
    }
    sortUnique(hosts);
    const QString pattern = hosts.size() == 1 ? tr("%2 GPUs on one host") : tr("%2 GPUs on %1 hosts");
    m_summary->setText(m_gpus.empty()       ? tr("No GPUs chosen")
                       : m_gpus.size() == 1 ? tr("One GPU")
                                            : QString(pattern)
                                                  .replace("%1", figures::count(hosts.size()))
                                                  .replace("%2", figures::count(m_gpus.size())));
    if (!hosts.empty())
        m_count->setValue(static_cast<int>(hosts.size()));
    emit gpusChanged();
}

void GpuField::pick(const std::vector<HostId>& hosts, PickMode mode)
{
    const auto isPicked = [&](Part part) { return std::ranges::binary_search(hosts, m_cluster->hostOf(part)); };
    const auto byHost = [&](Part part) { return m_cluster->hostOf(part); };
    if (mode == PickMode::Toggle)
        mode = std::ranges::any_of(m_parts, isPicked) ? PickMode::Remove : PickMode::Add;
    std::vector<Part> parts = mode == PickMode::Replace ? std::vector<Part>() : m_parts;
    const bool wasInOrder = std::ranges::is_sorted(parts, {}, byHost);
    const std::unordered_set<Part> present(parts.begin(), parts.end());
    // A host that is added whole takes the place of its single GPUs.
    std::erase_if(parts, [&](Part part) { return isPicked(part) && (mode == PickMode::Remove || part.as<GpuId>()); });
    for (const HostId host : hosts)
        if (mode != PickMode::Remove && !present.contains(host))
            parts.emplace_back(host);
    if (wasInOrder)
        std::ranges::stable_sort(parts, {}, byHost);
    m_line->setText(QString::fromStdString(hostlistTextOf(*m_cluster, parts)));
    m_line->setCursorPosition(0);
}

void GpuField::takeIdleHosts()
{
    std::vector<HostId> idle = m_idleHosts();
    if (std::ssize(idle) < m_count->value()) {
        m_summary->setText(tr("Too few hosts are idle: %1. The choice is as it was.").arg(figures::count(idle.size())));
        return;
    }
    idle.resize(static_cast<std::size_t>(m_count->value()));
    pick(idle, PickMode::Replace);
}

} // namespace faultmap
