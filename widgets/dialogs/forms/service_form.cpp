#include "widgets/dialogs/forms/service_form.h"

#include "model/cluster/hostlist.h"
#include "model/cluster/names.h"
#include "model/wording/phrases.h"
#include "widgets/dialogs/forms/new_workloads.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QTabBar>
#include <QToolButton>

#include <unordered_set>

namespace faultmap {
namespace {

/// Replicas' names, taken as a stem with consecutive numbers.
struct ReplicaNumbering {
    std::string stem = "r";
    std::size_t first = 0;
    std::size_t count = 0;

    explicit ReplicaNumbering(const std::string& hostlist)
    {
        const auto names = expandHostlist(hostlist);
        if (!names || names->empty())
            return;
        stem = names->front().substr(0, names->front().find_last_not_of(decimalDigits) + 1);
        first = QString::fromStdString(names->front().substr(stem.size())).toUInt();
        count = names->size();
    }
};

} // namespace

ServiceForm::ServiceForm(const YamlData& written, const SharedCluster& cluster)
    : WorkloadForm(WorkloadKind::Service, written, cluster), m_group(new KeyFields(this, "replicas.")),
      m_tabs(new QTabBar), m_count(new QSpinBox)
{
    QFormLayout* rows = addRows();
    fields().fill(rows);
    auto* layouts = written ? nullptr : new QComboBox;
    if (layouts)
        rows->addRow(tr("Layout"), layouts);
    fields().addLine("rps", tr("Requests/s"), tr("unknown"), tr("The load on the whole service."));
    fields().addLine("request_time", tr("Request time"), tr("unknown"), tr("The mean length of a request."));
    fields().addLine("ttft_p99", tr("TTFT p99"), tr("unknown"), tr("Time to the first token, when healthy."));
    addGroupControls();
    QLineEdit* kvTransfer = nullptr;
    addMoreRows([&] {
        kvTransfer =
            fields().addLine("kv_transfer", tr("KV transfer"), "0s", tr("The part of TTFT that moves KV cache."));
        fields().addChoice("balancing", tr("Balancing"), {{"health", tr("By health")}, {"static", tr("Static")}});
        fields().addName("model", tr("Weights on"), namesOf(PartKind::Storage), tr("no storage system"));
    });

    const YamlData shown = written ? written : newServiceEntry(*cluster, ServiceLayout::PrefillAndDecode);
    fields().load(shown);
    showGroups(shown["replicas"].items, 0);
    if (!layouts)
        return;
    layouts->setObjectName("layout");
    layouts->setAccessibleName(tr("Layout"));
    layouts->addItems({tr("Prefill and decode"), tr("Plain replicas")});
    connect(layouts, &QComboBox::currentIndexChanged, this, [this, kvTransfer](int index) {
        const YamlData fresh = newServiceEntry(this->cluster(), static_cast<ServiceLayout>(index));
        kvTransfer->setText(QString::fromStdString(fresh["kv_transfer"].text));
        showGroups(fresh["replicas"].items, 0);
    });
}

void ServiceForm::addGroupControls()
{
    auto* head = new QWidget;
    auto* line = new QHBoxLayout(head);
    line->setContentsMargins({});
    line->setSpacing(2);
    m_tabs->setObjectName("replicaTabs");
    m_tabs->setAccessibleName(tr("Groups of replicas"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    line->addWidget(m_tabs, 1);
    const auto addButton = [&](const QString& sign, const QString& meaning, void (ServiceForm::*act)()) {
        auto* button = new QToolButton;
        button->setText(sign);
        button->setToolTip(meaning);
        button->setAccessibleName(meaning);
        connect(button, &QToolButton::clicked, this, act);
        line->addWidget(button, 0, Qt::AlignBottom);
        return button;
    };
    addButton("+", tr("Add a group of replicas"), &ServiceForm::addGroup);
    m_remove = addButton("−", tr("Remove this group of replicas"), &ServiceForm::removeGroup);

    QFormLayout* rows = addRows(head);
    m_group->fill(rows);
    m_group->addChoice("role", tr("Role"),
                       {{"serve", tr("Serve")}, {"prefill", tr("Prefill")}, {"decode", tr("Decode")}});
    addGpuField(rows, *m_group);
    m_count->setObjectName("replicaCount");
    m_count->setAccessibleName(tr("Replicas"));
    m_count->setToolTip(tr("The GPUs are cut into this many equal replicas, in order."));
    m_count->setRange(1, 999'999);
    m_count->setKeyboardTracking(false);
    rows->addRow(tr("Replicas"), m_count);
    m_names = m_group->addLine("name", tr("Their names"));
    m_group->addLine("rps", tr("Requests/s each"), tr("unknown"), tr("What one replica can serve."));
    m_group->addName("kv", tr("KV shards"), namesOf(PartKind::Storage), tr("none"),
                     tr("Storage systems, as in kv[0-1]. They are dealt to the replicas in order."));
    m_group->addLine("comm", tr("Traffic share"), "25%", tr("The share of a replica's time that is communication."));

    connect(m_group, &KeyFields::changed, this, &ServiceForm::followGroup);
    connect(m_count, &QSpinBox::valueChanged, this, [this](int count) { cutInto(static_cast<std::size_t>(count)); });
    connect(m_tabs, &QTabBar::currentChanged, this,
            [this](int tab) { showGroups(groups(), static_cast<std::size_t>(tab)); });
}

std::vector<YamlData> ServiceForm::groups() const
{
    std::vector<YamlData> all = m_groups;
    all[m_open] = m_group->entry();
    return all;
}

void ServiceForm::showGroups(std::vector<YamlData> groups, std::size_t open)
{
    m_groups = std::move(groups);
    m_groups.resize(std::max<std::size_t>(m_groups.size(), 1));
    m_open = open;
    m_group->load(m_groups[open]);
    m_gpuCount = gpuField()->gpus().size();
    m_gpusEach = 0;
    const QSignalBlocker quiet(m_tabs);
    while (m_tabs->count() != std::ssize(m_groups))
        m_tabs->count() < std::ssize(m_groups) ? void(m_tabs->addTab({})) : m_tabs->removeTab(0);
    m_tabs->setCurrentIndex(static_cast<int>(open));
    m_remove->setEnabled(m_groups.size() > 1);
    followGroup();
}

void ServiceForm::addGroup()
{
    std::vector<YamlData> all = groups();
    YamlData added = all[m_open];
    const std::string stem = ReplicaNumbering(added["name"].joined()).stem;
    std::size_t next = 0;
    for (const YamlData& group : all)
        if (const ReplicaNumbering names(group["name"].joined()); names.stem == stem)
            next = std::max(next, names.first + names.count);
    added.put("name", YamlData::scalar(numberedNames(stem, next, 1)));
    added.put("gpus", {});
    all.push_back(std::move(added));
    const std::size_t each = m_gpusEach;
    showGroups(std::move(all), m_groups.size());
    m_gpusEach = each;
    gpuField()->setFocus();
}

void ServiceForm::removeGroup()
{
    std::vector<YamlData> all = m_groups;
    all.erase(all.begin() + static_cast<std::ptrdiff_t>(m_open));
    showGroups(std::move(all), m_open == 0 ? 0 : m_open - 1);
}

void ServiceForm::cutInto(std::size_t replicas)
{
    const ReplicaNumbering names(m_names->text().toStdString());
    m_names->setText(QString::fromStdString(numberedNames(names.stem, names.first, replicas)));
}

void ServiceForm::followGroup()
{
    const std::size_t gpus = gpuField()->gpus().size();
    const std::string written = m_names->text().toStdString();
    if (m_gpusEach == 0 && m_gpuCount == 0 && gpus > 0)
        m_gpusEach = cluster().hosts[cluster().gpus[gpuField()->gpus().front()].host].gpus.size();
    // Names that the user has chosen otherwise are left alone.
    if (const ReplicaNumbering names(written); std::exchange(m_gpuCount, gpus) != gpus && gpus > 0 && m_gpusEach > 0 &&
                                               gpus % m_gpusEach == 0 &&
                                               written == numberedNames(names.stem, names.first, names.count))
        cutInto(gpus / m_gpusEach);

    const std::size_t count = std::max<std::size_t>(ReplicaNumbering(m_names->text().toStdString()).count, 1);
    const bool isEven = gpus > 0 && gpus % count == 0;
    m_gpusEach = isEven ? gpus / count : m_gpusEach;
    const QSignalBlocker quiet(m_count);
    m_count->setValue(static_cast<int>(count));
    m_count->setSuffix(!isEven ? QString() : m_gpusEach == 1 ? tr(" × 1 GPU") : tr(" × %1 GPUs").arg(m_gpusEach));

    int tab = 0;
    for (const YamlData& group : groups()) {
        const std::string role = lowered(group["role"].text);
        const QString pattern = role == "prefill"  ? tr("Prefill %1")
                                : role == "decode" ? tr("Decode %1")
                                                   : tr("Serve %1");
        const QString title = pattern.arg(QString::fromStdString(group["name"].joined()).left(16)).replace('&', "&&");
        if (m_tabs->tabText(tab++) != title)
            m_tabs->setTabText(tab - 1, title);
    }
    emit changed();
}

YamlData ServiceForm::entry() const
{
    YamlData entry = fields().entry();
    entry.put("replicas", {}); // So that they come last.
    entry.put("replicas", YamlData::list(groups()));
    return entry;
}

std::vector<HostId> ServiceForm::idleHosts() const
{
    std::unordered_set<HostId> others;
    for (std::size_t group = 0; group < m_groups.size(); ++group)
        if (group != m_open)
            for (const Part part : hostsAndGpusIn(cluster(), m_groups[group]["gpus"].joined()))
                others.insert(cluster().hostOf(part));
    std::vector<HostId> idle = WorkloadForm::idleHosts();
    std::erase_if(idle, [&](HostId host) { return others.contains(host); });
    return idle;
}

QStringList ServiceForm::remarksOn(const Cluster& result) const
{
    const auto found = result.partsByName.find(fields().entry()["name"].text);
    if (found == result.partsByName.end() || !found->second.as<ServiceId>())
        return {};
    const Service& service = result.services[found->second.as<ServiceId>()];
    std::map<ReplicaRole, double> capacities;
    bool areRatesKnown = service.rps.has_value();
    for (const ReplicaId id : service.replicas) {
        capacities[result.replicas[id].role] += result.replicas[id].rps.value_or(0);
        areRatesKnown = areRatesKnown && result.replicas[id].rps;
    }
    double capacity = std::numeric_limits<double>::infinity();
    for (const auto& pool : capacities)
        capacity = std::min(capacity, pool.second);

    QStringList remarks;
    if (!areRatesKnown)
        remarks.append(tr("Without requests/s for the service and for every replica, its overload is unknown."));
    else if (capacity < *service.rps)
        remarks.append(tr("It is overloaded even when healthy: its weakest role serves only %1.")
                           .arg(phrases::requestRate(capacity)));
    if (!service.requestTime)
        remarks.append(tr("Without a request time, the number of requests that a fault drops is unknown."));
    if (!service.ttftP99)
        remarks.append(tr("Without TTFT p99, its latency after a fault is unknown."));
    return remarks;
}

} // namespace faultmap
