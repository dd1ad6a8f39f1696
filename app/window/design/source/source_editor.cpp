#include "app/window/design/source/source_editor.h"

#include "app/window/design/source/source_pane.h"
#include "app/window/diagram_area.h"
#include "app/window/document.h"

#include <QAction>

namespace faultmap {

SourceEditor::SourceEditor(const DesignSite& site) : m_site(site)
{
    connect(this, &DesignTool::panelShown, this,
            [this](bool shown) { shown ? m_pane->setFocus() : m_site.diagram.setFocus(); });
}

QList<QAction*> SourceEditor::makeActions()
{
    auto* edit = new QAction(tr("Edit the S&ource"), this);
    connect(edit, &QAction::triggered, this, [this] {
        emit panelRequested();
        m_pane->setFocus();
    });
    return {edit};
}

DesignTool::Panel SourceEditor::makePanel()
{
    m_pane = new SourcePane(m_site.document);
    return {m_pane, tr("Source"), Qt::LeftDockWidgetArea, tr("Ctrl+U")};
}

bool SourceEditor::showProblem(const Diagnostic& problem)
{
    const bool isOfSource = std::ranges::any_of(m_site.document.sourceProblems(), [&](const Diagnostic& own) {
        return own.where.file == problem.where.file && own.where.line == problem.where.line &&
               own.message.text() == problem.message.text();
    });
    if (!isOfSource)
        return false;
    emit panelRequested();
    m_pane->goTo(problem.where);
    return true;
}

void SourceEditor::showFirstProblem()
{
    emit panelRequested();
    m_pane->goToFirstProblem();
}

} // namespace faultmap
