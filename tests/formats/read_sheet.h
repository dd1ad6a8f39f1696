#pragma once

#include "model/formats/registry.h"

#include <QStringList>

namespace faultmap::test {

/// What the registry makes of a text, in forms that are easy to compare.
struct ReadSheet {
    explicit ReadSheet(const std::string& text, const FileOptions& options = {})
    {
        const Format* format = options.columns.empty() ? formatOf(text) : &allFormats().back();
        if (format && format->discover) {
            key = QString::fromStdString(std::string(format->key));
            found = format->discover({"sheet.csv", text}, options);
        }
    }

    /// `DEVICE:PORT DEVICE:PORT [SPEED] [aside]`, joined by `; `.
    QString cables() const
    {
        QStringList all;
        for (const NamedCable& cable : found.namedCables)
            all << QString::fromStdString(cable.a.device + ':' + cable.a.port + ' ' + cable.b.device + ':' +
                                          cable.b.port + (cable.speed ? ' ' + spell(*cable.speed) : "") +
                                          (cable.transit ? "" : " aside"));
        return all.join("; ");
    }

    /// `NAME@RACK[+FEED...]`, joined by spaces.
    QString devices() const
    {
        QStringList all;
        for (const NamedDevice& device : found.devices) {
            all << QString::fromStdString(device.name + '@' + device.rack);
            for (const std::string& feed : device.feeds)
                all.back() += QString::fromStdString('+' + feed);
        }
        return all.join(u' ');
    }

    /// Whether a diagnostic of that level and line holds these words.
    bool said(Diagnostic::Level level, int line, std::string_view words) const
    {
        return std::ranges::any_of(found.diagnostics, [&](const Diagnostic& one) {
            return one.level == level && one.where.line == line && one.message.text().find(words) != std::string::npos;
        });
    }

    QString key;
    Discovery found;
};

} // namespace faultmap::test
