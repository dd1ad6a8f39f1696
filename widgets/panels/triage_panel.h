#pragma once

#include "model/wording/triage_story.h"
#include "widgets/diagrams/scene.h"

#include <QScrollArea>

#include <set>

class QBoxLayout;

namespace faultmap {

class LinkedText;
class Markup;
class TriageCard;

/// The diagnosis: one line, the causes with their evidence and remedies, the steps for a hang, and where a step's time
/// goes. What the user simulates on top is told apart from what was observed.
class TriagePanel : public QScrollArea {
    Q_OBJECT

public:
    explicit TriagePanel(QWidget* parent = nullptr);

    /// `story` is null without counters. What the user unfolded stays so while the cluster is the same.
    void setTriage(std::shared_ptr<const Study> study, std::shared_ptr<const TriageStory> story);
    /// Tells the impact of the scene's faults, if some are simulated.
    void setScene(const Scene& scene);
    /// Makes the page anew, as after a change of theme.
    void refresh();
    /// For a chat or a ticket.
    QString asPlainText() const;

signals:
    void partsChosen(const std::vector<faultmap::Part>& parts);
    void placeChosen(const faultmap::SourceLocation& where);
    void drainRequested(faultmap::Part host);
    void impactRequested();
    void chartsRequested();
    void done(const QString& message);

private:
    LinkedText* addText(Markup markup);
    TriageCard* addCard();
    void addCause(const CauseStory& cause, bool withRemedies);
    Markup evidenceOf(const CauseStory& cause, TriageCard* card);
    void addHang();
    void addSteps();
    void addLimits();
    void showWhatIf();
    /// Folds or unfolds what belongs to the part.
    void flip(std::set<Part>& unfolded, Part part);

    std::shared_ptr<const Study> m_study;
    std::shared_ptr<const TriageStory> m_story;
    QString m_simulated;
    QString m_simulatedImpact;
    std::set<Part> m_withEvidence;
    std::set<Part> m_withRemedies;
    std::size_t m_mostCauses = 0;
    QBoxLayout* m_layout = nullptr;
    TriageCard* m_whatIfCard = nullptr;
    LinkedText* m_whatIf = nullptr;
};

} // namespace faultmap
