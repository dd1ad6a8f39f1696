#pragma once

#include "widgets/dialogs/import/import_parts.h"
#include "widgets/dialogs/import/import_session.h"

class QFormLayout;

namespace faultmap {

/// What each file was taken for, and what the user can say about the chosen one.
class FilesPage : public QWidget {
    Q_OBJECT

public:
    explicit FilesPage(ImportSession& session, QWidget* parent = nullptr);

private:
    void showFiles();
    void showChosen();
    /// Null if there is none.
    const ImportedFile* chosen() const;
    void removeSelected();
    void chooseColumns();
    QString lastFolder() const;

    ImportSession& m_session;
    QTreeWidget* m_list;
    QPushButton* m_remove;
    QPushButton* m_columns;
    LinkedText* m_details;
    QFormLayout* m_form;
    QLineEdit* m_host;
    QLineEdit* m_queueFormat;
    std::string m_chosenPath;
};

} // namespace faultmap
