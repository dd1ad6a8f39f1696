// Remakes the manual's pictures by working the real window. Usage: faultmap-screenshots FOLDER

#include "app/window/window_command.h"
#include "tests/support/files.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QDir>

using namespace faultmap;

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    styleApplication();
    const QDir folder(QApplication::arguments().value(1, "."));
    folder.mkpath(".");

    test::WindowDriver user({1440, 800});
    bool saved = true;
    const auto shoot = [&](const QString& name) {
        saved = user.window().grab().save(folder.filePath(name + ".png")) && saved;
    };
    user.drop({test::projectFile("samples/atlas.yaml")});
    user.click("spine1");
    user.click("leaf3-0");
    shoot("window");
    user.press(Qt::Key_4, Qt::ControlModifier);
    shoot("rails");
    user.press(Qt::Key_Escape);
    user.window().workbench().select({});
    user.press(Qt::Key_2, Qt::ControlModifier);
    user.drop({test::projectFile("samples/incidents/two-faults")});
    shoot("counters");

    user.drop({test::projectFile("samples/superpod-1024.yaml")});
    user.press(Qt::Key_1, Qt::ControlModifier);
    user.press(Qt::Key_R, Qt::ControlModifier);
    shoot("sweep");
    return saved ? 0 : 1;
}
