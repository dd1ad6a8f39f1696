#pragma once

#include "app/window/design/design_tool.h"

namespace faultmap {

/// Design > Compare Designs: the open design against another file, or against itself before the edits.
class DesignComparer : public DesignTool {
    Q_OBJECT

public:
    explicit DesignComparer(const DesignSite& site);
    ~DesignComparer() override;

    QList<QAction*> makeActions() override;
    std::optional<ActivityIndicator::Activity> activity() const override;

private:
    struct State;

    void open();
    void makeDialog();
    void askForFile();
    void followDocument();
    void followSource();
    void compare();
    void present();
    void cancel();

    DesignSite m_site;
    std::unique_ptr<State> m_state; ///< Out of the header, which the main window includes.
};

} // namespace faultmap
