#include "widgets/panels/charts_panel.h"

#include "model/cluster/algorithms.h"
#include "widgets/canvas/appearance.h"
#include "widgets/canvas/latest_task.h"
#include "widgets/charts/reading_charts.h"
#include "widgets/panels/chart_pages.h"
#include "widgets/panels/linked_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>
#include <QTabBar>

namespace faultmap {

class ChartsPanel::Pages {
public:
    explicit Pages(ChartsPanel& panel) : m_panel(panel), m_task([this](const ChartPage& page) { show(page); })
    {
        m_tabs->setObjectName("chartKind");
        m_tabs->setDocumentMode(true);
        m_tabs->setExpanding(false);
        m_tabs->setDrawBase(false);
        for (const QString& title : {ChartsPanel::tr("History"), ChartsPanel::tr("Ranks"), ChartsPanel::tr("Steps")})
            m_tabs->addTab(title);
        m_jobs->setObjectName("chartJob");
        m_jobs->setAccessibleName(ChartsPanel::tr("Job"));
        m_series->setObjectName("chartSeries");
        m_series->setAccessibleName(ChartsPanel::tr("Metric"));
        m_caption->setObjectName("chartCaption");

        auto* choices = new QHBoxLayout;
        choices->addWidget(m_tabs);
        for (QComboBox* box : {m_jobs, m_series}) {
            box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
            box->setMinimumWidth(80);
            choices->addWidget(box);
        }
        choices->addStretch();
        m_column->setContentsMargins(8, 4, 8, 8);
        m_column->addLayout(choices);
        m_column->addWidget(m_caption);
        m_column->addWidget(m_chart, 1);
        m_jobs->hide();
        m_series->hide();

        QObject::connect(m_caption, &LinkedText::partsChosen, &panel, &ChartsPanel::partsChosen);
        QObject::connect(m_tabs, &QTabBar::currentChanged, &panel, [this](int index) {
            m_choice.kind = static_cast<ChartKind>(index);
            outdate();
        });
        QObject::connect(m_jobs, &QComboBox::activated, &panel, [this](int index) {
            m_choice.job = m_jobs->itemText(index);
            outdate();
        });
        QObject::connect(m_series, &QComboBox::activated, &panel, [this](int index) {
            if (index < std::ssize(m_metrics))
                m_choice.metric = m_metrics[index];
            else
                m_choice.counter = m_series->itemText(index);
            outdate();
        });
    }

    void setData(std::shared_ptr<const Study> study, std::shared_ptr<const Readings> readings)
    {
        if (study == m_study && readings == m_readings)
            return;
        // The links and bars on show hold the ids of the old cluster.
        if (study != m_study)
            show({});
        m_study = std::move(study);
        m_readings = std::move(readings);
        m_source = std::make_shared<ChartSource>(m_study, m_readings);
        outdate();
    }

    void setPart(Part part)
    {
        if (std::exchange(m_choice.part, part) == part)
            return;
        m_choice.job.clear();
        outdate();
    }

    void outdate()
    {
        m_outdated = true;
        m_task.cancel();
        catchUp();
    }

    void catchUp()
    {
        if (m_panel.isVisible() && std::exchange(m_outdated, false))
            m_task.request([source = m_source, choice = m_choice](const auto&) { return source->page(choice); });
    }

private:
    static void offer(QComboBox& box, const ChartOptions& options)
    {
        // Live readings must not disturb a list that the user has open.
        QStringList present;
        for (int i = 0; i < box.count(); ++i)
            present << box.itemText(i);
        if (present != options.names) {
            box.clear();
            box.addItems(options.names);
        }
        if (box.currentIndex() != options.current)
            box.setCurrentIndex(options.current);
        box.setVisible(!options.names.isEmpty());
    }

    void show(const ChartPage& page)
    {
        const Theme theme = desktopTheme();
        ChartsPanel* const panel = &m_panel;
        const auto choose = [panel](Part gpu) { emit panel->partsChosen({gpu}); };
        QWidget* chart = std::visit(Overloaded{[](std::monostate) { return new QWidget; },
                                               [&](const HistoryPlot& plot) { return makeHistoryChart(plot, theme); },
                                               [&](const RankPlot& plot) { return makeRankChart(plot, theme, choose); },
                                               [&](const StepPlot& plot) { return makeStepChart(plot, theme); }},
                                    page.plot);
        // The old one may be in the middle of the click that led here.
        m_column->removeWidget(m_chart);
        m_chart->hide();
        m_chart->setObjectName(QString());
        std::exchange(m_chart, chart)->deleteLater();
        m_chart->setObjectName("chart");
        m_column->addWidget(m_chart, 1);

        m_metrics = page.metrics;
        offer(*m_jobs, page.jobs);
        offer(*m_series, page.series);
        Markup caption;
        if (!page.caption.empty())
            caption.sentence(page.caption);
        m_caption->setMarkup(std::move(caption));
    }

    ChartsPanel& m_panel;
    QVBoxLayout* m_column = new QVBoxLayout(&m_panel);
    QTabBar* m_tabs = new QTabBar;
    QComboBox* m_jobs = new QComboBox;
    QComboBox* m_series = new QComboBox;
    LinkedText* m_caption = new LinkedText;
    QWidget* m_chart = new QWidget;

    std::shared_ptr<const Study> m_study;
    std::shared_ptr<const Readings> m_readings;
    std::shared_ptr<ChartSource> m_source = std::make_shared<ChartSource>(nullptr, nullptr);
    ChartChoice m_choice;
    std::vector<Metric> m_metrics;
    bool m_outdated = true;
    LatestTask<ChartPage> m_task;
};

ChartsPanel::ChartsPanel(QWidget* parent) : QWidget(parent)
{
    // Not in the list above: making the pages may already send events here.
    m_pages = std::make_unique<Pages>(*this);
}

ChartsPanel::~ChartsPanel() = default;

void ChartsPanel::setData(std::shared_ptr<const Study> study, std::shared_ptr<const Readings> readings)
{
    m_pages->setData(std::move(study), std::move(readings));
}

void ChartsPanel::setPart(Part part)
{
    m_pages->setPart(part);
}

void ChartsPanel::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    m_pages->catchUp();
}

void ChartsPanel::changeEvent(QEvent* event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && m_pages)
        m_pages->outdate();
}

} // namespace faultmap
