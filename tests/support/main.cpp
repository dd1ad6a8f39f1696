#include "tests/support/registry.h"

#include <QStandardPaths>
#include <QTest>

#if defined(QT_WIDGETS_LIB)
#include <QApplication>
using TestApplication = QApplication;
#else
#include <QCoreApplication>
#include <QTemporaryDir>
using TestApplication = QCoreApplication;
#endif

int main(int argc, char** argv)
{
    // Tests neither need a display nor disturb the user's, unless asked to.
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("FAULTMAP_TEST_PLATFORM", "offscreen").toUtf8());
    // Nor does the developer's language matter, to them or to the programs that they start.
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    QStandardPaths::setTestModeEnabled(true);
    // Qt's test mode does not reach the programs that tests start.
    const QTemporaryDir userFolders;
    qputenv("XDG_CONFIG_HOME", userFolders.filePath("config").toUtf8());
    qputenv("XDG_DATA_HOME", userFolders.filePath("data").toUtf8());
    const TestApplication application(argc, argv);

    const auto& tests = faultmap::test::registeredTests();
    QStringList arguments = TestApplication::arguments();
    if (arguments.size() > 1 && !arguments[1].startsWith('-')) {
        const auto chosen = tests.find(arguments.takeAt(1));
        if (chosen == tests.end()) {
            qCritical("No such test file in this program.");
            return 2;
        }
        return QTest::qExec(chosen->second().get(), arguments);
    }
    int failures = 0;
    for (const auto& [name, make] : tests)
        failures += QTest::qExec(make().get(), arguments);
    return failures == 0 ? 0 : 1;
}
