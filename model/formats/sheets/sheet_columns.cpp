#include "model/formats/sheets/sheet_columns.h"

#include "model/cluster/names.h"
#include "model/formats/sheets/sheet_rows.h"

#include <algorithm>

namespace faultmap {
namespace {

enum class HeadingKind : std::uint8_t { Device, Port, Rack };

struct EndHeading {
    std::size_t column = 0;
    HeadingKind kind = HeadingKind::Device;
    std::optional<std::size_t> side; ///< 0 for "from", 1 for "to".
    QString noun;                    ///< "leaf" in "Leaf port".
};

/// Reads a heading as a side, a noun and a kind, of which any may be missing: "Source switch port", "Port B", "Host".
std::optional<EndHeading> endHeadingOf(const CsvHeader& header, std::size_t column)
{
    static const QRegularExpression grammar = [] {
        const QString from = QStringLiteral("from|source|src|local|near(?:end)?|start|(?:side|end)?a(?:side|end|端)?|1|"
                                            "本端|本地|源端?|起始端?|起点|始端");
        const QString to =
            QStringLiteral("to|destination|dest|dst|target|remote|peer|neighbou?r|far(?:end)?|"
                           "(?:side|end)?[bz](?:side|end|端)?|end|2|对端|远端|目的端?|目标端?|终点|终止|末端");
        return QRegularExpression(
            QStringLiteral(
                "^(?:(?<from>%1)|(?<to>%2))?"
                "(?<noun>device|host|node|server|switch|leaf|spine|core|tor|system|equipment|设备|主机|服务器|"
                "交换机|节点)?(?:所在)?"
                "(?:(?<port>port|interface|intf|iface|if|nic|hca|adapter|端口|接口|网卡|网口)|"
                "(?<rack>rack|cabinet|机柜|机架))?"
                "(?<name>hostname|name|number|no|id|名称|名|编号|号)?(?:(?<from2>%1)|(?<to2>%2))?$")
                .arg(from, to));
    }();
    const QRegularExpressionMatch match = grammar.match(QString::fromStdString(header.keys[column]));
    const auto has = [&](const char* group) { return match.capturedLength(QLatin1String(group)) > 0; };
    if (!match.hasMatch())
        return std::nullopt;
    EndHeading heading{.column = column, .noun = match.captured(u"noun")};
    heading.kind = has("port") ? HeadingKind::Port : has("rack") ? HeadingKind::Rack : HeadingKind::Device;
    if (has("from") || has("to"))
        heading.side = has("from") ? 0 : 1;
    else if (has("from2") || has("to2"))
        heading.side = has("from2") ? 0 : 1;
    if (heading.kind == HeadingKind::Device && !has("noun") && (!heading.side || isDigit(header.keys[column].front())))
        return std::nullopt;
    return heading;
}

using EndPair = std::array<std::optional<EndHeading>, 2>;

/// Those that name their side come first, and of those "Source device" before "Source".
EndPair deviceHeadings(const std::vector<EndHeading>& headings)
{
    EndPair devices;
    for (const EndHeading& heading : headings)
        if (heading.kind == HeadingKind::Device && heading.side) {
            std::optional<EndHeading>& held = devices[*heading.side];
            if (!held || (held->noun.isEmpty() && !heading.noun.isEmpty()))
                held = heading;
        }
    for (const EndHeading& heading : headings)
        if (heading.kind == HeadingKind::Device && !heading.side)
            if (const auto free = std::ranges::find_if(devices, std::logical_not()); free != devices.end())
                *free = heading;
    return devices;
}

/// A port or a rack belongs to the side that it names, or to the device whose noun it has, or else goes by its place.
EndPair attachedHeadings(const std::vector<EndHeading>& headings, HeadingKind kind, const EndPair& devices)
{
    const auto hasNoun = [&](std::size_t side, const QString& noun) {
        const auto& device = devices[side];
        return device && !noun.isEmpty() && device->noun == noun;
    };
    EndPair attached;
    std::vector<EndHeading> loose;
    for (EndHeading heading : headings) {
        if (heading.kind != kind)
            continue;
        if (!heading.side && hasNoun(0, heading.noun) != hasNoun(1, heading.noun))
            heading.side = hasNoun(0, heading.noun) ? 0 : 1;
        if (!heading.side)
            loose.push_back(heading);
        else if (!attached[*heading.side])
            attached[*heading.side] = heading;
    }
    const auto columnOf = [](const std::optional<EndHeading>& device) { return device ? device->column : SIZE_MAX; };
    const std::size_t left = columnOf(devices[0]) < columnOf(devices[1]) ? 0 : 1;
    for (const EndHeading& heading : loose) {
        const bool followsRight = loose.size() == 1 && heading.column > columnOf(devices[1 - left]);
        const std::size_t side = attached[left] || (followsRight && !attached[1 - left]) ? 1 - left : left;
        if (!attached[side])
            attached[side] = heading;
    }
    return attached;
}

} // namespace

SheetColumns guessSheetColumns(const CsvHeader& header)
{
    static const CellPattern speed("^(link|port|cable|链路|端口|接口)?(speed|rate|bandwidth|bw|速率|速度|带宽)(in)?(["
                                   "gmt](b|bps|bs|bits?)?)?$|^[gm]bps$");
    SheetColumns columns;
    std::vector<EndHeading> headings;
    for (std::size_t column = 0; column < header.keys.size(); ++column) {
        if (speed.isIn(header.keys[column]))
            columns.emplace(SheetColumn::Speed, column);
        else if (const auto heading = endHeadingOf(header, column))
            headings.push_back(*heading);
    }
    const auto add = [&](const EndPair& pair, SheetColumn from, SheetColumn to) {
        for (std::size_t side = 0; side < 2; ++side)
            if (const auto& heading = pair[side])
                columns[side == 0 ? from : to] = heading->column;
    };
    const EndPair devices = deviceHeadings(headings);
    add(devices, SheetColumn::FromDevice, SheetColumn::ToDevice);
    add(attachedHeadings(headings, HeadingKind::Port, devices), SheetColumn::FromPort, SheetColumn::ToPort);
    add(attachedHeadings(headings, HeadingKind::Rack, devices), SheetColumn::FromRack, SheetColumn::ToRack);
    return columns;
}

bool isCablingHeader(const CsvHeader& header)
{
    const SheetColumns columns = guessSheetColumns(header);
    if (!columns.contains(SheetColumn::FromDevice) || !columns.contains(SheetColumn::ToDevice) ||
        hasCounterHeading(header))
        return false;
    // "Host" and "Device" often stand for a machine and its adapter, so they need a port each.
    static const CellPattern ofOneMachine("^(host(name)?|node|device)$");
    const std::size_t ports = columns.count(SheetColumn::FromPort) + columns.count(SheetColumn::ToPort);
    if (ofOneMachine.isIn(header.keys[columns.at(SheetColumn::FromDevice)]) &&
        ofOneMachine.isIn(header.keys[columns.at(SheetColumn::ToDevice)]))
        return ports == 2;
    return ports > 0 || columns.contains(SheetColumn::Speed) || columns.size() == header.row.filledCells();
}

CsvColumn chosenColumn(const CsvHeader& header, const std::string& choice)
{
    if (const std::size_t number = QString::fromStdString(choice).toUInt(); number > 0)
        return number <= header.keys.size() ? CsvColumn(number - 1) : std::nullopt;
    if (const auto same = std::ranges::find(header.row.cells, choice); same != header.row.cells.end())
        return static_cast<std::size_t>(same - header.row.cells.begin());
    const std::string key = headingKey(choice);
    return key.empty() ? std::nullopt : header.column({key});
}

} // namespace faultmap
