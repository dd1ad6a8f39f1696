#include "widgets/dialogs/import/corrections_page.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/hostlist.h"
#include "model/cluster/names.h"
#include "widgets/diagrams/captions.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

namespace faultmap {
namespace {

QString groupTakenFor(const DeviceGroup& group)
{
    const Correction& devices = group.devices;
    if (devices.tier)
        return counted(devices.names.size(), *devices.tier);
    return dotted({counted(devices.names.size(), PartKind::Host), counted(devices.gpus.value_or(0), PartKind::Gpu),
                   counted(group.nics, PartKind::Nic), QString::fromStdString(devices.typeName)});
}

} // namespace

CorrectionsPage::CorrectionsPage(ImportSession& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_list(makeImportList("importGroups", {tr("Devices"), tr("Taken for")})),
      m_form(new QFormLayout), m_names(makeImportField("correctedNames", tr("A hostlist, such as gpu[01-04]"))),
      m_kind(new QComboBox), m_type(makeImportField("correctedType", {})), m_gpus(new QSpinBox), m_tier(new QComboBox),
      m_problem(new LinkedText), m_apply(makeImportButton(tr("&Apply"))),
      m_undo(makeImportButton(tr("&Undo the Last Correction")))
{
    constexpr int mostGpus = 64;
    m_list->setColumnWidth(0, 190);
    m_names->setMaxLength(std::numeric_limits<int>::max());
    m_names->setToolTip(tr("Shorten the list to correct only some of the group."));
    m_kind->setObjectName("correctedKind");
    m_kind->addItems({tr("hosts"), tr("switches")});
    m_gpus->setObjectName("correctedGpus");
    m_gpus->setMaximum(mostGpus);
    m_tier->setObjectName("correctedTier");
    for (const Tier tier : {Tier::Leaf, Tier::Spine, Tier::Core, Tier::Management})
        m_tier->addItem(termFor(tier));
    m_form->addRow(tr("&These:"), m_names);
    m_form->addRow(tr("A&re:"), m_kind);
    m_form->addRow(tr("Host t&ype:"), m_type);
    m_form->addRow(tr("&GPUs in each:"), m_gpus);
    m_form->addRow(tr("T&ier:"), m_tier);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_undo);
    buttons->addStretch();
    buttons->addWidget(m_apply);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->setSpacing(8);
    layout->addWidget(m_list, 1);
    layout->addLayout(m_form);
    layout->addWidget(m_problem);
    layout->addLayout(buttons);

    connect(m_list, &QTreeWidget::currentItemChanged, this, &CorrectionsPage::showChosen);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &CorrectionsPage::showFieldsOfKind);
    connect(m_apply, &QPushButton::clicked, this, &CorrectionsPage::apply);
    connect(m_undo, &QPushButton::clicked, this,
            [this] { m_session.edit([](ImportRequest& request) { request.options.corrections.pop_back(); }); });
    const auto offerUndo = [this] { m_undo->setEnabled(!m_session.request().options.corrections.empty()); };
    connect(&session, &ImportSession::requestChanged, this, offerUndo);
    connect(&session, &ImportSession::previewChanged, this, &CorrectionsPage::showGroups);
    setFocusProxy(m_list);
    offerUndo();
    showChosen();
    showFieldsOfKind();
}

void CorrectionsPage::keyPressEvent(QKeyEvent* event)
{
    // Enter would otherwise save the cluster without what was just typed.
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        (m_undo->hasFocus() ? m_undo : m_apply)->click();
    else
        QWidget::keyPressEvent(event);
}

const DeviceGroup* CorrectionsPage::chosen() const
{
    const int row = m_list->indexOfTopLevelItem(m_list->currentItem());
    const std::vector<DeviceGroup>& groups = m_session.preview().groups;
    return row >= 0 && row < std::ssize(groups) ? &groups[row] : nullptr;
}

void CorrectionsPage::showGroups()
{
    constexpr std::size_t longestShown = 200;
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    QTreeWidgetItem* current = nullptr;
    for (const DeviceGroup& group : m_session.preview().groups) {
        auto* row = new QTreeWidgetItem(
            m_list, {QString::fromStdString(group.hostlist.substr(0, longestShown)), groupTakenFor(group)});
        row->setToolTip(0, plainTooltip(QString::fromStdString(group.hostlist)));
        row->setToolTip(1, plainTooltip(row->text(1)));
        if (!current || contains(group.devices.names, m_followed))
            current = row;
    }
    m_list->setCurrentItem(current);
    showChosen();
}

void CorrectionsPage::showChosen()
{
    const DeviceGroup* group = chosen();
    m_problem->setMarkup({});
    m_apply->setEnabled(group != nullptr);
    if (!group)
        return;
    const Correction& now = group->devices;
    m_followed = now.names.front();
    m_names->setText(QString::fromStdString(group->hostlist));
    m_names->setCursorPosition(0);
    m_kind->setCurrentIndex(now.kind == Correction::Kind::Switch ? 1 : 0);
    m_type->setText(QString::fromStdString(now.typeName));
    m_gpus->setValue(now.gpus.value_or(0));
    m_tier->setCurrentIndex(static_cast<int>(now.tier.value_or(Tier::Leaf)));
}

void CorrectionsPage::showFieldsOfKind()
{
    const bool hosts = static_cast<Correction::Kind>(m_kind->currentIndex()) == Correction::Kind::Host;
    m_form->setRowVisible(m_type, hosts);
    m_form->setRowVisible(m_gpus, hosts);
    m_form->setRowVisible(m_tier, !hosts);
}

Parsed<Correction> CorrectionsPage::typedCorrection() const
{
    const Cluster& cluster = m_session.preview().scene.cluster();
    const auto names =
        expandHostlist(m_names->text().trimmed().toStdString(), cluster.hosts.size() + cluster.switches.size());
    if (!names)
        return names.error();
    if (names->empty())
        return Message("name the devices to correct");
    Correction correction{.names = *names};
    const auto kind = static_cast<Correction::Kind>(m_kind->currentIndex());
    for (const std::string& name : *names) {
        const auto found = cluster.partsByName.find(name);
        const Part part = found == cluster.partsByName.end() ? Part() : found->second;
        if (!part.as<HostId>() && !part.as<SwitchId>())
            return Message("there is no host or switch named \"%1\"", name);
        if (part.kind() != (kind == Correction::Kind::Host ? PartKind::Host : PartKind::Switch))
            correction.kind = kind;
    }
    if (kind == Correction::Kind::Switch) {
        correction.tier = static_cast<Tier>(m_tier->currentIndex());
        return correction;
    }
    correction.gpus = m_gpus->value();
    // A name that was made up from the old count should not outlast it.
    if (const std::string type = m_type->text().trimmed().toStdString();
        !type.empty() && type != chosen()->devices.typeName) {
        if (const std::optional<Message> problem = nameProblem(type))
            return *problem;
        correction.typeName = type;
    }
    return correction;
}

void CorrectionsPage::apply()
{
    const Parsed<Correction> correction = typedCorrection();
    if (!correction) {
        m_problem->setMarkup(Markup().tinted(translated(correction.error()), looks::critical));
        return;
    }
    m_followed = correction->names.front();
    m_session.edit([&](ImportRequest& request) { request.options.corrections.push_back(*correction); });
}

} // namespace faultmap
