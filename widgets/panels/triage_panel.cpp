#include "widgets/panels/triage_panel.h"

#include "model/wording/health_story.h"
#include "widgets/diagrams/captions.h"
#include "widgets/diagrams/shading.h"
#include "widgets/panels/triage_cards.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>

namespace faultmap {
namespace {

constexpr std::size_t causesAtFirst = 6;

Look lookOfHangStep(HangStep::State state)
{
    return state == HangStep::State::Found          ? looks::critical
           : state == HangStep::State::NothingFound ? looks::healthy
                                                    : looks::unknown;
}

void appendPlainLines(QStringList& lines, const std::vector<EvidenceLine>& evidence,
                      const std::vector<Remedy>& remedies)
{
    for (const EvidenceLine& line : evidence)
        lines.append("   " + dotted({line.text.plain(), line.where.file.empty() ? QString() : placeText(line.where)}));
    for (const Remedy& remedy : remedies) {
        lines.append("   " + remedy.text.plain());
        if (!remedy.command.isEmpty())
            lines.append("     " + remedy.command);
    }
}

} // namespace

TriagePanel::TriagePanel(QWidget* parent) : QScrollArea(parent)
{
    setObjectName("triagePanel");
    setAccessibleName(tr("Triage"));
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    auto* page = new QWidget;
    m_layout = new QVBoxLayout(page);
    m_layout->setContentsMargins(14, 10, 5, 12);
    m_layout->setSpacing(8);
    setWidget(page);
    refresh();
}

void TriagePanel::setTriage(std::shared_ptr<const Study> study, std::shared_ptr<const TriageStory> story)
{
    if (study == m_study && story == m_story)
        return;
    if (study != m_study || !m_story) {
        m_withEvidence.clear();
        m_withRemedies.clear();
        m_mostCauses = causesAtFirst;
    }
    m_study = std::move(study);
    m_story = std::move(story);
    refresh();
}

void TriagePanel::setScene(const Scene& scene)
{
    std::vector<Sentence> simulated;
    for (const Fault& fault : scene.impact->faults)
        if (fault.origin == FaultOrigin::Simulated)
            simulated.push_back(faultLabel(scene.cluster(), fault));
    m_simulated = simulated.empty() ? QString() : Sentence::listing(simulated).plain();
    m_simulatedImpact = simulated.empty() || !m_story ? QString() : scene.headline();
    showWhatIf();
}

void TriagePanel::showWhatIf()
{
    if (!m_whatIfCard)
        return;
    m_whatIf->setMarkup(Markup()
                            .strong(tr("With %1 simulated on top").arg(m_simulated))
                            .lineBreak()
                            .plain(m_simulatedImpact)
                            .plain(" ")
                            .command(tr("Show the impact"), [this] { emit impactRequested(); }));
    m_whatIfCard->setVisible(!m_simulatedImpact.isEmpty());
}

void TriagePanel::refresh()
{
    // The old page goes and the new one comes before the next layout, so the panel stays where it was scrolled to.
    while (const std::unique_ptr<QLayoutItem> item{m_layout->takeAt(0)}) {
        if (QWidget* old = item->widget()) {
            old->clearFocus();
            old->hide();
            old->deleteLater();
        }
    }
    m_whatIfCard = nullptr;
    if (!m_story) {
        addText(Markup().tinted(tr("Drop counters and logs on the window, to see which part is at fault, who is hit "
                                   "and what to do."),
                                {Tint::Muted}));
        m_layout->addStretch();
        return;
    }
    auto* verdict = new VerdictCard(m_story->headline, lookOf(m_story->condition), widget());
    connect(verdict, &VerdictCard::partsChosen, this, &TriagePanel::partsChosen);
    m_layout->addWidget(verdict);
    verdict->show();
    m_whatIfCard = addCard();
    m_whatIf = m_whatIfCard->addText({});
    showWhatIf();

    const std::vector<CauseStory>& causes = m_story->causes;
    const std::size_t shown = std::min(causes.size(), m_mostCauses);
    for (std::size_t i = 0; i < shown; ++i)
        addCause(causes[i], i == 0 || m_withRemedies.contains(causes[i].component));
    if (shown < causes.size())
        addText(Markup().command(tr("Show more (%1 other causes)").arg(figures::count(causes.size() - shown)), [this] {
            m_mostCauses += 20;
            refresh();
        }));
    addHang();
    addSteps();
    addLimits();
    m_layout->addStretch();
}

LinkedText* TriagePanel::addText(Markup markup)
{
    auto* text = new LinkedText(widget());
    connect(text, &LinkedText::partsChosen, this, &TriagePanel::partsChosen);
    m_layout->addWidget(text);
    text->setMarkup(std::move(markup));
    return text;
}

TriageCard* TriagePanel::addCard()
{
    auto* card = new TriageCard(widget());
    connect(card, &TriageCard::partsChosen, this, &TriagePanel::partsChosen);
    connect(card, &TriageCard::placeChosen, this, &TriagePanel::placeChosen);
    connect(card, &TriageCard::commandCopied, this, [this] { emit done(tr("The command is on the clipboard.")); });
    m_layout->addWidget(card);
    return card;
}

void TriagePanel::flip(std::set<Part>& unfolded, Part part)
{
    if (unfolded.erase(part) == 0)
        unfolded.insert(part);
    refresh();
}

void TriagePanel::addCause(const CauseStory& cause, bool withRemedies)
{
    const Part part = cause.component;
    TriageCard* card = addCard();
    card->setObjectName("cause");
    card->addTitle(lookOf(cause.severity), cause.title, dotted({cause.domain, cause.certainty}), part);
    card->addText(Markup().tinted(cause.reach, cause.crossesTenants ? looks::stopped : Look{Tint::Muted}))
        ->setAttribute(Qt::WA_TransparentForMouseEvents);

    const bool withEvidence = m_withEvidence.contains(part);
    Markup links;
    links.command(withEvidence ? tr("Hide the evidence") : tr("Evidence"),
                  [this, part] { flip(m_withEvidence, part); });
    if (!withRemedies && !cause.actions.empty())
        links.tinted(" · ", {Tint::Muted}).command(tr("What to do"), [this, part] { flip(m_withRemedies, part); });
    if (const HostId host = m_study->cluster().hostOf(part))
        links.tinted(" · ", {Tint::Muted})
            .command(tr("What if I drain %1?").arg(nameOf(m_study->cluster(), host)),
                     [this, host] { emit drainRequested(host); });
    card->addText(std::move(links));
    if (withEvidence)
        card->addText(evidenceOf(cause, card));
    if (withRemedies && !cause.actions.empty()) {
        card->addGap();
        card->addText(Markup().heading(tr("What to do")));
        card->addRemedies(cause.actions);
    }
    card->show();
}

Markup TriagePanel::evidenceOf(const CauseStory& cause, TriageCard* card)
{
    Markup markup;
    markup.section(tr("Why this part"), cause.reasoning);
    if (!cause.evidence.empty())
        card->appendEvidence(markup.heading(tr("Evidence")), cause.evidence);
    if (!cause.victims.empty())
        card->appendEvidence(markup.heading(tr("What follows from it")), cause.victims);
    return markup;
}

void TriagePanel::addHang()
{
    if (m_story->hang.empty())
        return;
    addText(Markup().heading(tr("The hang, step by step")));
    TriageCard* card = addCard();
    int number = 0;
    for (const HangStepStory& step : m_story->hang) {
        if (++number > 1)
            card->addGap();
        card->addTitle(lookOfHangStep(step.state), QString::number(number) + QStringLiteral(". ") + step.title,
                       step.outcome);
        Markup evidence;
        card->appendEvidence(evidence, step.evidence);
        card->addText(std::move(evidence));
        card->addRemedies(step.toCollect);
    }
    card->show();
}

void TriagePanel::addSteps()
{
    if (m_story->steps.empty())
        return;
    addText(Markup().heading(tr("Step time")));
    TriageCard* card = addCard();
    card->addText(Markup().paragraphs(m_story->steps).paragraph().command(tr("Show the charts"), [this] {
        emit chartsRequested();
    }));
    card->show();
}

void TriagePanel::addLimits()
{
    addText(Markup()
                .heading(tr("What was checked"))
                .paragraphs({m_story->coverage})
                .paragraphs(m_story->caveats)
                .paragraph()
                .command(tr("Copy as text"), [this] {
                    QApplication::clipboard()->setText(asPlainText());
                    emit done(tr("The triage is on the clipboard."));
                }));
}

QString TriagePanel::asPlainText() const
{
    if (!m_story)
        return {};
    QStringList lines{m_story->headline.plain()};
    for (const CauseStory& cause : m_story->causes) {
        lines << QString() << dotted({cause.title.plain(), cause.domain, cause.certainty, cause.reach});
        appendPlainLines(lines, cause.evidence, cause.actions);
    }
    for (const HangStepStory& step : m_story->hang) {
        lines << QString() << dotted({step.title, step.outcome});
        appendPlainLines(lines, step.evidence, step.toCollect);
    }
    lines.append(QString());
    for (const Sentence& step : m_story->steps)
        lines.append(step.plain());
    lines.append(m_story->coverage);
    for (const Sentence& caveat : m_story->caveats)
        lines.append(caveat.plain());
    return lines.join('\n') + '\n';
}

} // namespace faultmap
