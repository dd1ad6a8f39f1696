#pragma once

#include "app/window/document.h"
#include "app/window/exporter.h"
#include "app/window/workbench.h"

class QMenu;

namespace faultmap {

/// What the File and Scenarios menus do: the questions that they ask, and the messages that they give.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Document& document, Workbench& workbench, Exporter& exporter, QWidget* window);

    void fillFileMenu(QMenu& menu, QMenu* recent, const QList<QAction*>& importActions);
    /// The menu lists the open file's scenarios each time it opens.
    void fillScenarioMenu(QMenu& menu);
    void openCluster() { open(tr("Open a Cluster File or Dumps")); }
    void exportPdf();
    void copyView();
    /// Asks for a name if there is none, and before it overwrites a change from outside. False if nothing was saved.
    bool save();
    void applyScenario(std::size_t index);

signals:
    void done(const QString& message);

private:
    void open(const QString& title);
    void layOver();
    void saveWhatIsNew();
    bool saveClusterAs();
    bool tellOfSaving(const std::optional<Diagnostic>& problem);
    bool askToDiscard();
    void saveScenario();
    void compareScenarios();
    void exportView();
    void exportTo(const QString& path, const std::vector<View>& views, Paper paper);
    /// Empty if the user gave up.
    QString askWhereToSave(const QString& title, const QString& suffix, const QStringList& filters,
                           qsizetype* chosenFilter = nullptr);
    void warn(const QString& text);

    Document& m_document;
    Workbench& m_workbench;
    Exporter& m_exporter;
    QWidget* m_window;
    QString m_folder;
};

} // namespace faultmap
