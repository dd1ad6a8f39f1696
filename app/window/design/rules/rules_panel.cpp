#include "app/window/design/rules/rules_panel.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollArea>
#include <QTreeView>

namespace faultmap {
namespace {

/// The cost and the fix are too long for a row, but are filtered and exported with it.
constexpr int shownRuleColumns = 3;

QString ruleCellText(const ViolationStory& story, int column)
{
    switch (column) {
    case 0:
        return story.severity;
    case 1:
        return story.rule;
    case 2:
        return story.message.plain();
    case 3:
        return story.cost.plain();
    case 4:
        return story.fix.plain();
    default:
        return story.waiverReason;
    }
}

} // namespace

CheckedRules CheckedRules::told(std::shared_ptr<const Study> study, const RuleCheck& check)
{
    const Cluster& cluster = study->cluster();
    CheckedRules checked{std::move(study), tellRulesHeadline(check),
                         check.count(RuleSeverity::Error) + check.count(RuleSeverity::Warning)};
    const auto addNote = [&](Rule rule, const QString& state, Look look, const Sentence& message) {
        checked.rows.push_back({{QString::fromUtf8(keyOf(rule)), titleOf(rule), state, message}, look});
    };
    for (const Violation& one : check.violations)
        checked.rows.push_back({tellViolation(cluster, one),
                                one.severity() == RuleSeverity::Error ? looks::critical : looks::warning, one});
    for (const Violation& one : check.waived)
        checked.rows.push_back({tellViolation(cluster, one), looks::idle, one, one.waiver});
    const std::vector<Sentence> idle = tellIdleWaivers(cluster, check);
    for (std::size_t place = 0; place < idle.size(); ++place) {
        const Waiver& waiver = cluster.waivers[check.idleWaivers[place]];
        addNote(waiver.rule, RulesPanel::tr("unused waiver"), looks::atRisk, idle[place]);
        checked.rows.back().waiver = check.idleWaivers[place];
        checked.rows.back().story.waiverReason = QString::fromStdString(waiver.reason);
    }
    for (const UncheckedRule& one : check.unchecked)
        addNote(one.rule, RulesPanel::tr("not checked"), looks::unknown, tellUnchecked(cluster, one));
    for (const Rule rule : check.passed)
        addNote(rule, RulesPanel::tr("passed"), looks::healthy, RulesPanel::tr("Checked, and nothing found."));
    return checked;
}

RulesPanel::RulesPanel(QWidget* parent)
    : TablePanel(parent), m_view(findChild<QTreeView*>()), m_details(new LinkedText),
      m_showCost(new QPushButton(tr("Show what it costs"))), m_waive(new QPushButton)
{
    setObjectName("rules");
    m_view->setAccessibleName(tr("Design rules"));
    m_view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->header()->setStretchLastSection(false);
    m_details->setAccessibleName(tr("The chosen violation"));
    m_details->setAlignment(Qt::AlignTop);
    m_showCost->setToolTip(tr("Simulate the violation's scenario in the place of the present faults"));
    auto* side = new QScrollArea;
    side->setFocusPolicy(Qt::NoFocus);
    side->setWidget(m_details);
    side->setWidgetResizable(true);
    side->setFrameShape(QFrame::NoFrame);
    side->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    body()->addSpacing(10);
    body()->setStretch(0, 3);
    body()->addWidget(side, 2);
    body()->addSpacing(6);
    addControl(m_showCost);
    addControl(m_waive);

    connect(&model(), &QAbstractItemModel::modelReset, this, [this] {
        for (int column = shownRuleColumns; column < model().columnCount(); ++column)
            m_view->hideColumn(column);
        if (model().columnCount() > 0)
            m_view->header()->setSectionResizeMode(shownRuleColumns - 1, QHeaderView::Stretch);
        showRow({});
        chooseShownRow(0);
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        showRow(index.isValid() ? std::optional(model().sourceRow(index.row())) : std::nullopt);
    });
    connect(this, &TablePanel::rowChosen, this, [this](std::size_t row) {
        const std::optional<Violation>& violation = m_checked->rows[row].violation;
        if (violation && !(violation->parts.empty() && violation->workloads.empty()))
            emit partsChosen(violation->parts.empty() ? violation->workloads : violation->parts);
    });
    connect(m_details, &LinkedText::partsChosen, this, &RulesPanel::partsChosen);
    connect(m_showCost, &QPushButton::clicked, this, [this] { emit costRequested(m_row.value_or(0)); });
    connect(m_waive, &QPushButton::clicked, this, [this] {
        const std::size_t row = m_row.value_or(0);
        m_checked->rows[row].waiver ? emit waiverRemovalRequested(row) : emit waiverRequested(row);
    });
    setNotice(tr("No cluster is open."));
}

void RulesPanel::setNotice(const QString& notice)
{
    if (m_checked)
        m_lastShownRow = m_view->currentIndex().row();
    setRows({}, Markup().plain(notice));
    m_checked.reset();
}

void RulesPanel::setChecked(std::shared_ptr<const CheckedRules> checked)
{
    setNotice({});
    m_checked = std::move(checked);
    setRows({{tr("State"), tr("Rule"), tr("What"), tr("Cost"), tr("Fix"), tr("Reason for waiving")},
             m_checked->rows.size(),
             [this](std::size_t row, int column) { return ruleCellText(m_checked->rows[row].story, column); },
             [this](std::size_t row) { return m_checked->rows[row].look; },
             // States sort by gravity, which is the order of the rows.
             [](std::size_t row, int column) {
                 return column == 0 ? std::optional(static_cast<double>(row)) : std::nullopt;
             }},
            Markup().strong(m_checked->headline));
    // After an edit, the user goes on from where they were.
    chooseShownRow(m_lastShownRow);
}

void RulesPanel::chooseShownRow(int shownRow)
{
    if (model().rowCount() > 0)
        m_view->setCurrentIndex(model().index(std::clamp(shownRow, 0, model().rowCount() - 1), 0));
}

void RulesPanel::showRow(std::optional<std::size_t> row)
{
    m_row = row;
    const CheckedRules::Row* entry = row ? &m_checked->rows[*row] : nullptr;
    m_showCost->setEnabled(entry && entry->violation && !entry->violation->scenario.empty());
    m_waive->setEnabled(entry && (entry->violation || entry->waiver));
    m_waive->setText(entry && entry->waiver ? tr("Remove waiver") : tr("Waive…"));
    Markup details;
    if (entry) {
        const ViolationStory& story = entry->story;
        details.paragraph().strong(tr("%1.").arg(story.title)).plain(" ").sentence(story.message);
        const auto add = [&](const QString& label, const Sentence& text) {
            if (!text.plain().isEmpty())
                details.paragraph().strong(label).plain(" ").sentence(text);
        };
        add(tr("Waived:"), story.waiverReason);
        add(tr("Cost:"), story.cost);
        add(tr("Fix:"), story.fix);
    }
    m_details->setMarkup(std::move(details));
}

} // namespace faultmap
