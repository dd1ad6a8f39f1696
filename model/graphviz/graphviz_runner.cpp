#include "model/graphviz/graphviz_runner.h"

#include <QCoreApplication>
#include <QProcess>
#include <QStandardPaths>

namespace faultmap {

Parsed<GraphvizOutput> runGraphviz(const QStringList& arguments, const QByteArray& dot, std::chrono::seconds patience)
{
    // Beside the program in a build folder, and apart from users' commands once installed.
    const QString here = QCoreApplication::applicationDirPath();
    const QString program =
        QStandardPaths::findExecutable("faultmap-graphviz", {here, here + "/" FAULTMAP_HELPERS_FROM_BIN});
    if (program.isEmpty())
        return Message("faultmap-graphviz is not beside the program");
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForStarted())
        return Message("faultmap-graphviz cannot be started: %1", process.errorString().toStdString());
    process.write(dot);
    process.closeWriteChannel();
    if (!process.waitForFinished(static_cast<int>(std::chrono::milliseconds(patience).count()))) {
        process.kill();
        process.waitForFinished();
        return Message("Graphviz did not finish in %1 s", patience.count());
    }
    return GraphvizOutput{process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0,
                          process.readAllStandardOutput(), process.readAllStandardError().trimmed()};
}

} // namespace faultmap
