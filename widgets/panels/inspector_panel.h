#pragma once

#include "widgets/panels/inspection.h"
#include "widgets/panels/linked_text.h"

#include <QScrollArea>

class QPushButton;

namespace faultmap {

/// The selected part: its facts, neighbours, workloads and readings, and what it would take along.
class InspectorPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit InspectorPanel(QWidget* parent = nullptr);

    void setInspection(const Inspection& inspection);

signals:
    void partsChosen(const std::vector<faultmap::Part>& parts);
    void menuRequested(QPoint globalPosition);

private:
    LinkedText* m_title;
    QPushButton* m_actions;
    LinkedText* m_body;
};

} // namespace faultmap
