#pragma once

#include "widgets/dialogs/import/import_parts.h"
#include "widgets/dialogs/import/import_session.h"

#include <QDialog>

class QButtonGroup;
class QMimeData;

namespace faultmap {

class AssumptionsPage;

/// Shows what would come of some dumps, and takes the user's corrections. It changes nothing itself: whoever carries
/// out one of its requests closes it.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(ImportSession& session, QWidget* parent);

    /// Says why a request could not be carried out.
    void showFailure(const QString& reason);

signals:
    void openRequested();
    void saveRequested();
    void compareRequested();
    void refreshRequested();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QLayout* makePurposes();
    void showState();
    Markup status() const;

    ImportSession& m_session;
    QButtonGroup* m_purposes;
    AssumptionsPage* m_assumptions;
    LinkedText* m_status;
    QPushButton* m_open;
    QPushButton* m_proceed;
};

/// Empty unless everything in it is a local file or folder.
QStringList localPathsIn(const QMimeData& data);

} // namespace faultmap
