#pragma once

#include "model/wording/triage_story.h"
#include "widgets/panels/cards.h"

class QBoxLayout;

namespace faultmap {

/// A card of the Triage panel: text, evidence that leads to its lines, and commands to copy.
class TriageCard : public PanelCard {
    Q_OBJECT

public:
    explicit TriageCard(QWidget* parent);

    /// A mark and a bold title, with a few quiet words at the right. A click anywhere then leads to `part`, if any.
    void addTitle(Look look, const Sentence& title, const QString& aside, Part part = {});
    LinkedText* addText(Markup markup);
    void addRemedies(const std::vector<Remedy>& remedies);
    void addGap();
    /// Each line ends in a link to its place.
    void appendEvidence(Markup& markup, const std::vector<EvidenceLine>& lines);

signals:
    void partsChosen(const std::vector<faultmap::Part>& parts);
    void placeChosen(const faultmap::SourceLocation& where);
    void commandCopied();

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    LinkedText* makeText(Markup markup);
    void addCommand(const QString& command);

    QBoxLayout* m_layout;
    Part m_part;
};

/// The answer in one line, large, beside a bar in the colour of its severity.
class VerdictCard : public QWidget {
    Q_OBJECT

public:
    VerdictCard(const Sentence& headline, Look look, QWidget* parent);

signals:
    void partsChosen(const std::vector<faultmap::Part>& parts);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Look m_look;
};

} // namespace faultmap
