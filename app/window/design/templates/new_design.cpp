#include "app/window/design/templates/new_design.h"

#include "app/window/document.h"
#include "widgets/dialogs/templates/new_cluster_dialog.h"

#include <QAction>

namespace faultmap {

QList<QAction*> NewDesign::makeActions()
{
    auto* action = new QAction(tr("&New Cluster…"), this);
    action->setShortcut(QKeySequence::New);
    connect(action, &QAction::triggered, this, &NewDesign::showDialog);
    return {action};
}

bool NewDesign::isBusy() const
{
    return m_dialog && m_dialog->isBusy();
}

void NewDesign::showDialog()
{
    if (!m_dialog) {
        m_dialog = new NewClusterDialog(m_site.window);
        connect(m_dialog, &NewClusterDialog::createRequested, this,
                [this](const std::string& source, const QString& name) {
                    if (m_site.document.openUntitled(source, name))
                        m_dialog->accept();
                });
    }
    m_dialog->open();
}

} // namespace faultmap
