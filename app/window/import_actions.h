#pragma once

#include "app/window/document.h"
#include "widgets/dialogs/import/import_session.h"

#include <QPointer>

class QAction;

namespace faultmap {

class ImportDialog;

/// Leads dumps to the import dialog, and carries out what the user decides there.
class ImportActions : public QObject {
    Q_OBJECT

public:
    ImportActions(Document& document, QWidget* window);
    ~ImportActions() override;

    /// For the File menu.
    QList<QAction*> makeActions();
    /// Dumps are previewed first. A cluster file and counters open at once.
    void open(const QStringList& paths);
    void importFolder();
    bool isBusy() const { return m_sorting.isPending() || m_session.isBusy(); }

signals:
    void done(const QString& message);

private:
    struct Arrival {
        QStringList paths;
        bool needsPreview = false;
        QStringList laidOver; ///< The dumps that came with a cluster file.
    };

    void take(const Arrival& arrival);
    void preview(const QStringList& paths);
    void openUnsaved();
    void save();
    void compare();
    void refresh();
    void openSaved(const QString& path, const std::optional<Diagnostic>& problem, const QStringList& counters);

    Document& m_document;
    QWidget* m_window;
    ImportSession m_session;
    QPointer<ImportDialog> m_dialog;
    QStringList m_arriving;
    QString m_folder;
    LatestTask<Arrival> m_sorting;
};

} // namespace faultmap
