#include "tests/window/monkey/invariants.h"

#include "model/formats/comparing.h"
#include "model/health/diagnosis/diagnosis.h"
#include "model/review/rules/rules.h"
#include "model/wording/health_story.h"
#include "widgets/canvas/canvas.h"
#include "widgets/panels/impact_panel.h"

#include <QAction>
#include <QDockWidget>
#include <QFileInfo>
#include <QPlainTextEdit>
#include <QTest>

namespace faultmap::test {
namespace {

/// With errors in the source, the last good cluster stays on show.
std::shared_ptr<const Study> freshStudyOf(const Document& document)
{
    const OpenFiles& files = document.files();
    if (!document.isSourceCurrent() || files.isPast || files.imported)
        return files.study;
    const auto fresh = withSource({.path = files.path}, std::make_shared<const std::string>(document.source()),
                                  {.assumeJob = files.assumesJob()});
    return fresh.value ? fresh.value->study : nullptr;
}

/// Takes only the user's choices from the scene on show.
Scene freshSceneOf(MainWindow& window, const std::shared_ptr<const Study>& study)
{
    const OpenFiles& files = window.document().files();
    Scene scene = window.workbench().frame().scene;
    scene.study = study;
    scene.assessment.reset();
    Faults faults = window.workbench().history().faults();
    if (files.readings) {
        scene.assessment =
            std::make_shared<const Assessment>(assess(scene.cluster(), *files.readings, defaultThresholds()));
        std::ranges::copy(diagnose(scene.cluster(), *files.readings, *scene.assessment).observedFaults(),
                          std::back_inserter(faults));
    }
    if (files.cabling)
        std::ranges::copy(observedFaults(*files.cabling), std::back_inserter(faults));
    scene.impact = std::make_shared<const Impact>(study->engine().evaluate(faults));
    return scene;
}

std::vector<Look> looksIn(const Drawing& drawing)
{
    std::vector<Look> found;
    for (const Patch& patch : drawing.patches)
        std::ranges::transform(patch.boxes, std::back_inserter(found), &Box::look);
    return found;
}

void verifySource(MainWindow& window)
{
    const Document& document = window.document();
    QVERIFY(document.sourceState() != SourceState::Reading);
    QVERIFY(window.windowTitle().contains(QFileInfo(document.files().path).fileName()));
    QCOMPARE(window.isWindowModified() || window.windowTitle().contains("* "), document.isModified());
    if (const auto* pane = window.findChild<QPlainTextEdit*>("sourceText"); pane->isVisible())
        QCOMPARE(pane->toPlainText(), QString::fromStdString(document.source()));
}

void verifyPicture(MainWindow& window, const Scene& fresh)
{
    const Workbench& workbench = window.workbench();
    QVERIFY(workbench.isCurrent());
    QVERIFY(workbench.frame().scene.impact->faults == fresh.impact->faults);
    QVERIFY(!fresh.sweep || fresh.sweep->options.inForce == fresh.impact->faults);
    QVERIFY(looksIn(window.findChild<Canvas*>("canvas")->drawing()) == looksIn(drawView(workbench.view(), fresh)));
}

void verifyWords(MainWindow& window, const Scene& fresh)
{
    ImpactStory story = tellImpact(fresh.cluster(), *fresh.impact);
    story.headline = fresh.headline();
    const QString expected = asText(fresh.cluster(), story);
    const QString shown = window.findChild<ImpactPanel*>()->asPlainText();
    QCOMPARE(shown.left(expected.size()), expected);
    QVERIFY2(fresh.assessment ? shown.contains(healthHeadline(*fresh.assessment)) : shown == expected,
             qPrintable(shown));

    const RuleCheck rules = checkRules(fresh.cluster());
    const std::size_t broken = rules.count(RuleSeverity::Error) + rules.count(RuleSeverity::Warning);
    QCOMPARE(window.findChild<QDockWidget*>("rulesDock")->toggleViewAction()->text().remove(','),
             broken == 0 ? QString("Rules") : QString("Rules (%1)").arg(broken));
}

} // namespace

void verifyAgainstFreshWork(MainWindow& window)
{
    verifySource(window);
    const std::shared_ptr<const Study> study = freshStudyOf(window.document());
    QVERIFY(study);
    const Scene fresh = freshSceneOf(window, study);
    verifyPicture(window, fresh);
    verifyWords(window, fresh);
}

} // namespace faultmap::test
