#pragma once

#include "widgets/diagrams/study.h"

#include <QLineEdit>

class QCompleter;
class QStringListModel;

namespace faultmap {

/// Finds any component, job, tenant or rank as one types.
class SearchBox : public QLineEdit {
    Q_OBJECT

public:
    explicit SearchBox(QWidget* parent = nullptr);
    void setStudy(std::shared_ptr<const Study> study);

signals:
    void partsChosen(const std::vector<faultmap::Part>& parts);
    void nothingFound(const QString& reason);
    void dismissed();

protected:
    bool event(QEvent* event) override;

private:
    void search();
    void choose(std::size_t match);

    std::shared_ptr<const Study> m_study;
    std::vector<std::vector<Part>> m_matches;
    QStringListModel* m_names;
    QCompleter* m_completer;
};

} // namespace faultmap
