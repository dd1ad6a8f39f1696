#include "widgets/dialogs/compare_dialog.h"

#include "widgets/canvas/appearance.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/latest_task.h"
#include "widgets/charts/chart_recorder.h"
#include "widgets/panels/impact_panel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSplitter>

namespace faultmap {
namespace {

class ComparedSide : public QWidget {
public:
    ComparedSide(Scene scene, const std::vector<Scenario>& scenarios, std::size_t first, QComboBox* views)
        : m_scene(std::move(scene)), m_scenarios(scenarios), m_views(views),
          m_task([this](Result result) { present(std::move(result)); })
    {
        m_choice->setAccessibleName(CompareDialog::tr("Scenario"));
        for (const Scenario& scenario : scenarios)
            m_choice->addItem(QString::fromStdString(scenario.name));
        m_choice->setCurrentIndex(static_cast<int>(first));
        auto* splitter = new QSplitter(Qt::Vertical);
        splitter->addWidget(m_canvas);
        splitter->addWidget(m_impact);
        splitter->setSizes({500, 450});
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_choice);
        layout->addWidget(m_faults);
        layout->addWidget(splitter, 1);
        for (QComboBox* box : {m_choice, views})
            connect(box, &QComboBox::currentIndexChanged, this, [this] { evaluate(); });
        connect(m_impact, &ImpactPanel::partsChosen, this, [this](const std::vector<Part>& parts) {
            m_canvas->setSelected(
                [parts](Part part) { return std::find(parts.begin(), parts.end(), part) != parts.end(); });
            m_canvas->reveal(parts.front());
        });
        evaluate();
    }

private:
    struct Result {
        Scene scene;
        std::shared_ptr<const ImpactStory> story;
        Drawing drawing;
    };

    void evaluate()
    {
        Faults faults = m_scenarios[m_choice->currentIndex()].faults;
        std::copy_if(m_scene.impact->faults.begin(), m_scene.impact->faults.end(), std::back_inserter(faults),
                     [](const Fault& fault) { return fault.origin == FaultOrigin::Observed; });
        m_task.request([scene = m_scene, faults, view = allViews[m_views->currentIndex()]](const auto&) mutable {
            scene.impact = std::make_shared<const Impact>(scene.study->engine().evaluate(faults));
            return Result{scene, std::make_shared<const ImpactStory>(tellImpact(scene.cluster(), *scene.impact)),
                          drawView(view, scene)};
        });
    }

    void present(Result result)
    {
        recordCharts(result.drawing, desktopTheme());
        m_canvas->setDrawing(std::make_shared<const Drawing>(std::move(result.drawing)), false);
        m_faults->setMarkup(Markup().plain(result.story->faults.empty()
                                               ? CompareDialog::tr("No faults")
                                               : Sentence::listing(result.story->faults).plain()));
        m_impact->setImpact(result.scene, result.story);
    }

    Scene m_scene;
    std::vector<Scenario> m_scenarios;
    QComboBox* m_views;
    QComboBox* m_choice = new QComboBox;
    LinkedText* m_faults = new LinkedText;
    Canvas* m_canvas = new Canvas;
    ImpactPanel* m_impact = new ImpactPanel;
    LatestTask<Result> m_task;
};

} // namespace

CompareDialog::CompareDialog(const Scene& scene, View view, const std::vector<Scenario>& scenarios, QWidget* parent)
    : QDialog(parent)
{
    setObjectName("comparison");
    setWindowTitle(tr("Compare Scenarios"));
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_WindowPropagation);
    resize(parent->size() * 0.96);
    auto* views = new QComboBox;
    views->setAccessibleName(tr("View"));
    for (const View each : allViews)
        views->addItem(titleOf(each));
    views->setCurrentIndex(static_cast<int>(view));

    Scene unselected = scene;
    unselected.selection = {};
    auto* sides = new QHBoxLayout;
    sides->setSpacing(14);
    for (const std::size_t first : {std::size_t{0}, std::min<std::size_t>(1, scenarios.size() - 1)})
        sides->addWidget(new ComparedSide(unselected, scenarios, first, views), 1);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(views, 0, Qt::AlignHCenter);
    layout->addLayout(sides, 1);
}

} // namespace faultmap
