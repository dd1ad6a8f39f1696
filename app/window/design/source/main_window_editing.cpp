#include "app/window/main_window.h"

#include "app/window/design/source/source_bar.h"
#include "app/window/design/source/source_editor.h"
#include "app/window/file_actions.h"
#include "widgets/panels/problems_panel.h"

#include <QBoxLayout>

namespace faultmap {

void MainWindow::connectEditing()
{
    connect(&m_document, &Document::sourceStateChanged, this, &MainWindow::showTitle);
    connect(&m_document, &Document::problemsChanged, this, [this] { listProblems(m_document.problems()); });
    connect(&m_document, &Document::notice, this, &MainWindow::say);

    auto* bar = new SourceBar(m_document);
    static_cast<QBoxLayout*>(centralWidget()->layout())->insertWidget(0, bar);
    connect(bar, &SourceBar::saveRequested, m_fileActions, &FileActions::save);
    for (const std::unique_ptr<DesignTool>& tool : m_designTools) {
        if (auto* editor = qobject_cast<SourceEditor*>(tool.get())) {
            connect(editor, &DesignTool::panelShown, bar, &SourceBar::setPaneShown);
            connect(bar, &SourceBar::sourceRequested, editor, &SourceEditor::showFirstProblem);
            m_problems->setGuide([editor](const Diagnostic& problem) { return editor->showProblem(problem); });
        }
    }
}

} // namespace faultmap
