#include "tests/commands/run_program.h"

#include "tests/support/files.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>

namespace faultmap::test {

QJsonObject Finished::json() const
{
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

Finished runFaultmap(const QStringList& arguments, const QByteArray& standardInput)
{
    constexpr int patienceMs = 120'000;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(variable);

    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(QCoreApplication::applicationDirPath() + "/faultmap", arguments);
    process.write(standardInput);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(patienceMs) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

QString caseCluster(const QString& name)
{
    return dataFile("cases/clusters/" + name + ".yaml");
}

} // namespace faultmap::test
