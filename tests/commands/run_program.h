#pragma once

#include <QJsonObject>
#include <QStringList>

namespace faultmap::test {

struct Finished {
    int exitCode = -1; ///< Also if it crashed, hung or did not start.
    QString out;
    QString err;

    /// Standard output as JSON; empty if it is none.
    QJsonObject json() const;
};

/// Runs the built program, without a display.
Finished runFaultmap(const QStringList& arguments, const QByteArray& standardInput = {});

/// The path of one of the worked cases' clusters, such as "atlas".
QString caseCluster(const QString& name);

} // namespace faultmap::test
