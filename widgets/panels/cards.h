#pragma once

#include "model/wording/impact_story.h"
#include "widgets/panels/linked_text.h"

namespace faultmap {

/// A rounded box on a panel.
class PanelCard : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// One total, large, over what it counts.
class TotalCard : public PanelCard {
    Q_OBJECT

public:
    explicit TotalCard(QWidget* parent = nullptr);
    void setTotal(const QString& figure, const QString& meaning, Look look);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_figure;
    QString m_meaning;
    Look m_look;
};

/// What happens to one job or service, and why.
class WorkloadCard : public PanelCard {
    Q_OBJECT

public:
    explicit WorkloadCard(QWidget* parent = nullptr);
    void setStory(WorkloadStory story, Look look, bool withCauses);

signals:
    void partsChosen(const std::vector<faultmap::Part>& parts);

private:
    void showStory(bool withCauses);

    QLabel* m_swatch;
    LinkedText* m_name;
    LinkedText* m_owner;
    LinkedText* m_body;
    WorkloadStory m_story;
};

} // namespace faultmap
