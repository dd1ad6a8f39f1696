#include "app/window/design/rules/rule_checker.h"

#include "app/window/design/rules/rules_panel.h"
#include "app/window/design/rules/waiver_dialog.h"
#include "app/window/diagram_area.h"
#include "app/window/document.h"
#include "model/formats/waivers/waivers_text.h"
#include "model/wording/figures.h"

#include <QAction>
#include <QMessageBox>

namespace faultmap {

RuleChecker::RuleChecker(const DesignSite& site)
    : m_site(site), m_checking([this](const SharedCheck& checked) {
          m_panel->setChecked(checked);
          showCount(checked->openViolations);
          emit busyChanged();
      }),
      m_counting([this](std::size_t violations) { showCount(violations); }),
      m_editing([this](SourceEdit edit) { takeEdit(std::move(edit)); })
{
    connect(&site.document, &Document::changed, this, &RuleChecker::follow);
    connect(this, &DesignTool::panelShown, this, [this](bool shown) {
        m_isShown = shown;
        if (shown && m_study && !m_panel->checked() && !m_checking.isPending())
            check();
    });
}

QList<QAction*> RuleChecker::makeActions()
{
    auto* action = new QAction(tr("Check the &Rules"), this);
    connect(action, &QAction::triggered, this, [this] {
        emit panelRequested();
        m_panel->setFocus();
    });
    return {action};
}

DesignTool::Panel RuleChecker::makePanel()
{
    m_panel = new RulesPanel;
    connect(m_panel, &RulesPanel::partsChosen, this, [this](const std::vector<Part>& parts) {
        if (isCurrent())
            m_site.diagram.goTo(parts);
    });
    connect(m_panel, &RulesPanel::costRequested, this, &RuleChecker::showCost);
    connect(m_panel, &RulesPanel::waiverRequested, this, &RuleChecker::askForWaiver);
    connect(m_panel, &RulesPanel::waiverRemovalRequested, this, [this](std::size_t row) {
        const CheckedRules& checked = *m_panel->checked();
        changeWaivers(checked.study->cluster().waivers[checked.rows[row].waiver.value_or(0)], false);
    });
    return {m_panel, tr("Rules"), Qt::BottomDockWidgetArea, QKeySequence("Ctrl+Shift+R")};
}

std::optional<ActivityIndicator::Activity> RuleChecker::activity() const
{
    if (!m_checking.isPending())
        return std::nullopt;
    // Cancelling keeps the violations, and gives up only the costs that are still to come.
    return ActivityIndicator::Activity{tr("Checking the rules…"), m_percent->load(),
                                       [stop = m_stopCosting] { *stop = true; }};
}

void RuleChecker::follow()
{
    if (m_site.document.files().study == m_study)
        return;
    m_study = m_site.document.files().study;
    m_checking.cancel();
    m_counting.cancel();
    m_panel->setNotice(tr("No cluster is open."));
    // The count in the title is worth a moment even while the panel is hidden, but no more.
    constexpr std::size_t mostGpusCountedUnasked = 16'384;
    if (m_study && m_isShown) {
        check();
    } else if (m_study && m_study->cluster().gpus.size() <= mostGpusCountedUnasked) {
        m_counting.request([study = m_study](const auto&) {
            const RuleCheck found = checkRules(study->cluster());
            return found.count(RuleSeverity::Error) + found.count(RuleSeverity::Warning);
        });
    } else {
        showCount(0);
    }
}

void RuleChecker::check()
{
    m_panel->setNotice(tr("Checking the rules…"));
    *m_percent = 0;
    *m_stopCosting = false;
    m_checking.request([study = m_study, percent = m_percent, stop = m_stopCosting](const auto& cancelled) {
        const RuleCheck found = checkRules(study->engine(), [&](std::size_t costed, std::size_t total) {
            *percent = static_cast<int>(costed * 100 / std::max<std::size_t>(total, 1));
            return !*cancelled && !*stop;
        });
        return std::make_shared<const CheckedRules>(CheckedRules::told(study, found));
    });
    emit busyChanged();
}

void RuleChecker::showCount(std::size_t violations)
{
    emit panelTitleChanged(violations == 0 ? tr("Rules") : tr("Rules (%1)").arg(figures::count(violations)));
}

bool RuleChecker::isCurrent() const
{
    return m_panel->checked() && m_panel->checked()->study == m_site.workbench.study();
}

void RuleChecker::showCost(std::size_t row)
{
    const CheckedRules::Row& entry = m_panel->checked()->rows[row];
    if (!isCurrent() || !entry.violation)
        return;
    m_site.workbench.setColouring({});
    m_site.workbench.history().replaceAll(entry.violation->scenario, tr("the cost of %1").arg(entry.story.rule));
}

void RuleChecker::askForWaiver(std::size_t row)
{
    const Cluster& cluster = m_panel->checked()->study->cluster();
    const CheckedRules::Row& entry = m_panel->checked()->rows[row];
    if (!entry.violation)
        return;
    auto* dialog = new WaiverDialog(entry.story.rule, Sentence::naming(cluster, entry.violation->subjects).plain(),
                                    entry.story.message.plain(), m_site.window);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog, waiver = waiverOn(cluster, entry.violation->rule, entry.violation->subjects, {})] {
                changeWaivers({waiver.rule, waiver.on, dialog->reason().toStdString()}, true);
            });
    dialog->open();
}

void RuleChecker::changeWaivers(const Waiver& waiver, bool add)
{
    const QString rule = QString::fromUtf8(keyOf(waiver.rule));
    const QString label = (add ? tr("waive %1") : tr("remove the waiver of %1")).arg(rule);
    m_editing.request([source = m_site.document.source(), waiver, add, label](const auto&) {
        return SourceEdit{source, add ? withWaiver(source, waiver) : withoutWaiver(source, waiver), label};
    });
}

void RuleChecker::takeEdit(SourceEdit edit)
{
    if (edit.after && edit.before == m_site.document.source())
        return m_site.document.edit(*edit.after, edit.label);
    const QString why = edit.after ? tr("the source changed meanwhile; try again") : translated(edit.after.error());
    auto* box = new QMessageBox(QMessageBox::Warning, tr("Rules"), tr("The waivers are unchanged: %1.").arg(why),
                                QMessageBox::Ok, m_site.window);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace faultmap
