#include "model/formats/registry.h"
#include "model/formats/sheets/sheet_columns.h"
#include "model/formats/sheets/sheet_rows.h"

#include <set>

namespace faultmap {
namespace {

struct NetboxDeviceColumns {
    explicit NetboxDeviceColumns(const CsvHeader& header)
        : name(header.column({"name", "devicename", "hostname", "device", "host", "名称", "设备名称", "主机名"})),
          role(header.column({"role", "devicerole", "角色", "设备角色"})),
          model(header.column({"devicetype", "type", "model", "设备类型", "类型", "型号"})),
          maker(header.column({"manufacturer", "制造商", "厂商"})), status(header.column({"status", "状态"})),
          site(header.column({"site", "站点"})), location(header.column({"location", "rackgroup", "位置"})),
          rack(header.column({"rack", "rackname", "机柜", "机架"})),
          unit(header.column({"position", "positionu", "unit", "u位"})),
          height(header.column({"uheight", "height", "u高度"})),
          address(header.column({"ipaddress", "primaryip", "ipv4address", "primaryip4", "ip地址"}))
    {
    }

    CsvColumn name, role, model, maker, status, site, location, rack, unit, height, address;
};

bool isNetboxDeviceHeader(const CsvHeader& header)
{
    const NetboxDeviceColumns columns(header);
    // NetBox's lists of interfaces and of power feeds also have names, types and racks.
    const bool ofParts = header.column({"powerpanel", "port", "interface", "端口"}) ||
                         (header.column({"name"}) && header.column({"device"}));
    if (!columns.name || ofParts || isCablingHeader(header) || hasCounterHeading(header))
        return false;
    if (columns.rack)
        return columns.role || columns.model || columns.site || columns.unit || header.row.filledCells() == 2;
    return columns.role && columns.site && !header.column({"facilityid", "width", "space"}) &&
           (columns.maker || header.column({"devicetype"}));
}

/// False for what is neither a host nor a switch, such as a PDU.
bool applyNetboxRole(std::string_view role, NamedDevice& device)
{
    static const CellPattern passive(
        R"(pdu|power|\b(ups|ats|cdu|kvm|odf)\b|patch|panel|console|terminal|cable|blank|shelf|cooling|sensor|配线|配电|电源)");
    static const CellPattern host(R"(server|host|node|compute|worker|服务器|节点)");
    static const CellPattern gpuHost("gpu|dgx|hgx");
    static const CellPattern gpuless("storage|login|cpu|存储|登录");
    static const CellPattern network(R"(switch|router|leaf|spine|\btor\b|top.of.rack|\bcore\b|交换机|路由器)");
    static const CellPattern management(R"(manage|mgmt|oob|out.of.band|管理|带外)");
    static const CellPattern core(R"(super.?spine|\bcore\b|核心)");
    static const CellPattern spine("spine|aggregation|distribution|汇聚");
    static const CellPattern leaf(R"(leaf|\btor\b|top.of.rack|access|接入)");

    if (network.isIn(role)) {
        device.role = DeviceRole::Switch;
        if (core.isIn(role))
            device.tier = Tier::Core;
        else if (spine.isIn(role))
            device.tier = Tier::Spine;
        else if (leaf.isIn(role))
            device.tier = Tier::Leaf;
    } else if (passive.isIn(role) && !gpuHost.isIn(role)) {
        return false;
    } else if (host.isIn(role) || gpuHost.isIn(role)) {
        device.role = DeviceRole::Host;
        if (gpuless.isIn(role) && !gpuHost.isIn(role))
            device.gpus = 0;
    }
    if (management.isIn(role))
        device.tier = Tier::Management;
    return true;
}

/// From `12`, `U12`, `12.0` or `4U`. Half a unit is dropped.
std::optional<int> rackUnitsIn(std::string_view cell)
{
    static const QRegularExpression units(QStringLiteral(R"(^[Uu]?\s*(\d{1,3})([.,]\d+)?\s*[Uu]?$)"));
    const int number = units.match(QString::fromStdString(std::string(cell))).captured(1).toInt();
    return number > 0 ? std::optional(number) : std::nullopt;
}

Discovery discoverNetboxDevices(const InputText& input, const FileOptions&)
{
    static const CellPattern outOfService("offline|failed|decommission|离线|故障|下线");
    Discovery found{.path = input.path};
    const CsvHeader header = findCsvHeader(input.text, isNetboxDeviceHeader).value_or(CsvHeader());
    const NetboxDeviceColumns columns(header);
    std::set<std::string> names;
    RowTally unnamed;
    RowTally passive;
    RowTally repeated;
    const bool read = readSheetRows(input, header, found, [&](const CsvRow& row) {
        NamedDevice device{.name = valueOfCell(row[columns.name]),
                           .model = valueOfCell(row[columns.model]),
                           .rack = valueOfCell(row[columns.rack]),
                           .unit = rackUnitsIn(row[columns.unit]),
                           .height = rackUnitsIn(row[columns.height]),
                           .unavailable = outOfService.isIn(row[columns.status]),
                           .line = row.line,
                           .rackSite = {valueOfCell(row[columns.site]), valueOfCell(row[columns.location])}};
        if (const std::string address = valueOfCell(row[columns.address]); !address.empty())
            device.ids.push_back(address.substr(0, address.find('/')));
        if (!applyNetboxRole(row[columns.role], device))
            passive.add(row.line);
        else if (device.name.empty())
            unnamed.add(row.line);
        else if (!names.insert(device.name).second)
            repeated.add(row.line);
        else
            found.devices.push_back(std::move(device));
    });
    passive.report(found, Diagnostic::Level::Note,
                   Message("a PDU, patch panel or the like is not made a host or a switch"));
    unnamed.report(found, Diagnostic::Level::Warning, Message("a device without a name is left out"));
    repeated.report(found, Diagnostic::Level::Warning,
                    Message("a device has the name of an earlier one and is left out; if they are in different sites, "
                            "export one site at a time"));
    if (read && found.devices.empty())
        found.report(Diagnostic::Level::Error, Message("the list has no installed host or switch"));
    return found;
}

} // namespace

Format netboxDevicesFormat()
{
    return {.key = "netbox-devices",
            .description = Message("a list of devices, as NetBox writes it (CSV)"),
            .recognises = [](std::string_view text) { return findCsvHeader(text, isNetboxDeviceHeader).has_value(); },
            .discover = discoverNetboxDevices};
}

} // namespace faultmap
