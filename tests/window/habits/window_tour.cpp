#include "tests/window/habits/window_tour.h"

#include "widgets/panels/triage_panel.h"

#include <QApplication>
#include <QDialog>
#include <QMenu>
#include <QTabWidget>
#include <QTest>
#include <QTreeView>

namespace faultmap::test {
namespace {

QDialog* topmostDialogOf(const QWidget& window)
{
    const QList<QDialog*> dialogs = window.findChildren<QDialog*>();
    const auto last = std::find_if(dialogs.rbegin(), dialogs.rend(), std::mem_fn(&QWidget::isVisible));
    return last == dialogs.rend() ? nullptr : *last;
}

void clickFirstRowOf(const QWidget& window, const char* panel)
{
    const auto* table = window.findChild<QWidget*>(panel)->findChild<QTreeView*>();
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(table->model()->index(0, 0)).center());
}

} // namespace

QAction& menuAction(const QMainWindow& window, const QString& text)
{
    for (const QMenu* menu : window.findChildren<QMenu*>())
        for (QAction* action : menu->actions())
            if (action->text().remove('&').section(" (", 0, 0) == text)
                return *action;
    qFatal("No menu has \"%s\".", qPrintable(text));
}

WindowTour::WindowTour(Visit visit) : WindowDriver(laptop), m_visit(std::move(visit)) {}

void WindowTour::run()
{
    stopAt("welcome");
    stopAtMenuDialog("New Cluster…");
    stopAtMenuDialog("Keys");
    visitImport();
    drop({m_folder.write("atlas.yaml", contentsOf(projectFile("samples/atlas.yaml")))});
    click("leaf3-0");
    stopAt("impact");
    showPanel("Inspector");
    stopAt("inspector");
    stopAtMenuDialog("Add a Fault…");
    stopAtMenuDialog("Compare Two…");
    stopAtMenuDialog("Poll a Server…");
    choose("Restore All");
    visitIncident();
    visitDesign();
}

void WindowTour::visitImport()
{
    stopAtDialog("import", [this] { drop({projectFile("samples/dumps")}); });
    stopAtDialog(
        "import of a sheet", [this] { drop({m_folder.write("odd.csv", "hier,buchse,dort,stecker\nh1,1,s1,1\n")}); },
        [this] { stopAtDialog("columns", [this] { clickButton("Choose Co"); }); });
}

void WindowTour::visitIncident()
{
    drop({projectFile("samples/incidents/two-faults")});
    choose("Findings");
    clickFirstRowOf(window(), "findings");
    showPanel("Triage");
    stopAt("findings");
    choose("Charts");
    stopAt("charts");
    emit window().findChild<TriagePanel*>()->placeChosen({m_folder.path("atlas.yaml").toStdString(), 12});
    stopAt("evidence");
    choose("Save a Snapshot");
    choose("History");
    stopAt("history");
    stopAtDialog("prune", [this] { clickButton("Prune"); });
    choose("Close Counters");
    choose("Problems");
    stopAt("problems");
    choose("Cabling");
    stopAt("cabling");
}

void WindowTour::visitDesign()
{
    choose("Sweep Every Failure");
    stopAt("sweep");
    choose("Rules");
    clickFirstRowOf(window(), "rules");
    stopAt("rules");
    stopAtDialog("waiver", [this] { clickButton("Waive"); });
    choose("Drills");
    visitPages("drills", window(), *window().findChild<QWidget*>("drills"));
    stopAtDialog("drill target", [this] { clickButton("Target"); });
    stopAtDialog("drill result", [this] { clickButton("Record a Result"); });
    choose("Drills");
    stopAtMenuDialog("Suggest a Safer Placement…");

    choose("Workloads");
    stopAt("workloads");
    for (const char* form : {"Add Job…", "Add Service…", "Add Tenant…"}) {
        choose(form);
        stopAt(form);
        clickButton("Cancel");
    }
    choose("Source");
    Document& document = window().document();
    document.edit(QByteArray::fromStdString(document.source()).replace("400G", "200G").toStdString(), "slower");
    stopAt("source");
    stopAtMenuDialog("Compare Designs…");
}

void WindowTour::choose(const QString& action)
{
    menuAction(window(), action).trigger();
    settle();
}

void WindowTour::stopAt(const QString& stop)
{
    settle();
    m_visit(stop, window());
}

void WindowTour::visitPages(const QString& stop, QWidget& top, QWidget& holder)
{
    auto* pages = holder.findChild<QTabWidget*>();
    for (int page = 0; page < (pages ? pages->count() : 1); ++page) {
        if (pages)
            pages->setCurrentIndex(page);
        settle();
        m_visit(pages ? stop + ' ' + QString::number(page + 1) : stop, top);
    }
    if (pages)
        pages->setCurrentIndex(0);
}

void WindowTour::stopAtDialog(const QString& stop, const std::function<void()>& open,
                              const std::function<void()>& within)
{
    // From a timer, since opening some dialogs returns only when they close.
    bool wasSeen = false;
    QTimer looking;
    QObject::connect(&looking, &QTimer::timeout, &looking, [&, before = topmostDialogOf(window())] {
        QDialog* dialog = topmostDialogOf(window());
        if (dialog == before)
            return;
        looking.stop();
        visitPages(stop, *dialog, *dialog);
        if (within)
            within();
        dialog->reject();
        wasSeen = true;
    });
    looking.start(1);
    open();
    if (!QTest::qWaitFor([&] { return wasSeen; }, 60'000))
        qFatal("The dialog \"%s\" did not open.", qPrintable(stop));
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void WindowTour::stopAtMenuDialog(const QString& action)
{
    stopAtDialog(action, [&] { choose(action); });
}

} // namespace faultmap::test
