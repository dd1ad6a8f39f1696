#include "model/formats/cabling/lldp.h"
#include "model/formats/registry.h"

#include <QHash>
#include <QRegularExpression>

namespace faultmap {
namespace {

bool isLldpIdKey(const QString& key)
{
    return key == u"mac" || key == u"ifname" || key == u"local" || key == u"ip" || key == u"ifalias";
}

void setLldpChassisKey(LldpChassis& chassis, const QString& key, const std::string& value)
{
    if (key == u"name")
        chassis.name = value;
    else if (key == u"descr")
        chassis.description = value;
    else if (isLldpIdKey(key))
        chassis.id = value;
    else if (key == u"Bridge.enabled" || key == u"Router.enabled")
        chassis.forwards = chassis.forwards || value == "on";
}

void setLldpPortKey(LldpNeighbour& neighbour, const QString& key, const std::string& value)
{
    if (key == u"descr")
        neighbour.portDescription = value;
    else if (key == u"auto-negotiation.current")
        neighbour.medium = value;
    else if (isLldpIdKey(key))
        neighbour.portId = value;
}

/// What lldpctl prints without -f.
const QRegularExpression& lldpPlainInterface()
{
    static const QRegularExpression pattern(QStringLiteral(R"(, via: (?:LLDP|CDP)\w*, RID: )"));
    return pattern;
}

std::optional<LldpView> parseLldpKeyValues(const LldpCapture& capture, Discovery& found)
{
    // An interface's name may hold dots, so it ends where a known key begins.
    static const QRegularExpression pair(
        QStringLiteral(R"(^(?:lldp\.([^=\s]+?)|local-chassis)\.(via|chassis|port)(?:\.([^=]+))?=(.*))"));
    LldpView view;
    QHash<QString, std::size_t> latest;
    int number = 0;
    for (const QString& line : QString::fromStdString(capture.text).split(u'\n')) {
        const int lineInFile = capture.lineInFile(++number);
        const QRegularExpressionMatch match = pair.match(line.trimmed());
        if (!match.hasMatch() && line.contains(lldpPlainInterface())) {
            found.report(Diagnostic::Level::Error,
                         Message("this is lldpctl's plain output; run \"lldpctl -f json\" instead"), lineInFile);
            return std::nullopt;
        }
        if (!match.hasMatch())
            continue;
        const QString interface = match.captured(1);
        const QString section = match.captured(2);
        const std::string value = match.captured(4).trimmed().toStdString();
        if (interface.isEmpty()) {
            setLldpChassisKey(view.own, match.captured(3), value);
            continue;
        }
        // The neighbours of one interface stand together.
        if (section == u"via" && latest.contains(interface) && latest[interface] + 1 < view.neighbours.size()) {
            found.report(Diagnostic::Level::Error, secondLldpList(), lineInFile);
            return std::nullopt;
        }
        if (section == u"via" || !latest.contains(interface)) {
            latest[interface] = view.neighbours.size();
            view.neighbours.push_back({.localPort = interface.toStdString(), .line = lineInFile});
        }
        LldpNeighbour& neighbour = view.neighbours[latest[interface]];
        if (section == u"chassis")
            setLldpChassisKey(neighbour.chassis, match.captured(3), value);
        else if (section == u"port")
            setLldpPortKey(neighbour, match.captured(3), value);
    }
    for (const LldpNeighbour& neighbour : view.neighbours)
        if (neighbour.portId.empty())
            found.report(
                Diagnostic::Level::Warning,
                Message("the neighbour on %1 has no port; the file may have been cut short", neighbour.localPort),
                neighbour.line);
    return view.neighbours.empty() ? std::nullopt : std::optional(std::move(view));
}

bool looksLikeLldpKeyValues(std::string_view text)
{
    static const QRegularExpression key(QStringLiteral(R"(^\h*(?:\S+: )?lldp\.[^=\s]+\.(?:via|chassis\.\w+)=)"),
                                        QRegularExpression::MultilineOption);
    constexpr std::size_t searched = 1 << 16;
    const QString start = QString::fromUtf8(text.substr(0, searched));
    return start.contains(key) || start.contains(lldpPlainInterface());
}

} // namespace

Format lldpKeyValueFormat()
{
    return {.key = "lldp-keyvalue",
            .description = Message("LLDP neighbours (lldpctl's keys and values)"),
            .recognises = looksLikeLldpKeyValues,
            .discover = [](const InputText& input, const FileOptions& options) {
                return discoverLldp(input, options, parseLldpKeyValues);
            }};
}

} // namespace faultmap
