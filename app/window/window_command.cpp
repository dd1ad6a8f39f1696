#include "app/window/window_command.h"

#include "app/commands/cluster_options.h"
#include "app/commands/fault_options.h"
#include "app/commands/health_options.h"
#include "app/window/dump_overlay.h"
#include "app/window/habits/outlined_style.h"
#include "app/window/habits/user_folders.h"
#include "app/window/language/language_menu.h"
#include "app/window/live_bar.h"
#include "app/window/live_start.h"
#include "app/window/main_window.h"
#include "widgets/diagrams/drawing/chinese_font.h"

#include <QApplication>
#include <QFileInfo>
#include <QFontDatabase>
#include <QIcon>

namespace faultmap {
namespace {

bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

bool givesFaults(const Invocation& invocation)
{
    const Options faults = faultOptions();
    return std::ranges::any_of(invocation.options, [&](const Invocation::GivenOption& given) {
        return std::ranges::any_of(faults, [&](const Option& fault) { return fault.name == given.name; });
    });
}

ExitCode runWindow(const Invocation& invocation)
{
    for (const QString& path : invocation.arguments)
        if (path != "-" && !QFileInfo::exists(path))
            return console::refuse(
                Message("there is no file or command named \"%1\"; see faultmap --help", path.toStdString()));
    if (!qobject_cast<QApplication*>(QCoreApplication::instance()))
        return console::refuse(
            Message("there is no display to open the window on; `faultmap export` and `faultmap impact` need none"));
    const auto import = importOptionsFrom(invocation);
    if (!import)
        return console::refuse(import.error());
    const Parsed<LiveStart> live = liveStartFrom(invocation);
    if (!live)
        return console::refuse(live.error());
    const std::optional<Thresholds> thresholds = openThresholds(invocation);
    if (!thresholds)
        return ExitCode::BadInput;

    const std::optional<Message> noFont = fallBackOnEnglish();
    MainWindow window;
    window.keepHabitsIn(UserFolders::standard());
    Document& document = window.document();
    // Faults can be read only once the cluster is. A misspelt one must not leave a healthy-looking window behind.
    QObject::connect(
        &document, &Document::diagnosed, &window,
        [&](const std::vector<Diagnostic>& diagnostics) {
            console::report(diagnostics);
            if (!document.files().study)
                return;
            if (const auto faults = faultsFrom(invocation, document.files().study->cluster()))
                window.workbench().history().replaceAll(*faults, MainWindow::tr("the faults of the command line"));
            else
                QApplication::exit(static_cast<int>(console::refuse(faults.error())));
        },
        Qt::SingleShotConnection);
    document.setSettings({*import, readingOptionsFrom(invocation), *thresholds, assumesJob(invocation)});
    QStringList paths = invocation.arguments;
    if (paths.isEmpty() && givesFaults(invocation))
        paths.append(":/samples/atlas.yaml");
    const QStringList dumps = takeDumpsOverClusterFile(paths);
    if (!paths.isEmpty())
        document.open(paths);
    if (!dumps.isEmpty())
        document.layOver(dumps);
    window.live().feed().setSettings(live->settings);
    if (live->source)
        window.live().feed().start(*live->source, live->interval);
    window.show();
    if (noFont)
        warnOfMissingFont(*noFont, window);
    return static_cast<ExitCode>(QApplication::exec());
}

} // namespace

void styleApplication()
{
    QApplication::setWindowIcon(QIcon(":/faultmap.svg"));
    QApplication::setDesktopFileName("faultmap");
    QApplication::setStyle(new OutlinedStyle);
    // Without this, a window with a style sheet does not pass its palette on to its children.
    QApplication::setAttribute(Qt::AA_UseStyleSheetPropagationInWidgetStyles);
    if (QFontDatabase::hasFamily("Inter")) {
        QFont font(QStringList("Inter") + chineseFamilies());
        font.setPointSizeF(std::max(9.5, QApplication::font().pointSizeF() * 0.95));
        QApplication::setFont(font);
    }
}

std::unique_ptr<QCoreApplication> makeApplication(Runtime runtime, int& argc, char** argv)
{
    if (runtime == Runtime::Core || (runtime == Runtime::Window && !hasDisplay()))
        return std::make_unique<QCoreApplication>(argc, argv);
    if (runtime == Runtime::Offscreen)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    // Qt Charts needs widgets even where there is no window.
    auto application = std::make_unique<QApplication>(argc, argv);
    if (runtime == Runtime::Window)
        styleApplication();
    return application;
}

Command windowCommand()
{
    return {
        .summary = CommandLine::tr("Open the window, with a choice of samples if no cluster is given."),
        .arguments = {{"CLUSTER", clusterArgument().help, Argument::Count::AtMostOne},
                      {"FILE", CommandLine::tr("Counters, or a fresh dump of the fabric, to lay over it."),
                       Argument::Count::Any}},
        .options = faultOptions() + clusterOptions() + readingOptions() + windowLiveOptions(),
        .examples = {"faultmap samples/atlas.yaml --fail leaf3-0",
                     "faultmap samples/atlas.yaml samples/atlas-snapshot.prom"},
        .runtime = Runtime::Window,
        .run = runWindow,
    };
}

} // namespace faultmap
