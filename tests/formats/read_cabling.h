#pragma once

#include "model/formats/registry.h"
#include "tests/support/files.h"

#include <QStringList>

namespace faultmap::test {

inline QByteArray cablingSample(const QString& name)
{
    return contentsOf(dataFile("cabling/" + name));
}

/// What the registry makes of some text, in forms that are easy to compare.
struct ReadCabling {
    explicit ReadCabling(const QByteArray& text, const std::string& path = "gpu1.txt", const FileOptions& options = {})
    {
        if (const Format* taken = formatOf(text.toStdString()); taken && taken->discover) {
            format = QString::fromUtf8(taken->key);
            found = taken->discover({path, text.toStdString()}, options);
        }
    }

    /// `DEVICE:PORT DEVICE:PORT`, then any speed, then `aside` unless it carries traffic.
    QStringList cables() const
    {
        QStringList lines;
        for (const NamedCable& cable : found.namedCables)
            lines << QString::fromStdString(cable.a.device + ':' + cable.a.port + ' ' + cable.b.device + ':' +
                                            cable.b.port + (cable.speed ? ' ' + spell(*cable.speed) : "") +
                                            (cable.transit ? "" : " aside"));
        return lines;
    }

    QString devices(DeviceRole role) const
    {
        QStringList names;
        for (const NamedDevice& device : found.devices)
            if (device.role == role)
                names << QString::fromStdString(device.name);
        return names.join(u' ');
    }

    /// `LINE: MESSAGE` for each diagnostic of that level.
    QString said(Diagnostic::Level level) const
    {
        QStringList lines;
        for (const Diagnostic& one : found.diagnostics)
            if (one.level == level)
                lines << QString::fromStdString(std::to_string(one.where.line) + ": " + one.message.text());
        return lines.join(u'\n');
    }

    QString format;
    Discovery found;
};

} // namespace faultmap::test

#define FAULTMAP_VERIFY_SAID(read, level, words)                                                                       \
    QVERIFY2((read).said(Diagnostic::Level::level).contains(words), qPrintable((read).said(Diagnostic::Level::level)))
