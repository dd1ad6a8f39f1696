#pragma once

#include "widgets/dialogs/forms/workload_form.h"

#include <QStackedWidget>

class QPushButton;
class QScrollArea;
class QTreeWidget;

namespace faultmap {

class LinkedText;

struct WorkloadName {
    WorkloadKind kind{};
    std::string name;
};

/// Lists the jobs, services and tenants, or shows the form of one of them.
class WorkloadsPanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit WorkloadsPanel(QWidget* parent = nullptr);

    void setCluster(const Cluster& cluster);
    /// Takes the form over. Null goes back to the list.
    void showForm(WorkloadForm* form);
    WorkloadForm* form() const { return m_form; }
    /// Under the form or the list. A form with errors cannot be applied.
    void showVerdict(const QStringList& errors, const QStringList& warnings = {}, const QStringList& remarks = {});

signals:
    void addRequested(faultmap::WorkloadKind kind);
    void editRequested(const faultmap::WorkloadName& workload);
    void removeRequested(const faultmap::WorkloadName& workload);
    void applyRequested();
    void cancelRequested();

protected:
    bool event(QEvent* event) override;

private:
    QWidget* makeListPage();
    QWidget* makeFormPage();
    const WorkloadName& current() const;

    QTreeWidget* m_list;
    std::vector<WorkloadName> m_listed;
    LinkedText* m_listVerdict;
    LinkedText* m_title;
    QScrollArea* m_scroller;
    LinkedText* m_formVerdict;
    QPushButton* m_apply;
    WorkloadForm* m_form = nullptr;
};

} // namespace faultmap
