#include "app/window/design/drills/drill_result_dialog.h"

#include "app/commands/drill/drill_evidence.h"
#include "model/wording/drills/drill_story.h"
#include "model/wording/health_story.h"
#include "model/wording/phrases.h"
#include "widgets/panels/linked_text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace faultmap {
namespace {

constexpr int drillSeenColumn = 2;

} // namespace

DrillResultDialog::DrillResultDialog(const Drill& drill, SnapshotList snapshots, const QString& openCounters,
                                     QWidget* parent)
    : QDialog(parent), m_result{.kind = drill.kind, .prediction = drill.prediction}, m_snapshots(std::move(snapshots)),
      m_openCounters(openCounters), m_source(new QComboBox), m_fill(new QPushButton(tr("Fill In"))),
      m_list(new QTreeWidget), m_restUntouched(new QCheckBox(tr("I &checked all the others, and they were untouched"))),
      m_injection(new QLineEdit), m_alert(new QComboBox), m_recovery(new QLineEdit), m_recoveryTime(new QLineEdit),
      m_stepChange(new QLineEdit), m_p99Change(new QLineEdit), m_status(new QLabel)
{
    setWindowTitle(tr("Record a Result"));
    setObjectName("drillResult");
    auto* heading = new QLabel(
        Markup()
            .strong(filled(tr("%1: %2"), {termFor(drill.kind), QString::fromStdString(drill.prediction.target)}))
            .lineBreak()
            .plain(tr("Tick the workloads that were affected."))
            .html());
    heading->setTextFormat(Qt::RichText);
    m_list->setAccessibleName(tr("The workloads that were affected"));
    m_list->setHeaderLabels({tr("Workload"), tr("Predicted"), tr("Seen")});
    m_list->setRootIsDecorated(false);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    std::vector<DrillEffect> effects = drill.prediction.effects;
    std::ranges::stable_sort(effects, std::greater(), &DrillEffect::harm);
    for (const DrillEffect& effect : effects)
        addWorkload(effect);
    m_restUntouched->setObjectName("restUntouched");
    m_status->setWordWrap(true);
    m_status->setTextFormat(Qt::RichText);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    m_save = buttons->button(QDialogButtonBox::Save);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(heading);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_restUntouched);
    layout->addLayout(makeSourceRow());
    layout->addSpacing(8);
    layout->addLayout(makeFactsForm());
    layout->addWidget(m_status);
    layout->addWidget(buttons);
    m_save->setDefault(true);
    resize(600, 560);
    showStatus({}, false);

    connect(m_list, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item, int column) {
        if (column == 0)
            showSeen(m_list->indexOfTopLevelItem(item));
    });
    connect(m_restUntouched, &QCheckBox::toggled, this, [this] {
        for (int row = 0; row < m_list->topLevelItemCount(); ++row)
            showSeen(row);
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &DrillResultDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QLayout* DrillResultDialog::makeSourceRow()
{
    std::ranges::reverse(m_snapshots);
    for (const SnapshotSummary& snapshot : m_snapshots)
        m_source->addItem(
            filled(tr("Snapshot %1, %2: %3"), {QString::number(valueOf(snapshot.number)), timeText(snapshot.time),
                                               QString::fromStdString(snapshot.headline)}));
    if (!m_openCounters.isEmpty())
        m_source->addItem(filled(tr("The open counters: %1"), {m_openCounters}));
    if (m_source->count() == 0) {
        m_source->addItem(tr("No snapshot is saved, and no counters are open"));
        m_source->setEnabled(false);
    }
    m_source->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_fill, &QPushButton::clicked, this, [this] {
        const auto index = static_cast<std::size_t>(m_source->currentIndex());
        emit fillRequested(index < m_snapshots.size() ? std::optional(m_snapshots[index].number) : std::nullopt);
    });
    auto* label = new QLabel(tr("Or &fill in from:"));
    label->setBuddy(m_source);
    auto* row = new QHBoxLayout;
    row->addWidget(label);
    row->addWidget(m_source, 1);
    row->addWidget(m_fill);
    return row;
}

QLayout* DrillResultDialog::makeFactsForm()
{
    auto* form = new QFormLayout;
    const auto add = [form](const QString& label, QLineEdit* field, const char* name, const QString& example) {
        field->setObjectName(name);
        field->setPlaceholderText(example);
        form->addRow(label, field);
    };
    m_alert->setObjectName("alert");
    m_alert->addItems({tr("not recorded"), tr("fired"), tr("did not fire")});
    add(tr("How it was &injected:"), m_injection, "injection", {});
    form->addRow(tr("&Alert:"), m_alert);
    add(tr("&Recovery action:"), m_recovery, "recovery", {});
    add(tr("Recovery &time:"), m_recoveryTime, "recoveryTime", tr("such as 4min or 90s"));
    add(tr("Change in st&ep time:"), m_stepChange, "stepChange", tr("of the job slowed most, such as +25%"));
    add(tr("Change in &p99:"), m_p99Change, "p99Change", tr("of the time to first token, such as 1.8x"));
    return form;
}

void DrillResultDialog::addWorkload(const DrillEffect& effect)
{
    m_workloads.push_back(effect.workload);
    auto* item =
        new QTreeWidgetItem({QString::fromStdString(effect.workload.name), termFor(effect.harm, effect.workload.kind)});
    item->setCheckState(0, Qt::Unchecked);
    item->setSizeHint(drillSeenColumn, {0, m_alert->sizeHint().height()});
    m_list->addTopLevelItem(item);
    showSeen(m_list->topLevelItemCount() - 1);
}

QComboBox* DrillResultDialog::harmBoxOf(QTreeWidgetItem* item) const
{
    return qobject_cast<QComboBox*>(m_list->itemWidget(item, drillSeenColumn));
}

void DrillResultDialog::showSeen(int row)
{
    QTreeWidgetItem* item = m_list->topLevelItem(row);
    const DrillWorkload& workload = m_workloads[row];
    if (item->checkState(0) != Qt::Checked) {
        const bool isUntouched = m_restUntouched->isChecked() || m_shownUntouched.contains(workload);
        m_list->removeItemWidget(item, drillSeenColumn);
        item->setText(drillSeenColumn, isUntouched ? termFor(DrillHarm::Untouched, workload.kind) : tr("not observed"));
    } else if (!harmBoxOf(item)) {
        // An entry's place is its harm; the place of "untouched" stands for an unknown one.
        auto* box = new QComboBox;
        box->setAccessibleName(filled(tr("How badly %1 was affected"), {item->text(0)}));
        for (const DrillHarm harm : allDrillHarms)
            box->addItem(harm == DrillHarm::Untouched ? tr("affected") : termFor(harm, workload.kind));
        item->setText(drillSeenColumn, {});
        m_list->setItemWidget(item, drillSeenColumn, box);
    }
}

void DrillResultDialog::takeObservation(const DrillObservation& observation, std::optional<SnapshotNumber> snapshot)
{
    fillIn(m_result, observation);
    m_result.snapshot = snapshot;
    m_result.counterFiles = snapshot ? std::string() : m_openCounters.toStdString();
    m_shownUntouched = {observation.untouched.begin(), observation.untouched.end()};
    m_restUntouched->setChecked(false);
    const std::set<DrillWorkload> listed(m_workloads.begin(), m_workloads.end());
    std::map<DrillWorkload, DrillHarm> harms;
    for (const DrillSighting& sighting : observation.affected) {
        harms[sighting.workload] = sighting.harm.value_or(DrillHarm::Untouched);
        if (!listed.contains(sighting.workload))
            addWorkload({sighting.workload});
    }
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = m_list->topLevelItem(row);
        const auto harm = harms.find(m_workloads[row]);
        item->setCheckState(0, harm == harms.end() ? Qt::Unchecked : Qt::Checked);
        showSeen(row);
        if (harm != harms.end())
            harmBoxOf(item)->setCurrentIndex(static_cast<int>(harm->second));
    }
    for (const auto& [field, change] :
         {std::pair(m_stepChange, observation.stepChange), std::pair(m_p99Change, observation.p99Change)}) {
        // What was typed stays; what other readings gave does not.
        if (!field->isModified() || field->text().isEmpty())
            field->setText(change ? QString::asprintf("%+.1f%%", *change * 100) : QString());
    }
    const QString doubts = phrases::paragraph(
        {drillCulpritDoubt(observation, m_result.prediction.target), drillCoverageGap(m_result.unobserved)});
    showStatus(doubts.isEmpty() ? Markup().plain(tr("The readings cover every workload.")).html()
                                : Markup().tinted(doubts, looks::warning).html(),
               false);
}

