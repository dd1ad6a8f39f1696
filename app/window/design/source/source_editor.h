#pragma once

#include "app/window/design/design_tool.h"

namespace faultmap {

class SourcePane;
struct Diagnostic;

/// Puts the source pane into the window.
class SourceEditor : public DesignTool {
    Q_OBJECT

public:
    explicit SourceEditor(const DesignSite& site);

    QList<QAction*> makeActions() override;
    Panel makePanel() override;

    /// Opens the pane at the problem's line. False if the problem is not one of the source.
    bool showProblem(const Diagnostic& problem);
    void showFirstProblem();

private:
    DesignSite m_site;
    SourcePane* m_pane = nullptr;
};

} // namespace faultmap
