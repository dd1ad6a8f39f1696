#pragma once

#include "model/cluster/diagnostic.h"
#include "widgets/panels/table_panel.h"

class QPlainTextEdit;

namespace faultmap {

/// The errors, warnings and guesses of the files that were opened. Choosing one shows its lines.
class ProblemsPanel : public TablePanel {
    Q_OBJECT

public:
    explicit ProblemsPanel(QWidget* parent = nullptr);
    void setDiagnostics(std::vector<Diagnostic> diagnostics);
    /// `guide` is offered each chosen problem, and returns whether it has shown its line in a place of its own.
    void setGuide(std::function<bool(const Diagnostic&)> guide) { m_guide = std::move(guide); }

private:
    void showSource(const Diagnostic& diagnostic);

    std::vector<Diagnostic> m_diagnostics;
    std::function<bool(const Diagnostic&)> m_guide;
    QPlainTextEdit* m_source;
};

} // namespace faultmap
