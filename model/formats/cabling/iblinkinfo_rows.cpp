#include "model/formats/cabling/iblinkinfo_rows.h"

#include <QRegularExpression>

#include <array>
#include <cmath>
#include <set>

namespace faultmap {
namespace {

Guid linkInfoGuid(const QString& digits)
{
    return digits.toULongLong(nullptr, 16);
}

std::optional<LinkInfoEnd> parseLinkInfoHeading(const QString& line)
{
    static const QRegularExpression heading(
        QStringLiteral(R"(^(?:Switch:?\s*0x([[:xdigit:]]{1,16})|(CA|Router|RT):)(.*):$)"));
    const QRegularExpressionMatch match = heading.match(line);
    if (!match.hasMatch())
        return std::nullopt;
    const QString word = match.captured(2);
    return LinkInfoEnd{.kind = word.isEmpty()  ? IbNodeKind::Switch
                               : word == u"CA" ? IbNodeKind::Adapter
                                               : IbNodeKind::Router,
                       .node = linkInfoGuid(match.captured(1)),
                       .description = match.captured(3).trimmed().toStdString()};
}

/// `owner` is what the heading above says; an adapter's first row gives it its GUID.
std::optional<LinkInfoRow> parseLinkInfoRow(const QString& line, std::optional<LinkInfoEnd>& owner)
{
    static const QRegularExpression pattern(QStringLiteral(
        R"re(^(?:0x([[:xdigit:]]{1,16}+)\s*(?:"(.*?)"\s*)?)?(\d{1,5})\s+([\w/]*\d)\s*\[[^\]]*\]\s*==\((.*?)\)==>\s*)re"
        R"re((?:0x([[:xdigit:]]{1,16})\s+)?(?:(\d{1,5})\s+([\w/]*\d)\s*)?\[[^\]]*\]\s*"(.*)"([^"]*)$)re"));
    enum Field : std::uint8_t {
        OwnGuid = 1,
        OwnName,
        OwnLid,
        OwnPort,
        State,
        PeerGuid,
        PeerLid,
        PeerPort,
        PeerName,
        Hint
    };
    // A port that is able to run 12X says so on every ordinary 4X link.
    static const QRegularExpression hint(QStringLiteral(R"(Could be (?!12X))"));
    const QRegularExpressionMatch match = pattern.match(line);
    const bool selfContained = match.capturedStart(OwnName) >= 0;
    if (!match.hasMatch() || (!selfContained && !owner))
        return std::nullopt;

    const Guid guid = linkInfoGuid(match.captured(OwnGuid));
    LinkInfoRow row;
    if (selfContained) {
        row.own = {.node = guid, .description = match.captured(OwnName).trimmed().toStdString()};
    } else if ((owner->kind == IbNodeKind::Switch) == (guid == 0)) {
        owner->node = owner->node != 0 ? owner->node : guid;
        row.own = *owner;
    } else {
        return std::nullopt;
    }
    row.own.portGuid = guid;
    row.own.lid = match.captured(OwnLid).toInt();
    row.own.port = match.captured(OwnPort).toStdString();

    const QString state = match.captured(State);
    const Guid peer = linkInfoGuid(match.captured(PeerGuid));
    row.peer = {.node = peer,
                .portGuid = peer,
                .lid = match.captured(PeerLid).toInt(),
                .port = match.captured(PeerPort).toStdString(),
                .description = match.captured(PeerName).trimmed().toStdString()};
    row.up = !state.contains(u"Down") && !row.peer.port.empty();
    row.active = state.contains(u"Active");
    row.speed = linkInfoSpeed(state);
    row.couldBeFaster = row.up && match.captured(Hint).contains(hint);
    // A link that is up, to a device that did not answer, is not a port that is down.
    if (!row.up && !state.contains(u"Down"))
        return std::nullopt;
    return row;
}

} // namespace

std::optional<Speed> linkInfoSpeed(const QString& state)
{
    static const QRegularExpression rate(QStringLiteral(R"((\d\d?)X\s+([\d.]+)\s*Gbps)"));
    constexpr std::array<std::pair<double, double>, 8> printedAndNominal{
        {{2.5, 2.5}, {5, 5}, {10, 10}, {14.0625, 14}, {25.78125, 25}, {53.125, 50}, {106.25, 100}, {212.5, 200}}};
    constexpr double rounding = 0.07;
    const QRegularExpressionMatch match = rate.match(state);
    const int lanes = match.captured(1).toInt();
    for (const auto& [printed, nominal] : printedAndNominal)
        if (lanes > 0 && std::abs(match.captured(2).toDouble() / printed - 1) < rounding)
            return Speed::fromGbps(nominal * lanes);
    return std::nullopt;
}

std::vector<LinkInfoRow> readLinkInfoRows(std::string_view text, Discovery& found)
{
    static const QRegularExpression headingStart(QStringLiteral(R"(^(Switch|CA)\b)"));
    static const QRegularExpression rowPart(QStringLiteral(R"(==\(|\)==|^(0x[[:xdigit:]]|\d+\s+\d+\[))"));
    std::vector<LinkInfoRow> rows;
    std::vector<int> foreign;
    std::vector<int> damaged;
    std::vector<int> repeated;
    std::set<std::pair<Guid, std::string>> ports;
    std::optional<LinkInfoEnd> owner;
    int number = 0;
    for (const QString& untrimmed : QString::fromUtf8(text).split(u'\n')) {
        ++number;
        const QString line = untrimmed.trimmed();
        if (line.isEmpty() || line.startsWith(u'#'))
            continue;
        if (std::optional<LinkInfoRow> row = parseLinkInfoRow(line, owner)) {
            row->line = number;
            if (!ports.emplace(row->own.node, row->own.port).second)
                repeated.push_back(number);
            rows.push_back(std::move(*row));
        } else if (line.contains(headingStart) || parseLinkInfoHeading(line)) {
            // The rows under a damaged heading must not go to the device before it.
            owner = parseLinkInfoHeading(line);
            if (!owner)
                damaged.push_back(number);
        } else {
            (line.contains(rowPart) ? damaged : foreign).push_back(number);
        }
    }

    using Level = Diagnostic::Level;
    if (!foreign.empty())
        found.report(Level::Note, Message("this line is not iblinkinfo's, and was skipped (%1 in all)", foreign.size()),
                     foreign.front());
    if (!damaged.empty())
        found.report(
            Level::Warning,
            Message("this line about a device or a port is incomplete, and was skipped (%1 in all)", damaged.size()),
            damaged.front());
    if (!repeated.empty())
        found.report(Level::Warning,
                     Message("this port is listed a second time (%1 in all); if the file holds two dumps, a cable that "
                             "is in only one of them still counts as present",
                             repeated.size()),
                     repeated.front());
    return rows;
}

} // namespace faultmap
