#include "widgets/dialogs/forms/workload_form.h"

#include "model/cluster/references.h"
#include "widgets/dialogs/forms/job_form.h"
#include "widgets/dialogs/forms/new_workloads.h"
#include "widgets/dialogs/forms/service_form.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace faultmap {

WorkloadForm* WorkloadForm::create(WorkloadKind kind, const YamlData& written, const SharedCluster& cluster)
{
    WorkloadForm* form = nullptr;
    if (kind == WorkloadKind::Job) {
        form = new JobForm(written, cluster);
    } else if (kind == WorkloadKind::Service) {
        form = new ServiceForm(written, cluster);
    } else {
        form = new WorkloadForm(kind, written, cluster);
        form->fields().addLine("contact", tr("Contact"), tr("none"), tr("Whom to tell when its work is hit."));
        form->fields().addFlag("critical", tr("Critical tenant"));
        form->fields().load(written ? written : newTenantEntry(*cluster));
    }
    form->m_column->addStretch();

    // The groups of rows share one column of labels.
    QList<QWidget*> labels;
    int width = 0;
    for (const QFormLayout* rows : form->findChildren<QFormLayout*>())
        for (int row = 0; row < rows->rowCount(); ++row)
            if (const QLayoutItem* label = rows->itemAt(row, QFormLayout::LabelRole))
                width = std::max(width, labels.emplace_back(label->widget())->sizeHint().width());
    for (QWidget* label : std::as_const(labels))
        label->setMinimumWidth(width);
    return form;
}

WorkloadForm::WorkloadForm(WorkloadKind kind, YamlData written, SharedCluster cluster)
    : m_kind(kind), m_written(std::move(written)), m_cluster(std::move(cluster)), m_fields(new KeyFields(this)),
      m_column(new QVBoxLayout(this))
{
    setObjectName("workloadForm");
    m_column->setContentsMargins(12, 4, 12, 4);
    connect(m_fields, &KeyFields::changed, this, &WorkloadForm::changed);
    m_fields->fill(addRows());
    setFocusProxy(m_fields->addLine("name", tr("Name")));
    if (kind != WorkloadKind::Tenant)
        m_fields->addName("tenant", tr("Tenant"), namesOf(PartKind::Tenant), tr("none"),
                          tr("A new name makes a new tenant."));
}

EntryEdit WorkloadForm::edit() const
{
    YamlData after = entry();
    after.kind = YamlData::Kind::Map;
    return {m_kind, m_written, std::move(after)};
}

void WorkloadForm::setCluster(SharedCluster cluster)
{
    m_cluster = std::move(cluster);
    if (m_gpuField)
        m_gpuField->setCluster(m_cluster);
}

std::vector<HostId> WorkloadForm::idleHosts() const
{
    return idleHostsFor(*m_cluster, m_written["name"].text);
}

QStringList WorkloadForm::namesOf(PartKind kind) const
{
    QStringList names;
    for (std::size_t index = 0; index < m_cluster->count(kind); ++index)
        names.append(QString::fromStdString(referenceTo(*m_cluster, Part(kind, index))));
    return names;
}

QFormLayout* WorkloadForm::addRows(QWidget* head)
{
    if (head)
        m_column->addWidget(head);
    auto* group = new QWidget;
    auto* rows = new QFormLayout(group);
    rows->setContentsMargins({});
    rows->setVerticalSpacing(4);
    rows->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_column->addWidget(group);
    return rows;
}

void WorkloadForm::addMoreRows(const std::function<void()>& addOwn)
{
    auto* more = new QToolButton;
    more->setObjectName("link");
    more->setText(tr("More settings"));
    more->setCheckable(true);
    QFormLayout* rows = addRows(more);
    rows->parentWidget()->hide();
    connect(more, &QToolButton::toggled, rows->parentWidget(), [more, rows](bool shown) {
        rows->parentWidget()->setVisible(shown);
        more->setText(shown ? tr("Fewer settings") : tr("More settings"));
    });
    m_fields->fill(rows);
    addOwn();
    m_fields->addLine("priority", tr("Priority"), tr("that of its class"), tr("Of its traffic, from 0 to 7."));
    m_fields->addFlag("discovered", tr("A refresh may move or remove it"));
}

void WorkloadForm::addGpuField(QFormLayout* rows, KeyFields& owner)
{
    m_gpuField = new GpuField([this] { return idleHosts(); });
    m_gpuField->setCluster(m_cluster);
    owner.bindLine("gpus", tr("Hosts"), m_gpuField->line());
    rows->addRow(tr("Hosts"), m_gpuField);
}

} // namespace faultmap
