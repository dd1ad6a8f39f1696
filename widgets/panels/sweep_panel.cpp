#include "widgets/panels/sweep_panel.h"

#include "model/domains/sharing.h"
#include "model/formats/sweep_csv.h"
#include "widgets/canvas/appearance.h"
#include "widgets/canvas/theme_change.h"
#include "widgets/charts/blast_chart.h"
#include "widgets/diagrams/captions.h"
#include "widgets/panels/sweep_rows.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>

namespace faultmap {

SweepPanel::SweepPanel(QWidget* parent)
    : TablePanel(parent), m_page(new QComboBox), m_pairs(new QCheckBox(tr("Pairs too"))), m_run(new QPushButton)
{
    whenThemeChanges(this, [this] { showChart(); });
    setObjectName("sweep");
    m_page->setAccessibleName(tr("What to list"));
    m_page->addItems(
        {tr("Worst failures"), tr("Every failure"), tr("Pairs"), tr("Single points, by tenant"), tr("Risk a year")});
    m_page->setToolTip(tr("Click a row to see its parts, and double-click to simulate it."));
    m_pairs->setToolTip(tr("Also fail every two feeds, racks, switches, risk groups and egresses."));
    for (QWidget* control : std::initializer_list<QWidget*>{m_run, m_pairs, m_page})
        addControl(control);

    connect(m_page, &QComboBox::currentIndexChanged, this, &SweepPanel::showPage);
    connect(m_run, &QPushButton::clicked, this, [this] { m_running ? emit cancelRequested() : emit runRequested(); });
    connect(this, &TablePanel::rowChosen, this, [this](std::size_t row) { emit partsChosen(partsOf(row, true)); });
    connect(this, &TablePanel::rowActivated, this, [this](std::size_t row) {
        if (static_cast<Page>(m_page->currentIndex()) > Page::Pairs || !m_sweep)
            return;
        Faults faults = m_sweep->options.inForce;
        for (const Part part : partsOf(row, false))
            faults.push_back({{part}, Fail{}});
        emit scenarioChosen(faults);
    });
    setRunning(false);
    showPage();
}

bool SweepPanel::wantsPairs() const
{
    return m_pairs->isChecked();
}

void SweepPanel::setRunning(bool running)
{
    m_running = running;
    m_run->setText(running ? tr("Cancel") : tr("Run"));
}

void SweepPanel::setFaultsInForce(const Faults& faults)
{
    if (std::exchange(m_faults, faults) != faults && m_sweep)
        setSummary(headline());
}

void SweepPanel::setSweep(std::shared_ptr<const Study> study, SharedSweep sweep)
{
    m_study = std::move(study);
    m_sweep = std::move(sweep);
    showChart();
    showPage();
}

void SweepPanel::showChart()
{
    delete std::exchange(m_chart, nullptr);
    if (m_sweep && listsWork(m_study->cluster())) {
        m_chart = makeBlastChart(BlastScale(*m_sweep), !m_sweep->options.inForce.empty(), desktopTheme());
        m_chart->setFixedWidth(260);
        body()->addWidget(m_chart);
    }
}

Markup SweepPanel::headline() const
{
    if (!m_sweep)
        return Markup().plain(tr("Fails every part in turn, on top of the faults in force, and ranks what follows."));
    const Cluster& cluster = m_study->cluster();
    const auto page = static_cast<Page>(m_page->currentIndex());
    Markup markup;
    if (m_sweep->options.inForce != m_faults)
        return markup.tinted(tr("Out of date: the faults in force have changed since this sweep."), looks::slowed);
    if (page == Page::Pairs)
        markup.plain(m_sweep->options.pairs ? tellPairsHeadline(*m_sweep)
                                            : tr("Tick “Pairs too”, and run the sweep again."));
    else
        markup.plain(page == Page::Risk ? tellYearlyRisk(cluster, *m_sweep)
                                        : tellSweepHeadline(cluster, *m_sweep).plain());
    std::vector<Sentence> start;
    for (const Fault& fault : m_sweep->options.inForce)
        start.push_back(faultLabel(cluster, fault));
    if (!start.empty())
        markup.plain(" ").tinted(tr("Starting from: %1.").arg(Sentence::listing(start).plain()), looks::slowed);

    return markup;
}

void SweepPanel::showPage()
{
    const auto page = static_cast<Page>(m_page->currentIndex());
    m_notes.clear();
    if (!m_sweep) {
        setRows({}, headline());
    } else if (page == Page::Tenants || page == Page::Risk) {
        m_notes = page == Page::Tenants ? singlePointNotes(m_study->cluster(), *m_sweep)
                                        : riskNotes(m_study->cluster(), *m_sweep);
        setRows({{tr("Of"), tr("What the sweep found")},
                 m_notes.size(),
                 [notes = m_notes](std::size_t row, int column) {
                     return column == 0 ? notes[row].first : notes[row].second.plain();
                 }},
                headline());
    } else {
        TableRows rows = (page == Page::Folded  ? foldedRows
                          : page == Page::Every ? scenarioRows
                                                : pairRows)(m_study, m_sweep);
        if (!listsWork(m_study->cluster()))
            rows.look = [](std::size_t) { return looks::unknown; };
        setRows(std::move(rows), headline());
    }
}

std::vector<Part> SweepPanel::partsOf(std::size_t row, bool all) const
{
    switch (static_cast<Page>(m_page->currentIndex())) {
    case Page::Folded:
        return all ? m_sweep->partsOf(m_sweep->rows[row])
                   : std::vector{m_sweep->scenarios[m_sweep->rows[row].first].part};
    case Page::Every:
        return {m_sweep->scenarios[row].part};
    case Page::Pairs:
        return asParts(m_sweep->pairs[m_sweep->pairRows[row].first].parts);
    case Page::Tenants:
    case Page::Risk:
        break;
    }
    return m_notes[row].second.parts();
}

std::function<QByteArray()> SweepPanel::csvMaker() const
{
    if (!m_sweep || static_cast<Page>(m_page->currentIndex()) > Page::Pairs)
        return TablePanel::csvMaker();
    return [study = m_study, sweep = m_sweep] { return sweepCsv(study->cluster(), *sweep); };
}

} // namespace faultmap
