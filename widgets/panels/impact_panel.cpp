#include "widgets/panels/impact_panel.h"

#include "model/wording/health_story.h"
#include "widgets/diagrams/captions.h"
#include "widgets/diagrams/shading.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>

namespace faultmap {
namespace {

constexpr std::size_t cardsAtFirst = 6;

} // namespace

ImpactPanel::ImpactPanel(QWidget* parent) : QScrollArea(parent)
{
    setObjectName("impactPanel");
    setAccessibleName(tr("Impact"));
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A bar that came and went would have all the text wrapped twice for each click.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);

    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(14, 10, 5, 12);
    layout->setSpacing(8);
    auto* totals = new QGridLayout;
    totals->setSpacing(8);
    for (int i = 0; i < std::ssize(m_totals); ++i)
        totals->addWidget(m_totals[i] = new TotalCard, i / 2, i % 2);
    layout->addLayout(totals);
    m_headline = addText(layout);
    layout->addLayout(m_cardLayout = new QVBoxLayout);
    m_more = addText(layout);
    m_rest = addText(layout);
    layout->addStretch();
    setWidget(page);
}

LinkedText* ImpactPanel::addText(QBoxLayout* layout)
{
    auto* text = new LinkedText;
    connect(text, &LinkedText::partsChosen, this, &ImpactPanel::partsChosen);
    layout->addWidget(text);
    return text;
}

void ImpactPanel::setImpact(const Scene& scene, std::shared_ptr<const ImpactStory> story)
{
    m_scene = scene;
    m_story = std::move(story);
    showTotals();

    // Only some findings are faults that the model can follow, so the counters speak first.
    Markup headline;
    if (scene.assessment)
        headline.strong(healthHeadline(*scene.assessment))
            .lineBreak()
            .plain(coverageLine(*scene.assessment))
            .lineBreak();
    headline.strong(scene.headline()).plain(" ").command(tr("Copy as text"), [this] { copy(); });

    m_headline->setMarkup(std::move(headline.section(tr("Warnings"), m_story->warnings)));
    showWorkloads(cardsAtFirst);
    showRest(false);
}

void ImpactPanel::copy()
{
    QApplication::clipboard()->setText(asPlainText());
    emit copied();
}

QString ImpactPanel::asPlainText() const
{
    if (!m_story)
        return {};
    ImpactStory story = *m_story;
    story.headline = m_scene.headline();
    QString text = asText(m_scene.cluster(), story);
    if (m_scene.assessment)
        text +=
            '\n' +
            tr("Counters: %1").arg(dotted({healthHeadline(*m_scene.assessment), coverageLine(*m_scene.assessment)})) +
            '\n';
    return text;
}

void ImpactPanel::showTotals()
{
    const Cluster& cluster = m_scene.cluster();
    const Totals& totals = m_scene.impact->totals;
    const auto lookIf = [](bool harm, Look look) { return harm ? look : Look{Tint::Ink}; };

    const bool known = m_scene.knowsHarm();
    const auto figure = [&](const QString& text) { return known ? text : tr("unknown"); };
    m_totals[0]->setTotal(figure(figures::count(totals.gpusStopped)), tr("GPUs stopped"),
                          lookIf(totals.gpusStopped > 0, looks::stopped));
    m_totals[1]->setTotal(figure(figures::count(totals.gpusSlowed)), tr("GPUs slowed"),
                          lookIf(totals.gpusSlowed > 0, looks::slowed));
    m_totals[2]->setTotal(!known || cluster.tenants.empty()
                              ? tr("unknown")
                              : tr("%1 of %2").arg(totals.tenants.size()).arg(cluster.tenants.size()),
                          tr("tenants hit"), {Tint::Ink});
    if (cluster.services.empty())
        m_totals[3]->setTotal(figures::count(totals.nicsUnlinked), tr("NICs unlinked"),
                              lookIf(totals.nicsUnlinked > 0, looks::slowed));
    else
        m_totals[3]->setTotal(known && totals.droppedRps ? figures::number(*totals.droppedRps) : tr("unknown"),
                              tr("requests/s dropped"), lookIf(totals.droppedRps.value_or(1) > 0, looks::stopped));
}

void ImpactPanel::showWorkloads(std::size_t most)
{
    const std::vector<WorkloadStory>& affected = m_story->affected;
    const std::size_t shown = std::min(most, affected.size());
    while (m_cards.size() < shown) {
        m_cardLayout->addWidget(m_cards.emplace_back(new WorkloadCard));
        connect(m_cards.back(), &WorkloadCard::partsChosen, this, &ImpactPanel::partsChosen);
    }
    for (std::size_t i = 0; i < m_cards.size(); ++i) {
        if (i < shown)
            m_cards[i]->setStory(affected[i], lookOfWorkload(m_scene.cluster(), *m_scene.impact, affected[i].workload),
                                 i == 0 || shown <= 2);
        m_cards[i]->setVisible(i < shown);
    }
    Markup more;
    if (shown < affected.size())
        more.command(tr("Show more (%1 others are hit)").arg(figures::count(affected.size() - shown)),
                     [this, shown] { showWorkloads(shown + 20); });
    m_more->setMarkup(std::move(more));
}

void ImpactPanel::showRest(bool withAssumptions)
{
    Markup rest;
    rest.section(tr("What to do"), m_story->actions)
        .section(tr("Hardware"), m_story->hardware)
        .section(tr("Redundancy lost"), m_story->redundancyLost);
    if (!m_story->unaffected.empty())
        // Beside counters, "running" would read as observed, and a part that was not read may be faulty too.
        rest.section(m_scene.assessment               ? tr("Not hit by a known fault")
                     : m_scene.impact->faults.empty() ? tr("Running")
                                                      : tr("Unaffected"),
                     {Sentence::naming(m_scene.cluster(), m_story->unaffected)});
    constexpr std::size_t assumptionsAtFirst = 3;
    if (withAssumptions || m_story->assumptions.size() <= assumptionsAtFirst)
        rest.section(tr("Assumptions"), m_story->assumptions);
    else
        rest.heading(tr("Assumptions")).command(tr("Show all %1").arg(m_story->assumptions.size()), [this] {
            showRest(true);
        });
    m_rest->setMarkup(std::move(rest));
}

} // namespace faultmap
