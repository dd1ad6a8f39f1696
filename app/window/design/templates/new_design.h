#pragma once

#include "app/window/design/design_tool.h"

namespace faultmap {

class NewClusterDialog;

/// File > New Cluster: a template's cluster becomes the open document, without a file.
class NewDesign : public DesignTool {
    Q_OBJECT

public:
    explicit NewDesign(const DesignSite& site) : m_site(site) {}

    QList<QAction*> makeActions() override;
    bool isBusy() const override;

private:
    void showDialog();

    DesignSite m_site;
    NewClusterDialog* m_dialog = nullptr; ///< Made when first asked for, and kept with its choices.
};

} // namespace faultmap
