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

private:
    void showSource(const Diagnostic& diagnostic);

    std::vector<Diagnostic> m_diagnostics;
    QPlainTextEdit* m_source;
};

} // namespace faultmap
