#pragma once

#include "widgets/diagrams/scene.h"
#include "widgets/panels/cards.h"

#include <QScrollArea>

class QBoxLayout;

namespace faultmap {

/// Totals; each job and service that is hit, with its chain of causes; what to do; what was assumed.
class ImpactPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit ImpactPanel(QWidget* parent = nullptr);

    void setImpact(const Scene& scene, std::shared_ptr<const ImpactStory> story);
    /// For a chat or a ticket.
    QString asPlainText() const;
    void copy();

signals:
    void partsChosen(const std::vector<faultmap::Part>& parts);
    void copied();

private:
    LinkedText* addText(QBoxLayout* layout);
    void showTotals();
    void showWorkloads(std::size_t most);
    void showRest(bool withAssumptions);

    Scene m_scene;
    std::shared_ptr<const ImpactStory> m_story;
    std::array<TotalCard*, 4> m_totals{};
    LinkedText* m_headline = nullptr;
    QBoxLayout* m_cardLayout = nullptr;
    std::vector<WorkloadCard*> m_cards;
    LinkedText* m_more = nullptr;
    LinkedText* m_rest = nullptr;
};

} // namespace faultmap
