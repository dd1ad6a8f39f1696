#pragma once

#include "model/formats/registry.h"
#include "tests/support/files.h"

#include <QStringList>

namespace faultmap::test {

/// What the registry makes of one file, in forms that are easy to compare.
struct DiscoveredFile {
    QString format;
    Discovery found;

    /// The text takes the way of a real file, through decoding and recognition.
    explicit DiscoveredFile(const QByteArray& contents, const QString& name = "dump.txt",
                            const FileOptions& options = {})
    {
        const ScratchFolder folder;
        InputText input = readInputText(folder.write("file", contents)).value.value_or(InputText());
        input.path = name.toStdString();
        if (const Format* own = formatOf(input.text); own && own->discover) {
            format = QString::fromUtf8(own->key);
            found = own->discover(input, options);
        }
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
    QString errors() const { return said(Diagnostic::Level::Error); }
    QString warnings() const { return said(Diagnostic::Level::Warning); }

    /// For each GPU, `BUSID=NIC|NIC`, without what the file does not give.
    QString gpus(std::size_t host = 0) const
    {
        const HostInside& inside = found.insides.at(host);
        QStringList all;
        for (const InsideGpu& gpu : inside.gpus) {
            QStringList nics;
            for (const std::size_t index : gpu.nearestNics) {
                const InsideNic& nic = inside.nics.at(index);
                nics << QString::fromStdString(nic.name.empty() ? nic.pci : nic.name);
            }
            all << QString::fromStdString(gpu.pci) + (gpu.pci.empty() || nics.empty() ? "" : "=") + nics.join(u'|');
        }
        return all.join(u' ');
    }
};

} // namespace faultmap::test