void DrillResultDialog::setWaiting(const QString& text)
{
    showStatus(Markup().plain(text).html(), true);
}

void DrillResultDialog::setProblem(const QString& text)
{
    showStatus(Markup().tinted(text, looks::critical).html(), false);
}

void DrillResultDialog::showStatus(const QString& text, bool isWaiting)
{
    m_status->setText(text);
    m_save->setEnabled(!isWaiting);
    m_fill->setEnabled(!isWaiting && m_source->isEnabled());
}

void DrillResultDialog::save()
{
    const auto refuse = [this](QLineEdit* field, const Message& problem) {
        setProblem(translated(problem));
        field->setFocus();
        field->selectAll();
    };
    const auto time = parseRecoveryTime(m_recoveryTime->text());
    const auto step = parseDrillChange(m_stepChange->text());
    const auto p99 = parseDrillChange(m_p99Change->text());
    if (!time)
        return refuse(m_recoveryTime, time.error());
    if (!step || !p99)
        return step ? refuse(m_p99Change, p99.error()) : refuse(m_stepChange, step.error());

    DrillObservation seen{.stepChange = *step, .p99Change = *p99, .blamedInstead = m_result.blamedInstead};
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        const DrillWorkload& workload = m_workloads[row];
        if (const QComboBox* box = harmBoxOf(m_list->topLevelItem(row))) {
            const auto harm = static_cast<DrillHarm>(box->currentIndex());
            seen.affected.push_back({workload, harm == DrillHarm::Untouched ? std::nullopt : std::optional(harm)});
        } else if (m_restUntouched->isChecked() || m_shownUntouched.contains(workload)) {
            seen.untouched.push_back(workload);
        }
    }
    DrillResult result = m_result;
    fillIn(result, seen);
    if (seen.affected.empty() && seen.untouched.empty() && !m_result.affected) {
        result.affected.reset();
        result.unobserved.clear();
    }
    result.recordedAt = currentTimestamp();
    result.injection = m_injection->text().trimmed().toStdString();
    if (m_alert->currentIndex() > 0)
        result.alertFired = m_alert->currentIndex() == 1;
    result.recoveryAction = m_recovery->text().trimmed().toStdString();
    result.recoveryTime = *time;
    emit saveRequested(result);
}

} // namespace faultmap
