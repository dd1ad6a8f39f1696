#include "model/formats/cabling/lldp.h"

#include "model/cluster/names.h"
#include "model/formats/cabling/side_links.h"
#include "model/formats/discovery/name_hints.h"
#include "model/health/identity.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <map>
#include <set>

namespace faultmap {
namespace {

bool isLldpMac(const std::string& text)
{
    static const QRegularExpression mac(
        QStringLiteral("^[[:xdigit:]]{2}([:-][[:xdigit:]]{2}){5}$|^[[:xdigit:]]{4}([.-][[:xdigit:]]{4}){2}$"));
    return QString::fromStdString(text).contains(mac);
}

/// The id, unless that is an address or an index. The description is free text, but often just the port's name.
std::string lldpRemotePort(const LldpNeighbour& neighbour)
{
    static const QRegularExpression named(
        QStringLiteral(R"(^(?:Interface\s+\d+ as )?([A-Za-z][\w/.-]*?\d[\w/-]*?(?::\d)?)(?:\.0)?$)"));
    const std::string& id = neighbour.portId;
    const std::string described =
        named.match(QString::fromStdString(neighbour.portDescription)).captured(1).toStdString();
    if (described.empty())
        return id;
    if (id.empty() || isLldpMac(id))
        return described;
    const bool isIndex = std::ranges::all_of(id, isDigit);
    return isIndex && roleByPort(described) != DeviceRole::Unknown ? described : id;
}

DeviceRole lldpRoleOf(const LldpChassis& chassis, const std::string& port)
{
    static const QRegularExpression networkSystem(
        QStringLiteral("cumulus|sonic|arista|junos|cisco|nx-os|comware|huawei|onyx|sr ?linux|os10"),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression hostSystem(QStringLiteral("linux|ubuntu|windows|esxi|bsd"),
                                               QRegularExpression::CaseInsensitiveOption);
    const QString description = QString::fromStdString(chassis.description);
    if (description.contains(networkSystem))
        return DeviceRole::Switch;
    if (const DeviceRole owner = roleByPort(port); owner != DeviceRole::Unknown)
        return owner;
    return chassis.forwards && !description.isEmpty() && !description.contains(hostSystem) ? DeviceRole::Switch
                                                                                           : DeviceRole::Unknown;
}

/// `1000BaseTFD`, `10GigBaseLR`, `25GbaseSR`
std::optional<Speed> lldpMediumSpeed(const std::string& medium)
{
    static const QRegularExpression rate(QStringLiteral(R"(^([1-9]\d{0,4})(G|Gig)?base)"),
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = rate.match(QString::fromStdString(medium));
    if (!match.hasMatch())
        return std::nullopt;
    return Speed::fromGbps(match.captured(1).toDouble() / (match.captured(2).isEmpty() ? 1000 : 1));
}

bool isSameLldpDevice(const std::string& a, const std::string& b)
{
    const std::string first = hostKey(a);
    const std::string second = hostKey(b);
    return first == second || withoutDomain(first) == second || first == withoutDomain(second);
}

/// Virtual functions show as neighbours in pairs, each on the other's port, and so give away the host's name.
std::string lldpNameInOwnLinks(const LldpView& view)
{
    std::map<std::pair<std::string, std::string>, std::string> seen;
    for (const LldpNeighbour& neighbour : view.neighbours) {
        const std::string remote = lldpRemotePort(neighbour);
        // Two switches whose ports are cabled crosswise look the same.
        if (remote == neighbour.localPort || roleByPort(remote) != DeviceRole::Host)
            continue;
        if (const auto mirror = seen.find({remote, neighbour.localPort});
            mirror != seen.end() && mirror->second == neighbour.chassis.name)
            return neighbour.chassis.name;
        seen[{neighbour.localPort, remote}] = neighbour.chassis.name;
    }
    return {};
}

/// `gpu01` for `lldp-gpu01.json` or `gpu01/lldp.json`.
std::string lldpNameInPath(const std::string& path)
{
    static const QRegularExpression filler(
        QStringLiteral(
            R"((\.(json0?|txt|log|out|kv|gz))+$|(^|[-_. ])(show|lldp(ctl|cli|d)?|neighbou?rs?|table|keyvalue|json0?|output)(?=$|[-_. ]))"),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression edges(QStringLiteral("^[-_. ]+|[-_. ]+$"));
    if (path == "<stdin>" || path.starts_with("/dev/"))
        return {};
    const QFileInfo file(QString::fromStdString(path));
    const QString own = file.fileName().remove(filler).remove(edges);
    return (own.isEmpty() ? file.absoluteDir().dirName().remove(filler).remove(edges) : own).toStdString();
}

class LldpCabler {
public:
    explicit LldpCabler(Discovery& found) : m_found(found) {}

    void add(const LldpView& view)
    {
        addDevice(view.own, lldpRoleOf(view.own, {}), view.neighbours.front().line);
        std::map<std::string, const LldpNeighbour*> byPort;
        for (const LldpNeighbour& neighbour : view.neighbours) {
            const std::string& name = neighbour.chassis.name;
            if (!name.empty() && isSameLldpDevice(name, view.own.name) &&
                roleByPort(neighbour.localPort) != DeviceRole::Switch) {
                m_toItself.push_back(neighbour.line);
                continue;
            }
            // A NIC's firmware may speak beside its host, without a name; and one neighbour may speak CDP too.
            const LldpNeighbour*& kept = byPort[neighbour.localPort];
            if (!kept || kept->chassis.name.empty())
                kept = &neighbour;
            else if (!name.empty() && !isSameLldpDevice(name, kept->chassis.name))
                m_crowded.push_back(neighbour.line);
        }
        for (const LldpNeighbour& neighbour : view.neighbours) {
            const auto kept = byPort.find(neighbour.localPort);
            const std::size_t dot = neighbour.localPort.rfind('.');
            const bool isVlan = dot != std::string::npos && byPort.contains(neighbour.localPort.substr(0, dot));
            if (kept != byPort.end() && kept->second == &neighbour && !isVlan)
                addCable(view.own.name, neighbour);
        }
    }

    void finish()
    {
        using Level = Diagnostic::Level;
        if (!m_toItself.empty())
            m_found.report(Level::Note,
                           Message("this link from the device to itself was left out (%1 in all)", m_toItself.size()),
                           m_toItself.front());
        if (!m_crowded.empty())
            m_found.report(Level::Warning,
                           Message("this is a further neighbour on one port, and was left out (%1 in all); a switch "
                                   "that does not speak LLDP may lie between",
                                   m_crowded.size()),
                           m_crowded.front());
        if (!m_nameless.empty())
            m_found.report(Level::Warning,
                           Message("this neighbour gives no name, so it is named after its address (%1 in all)",
                                   m_nameless.size()),
                           m_nameless.front());
        if (!m_speedsByName.empty())
            m_found.report(
                Level::Note,
                Message("this link's speed is taken from the name of its port (%1 in all)", m_speedsByName.size()),
                m_speedsByName.front());
        markGigabitSwitches();
        markSideLinks(m_found, CablingExtent::OneDevice);
    }

private:
    void addDevice(const LldpChassis& chassis, DeviceRole role, int line)
    {
        const auto [place, isNew] = m_places.try_emplace(chassis.name, m_found.devices.size());
        if (isNew)
            m_found.devices.push_back({.name = chassis.name, .line = line});
        NamedDevice& device = m_found.devices[place->second];
        device.role = device.role == DeviceRole::Unknown ? role : device.role;
    }

    void addCable(const std::string& own, const LldpNeighbour& neighbour)
    {
        LldpChassis chassis = neighbour.chassis;
        if (chassis.name.empty() || isLoopbackHost(chassis.name)) {
            const std::string& address = !chassis.id.empty() ? chassis.id : neighbour.portId;
            const bool isUnique = !chassis.id.empty() || isLldpMac(address);
            chassis.name = "unnamed-" + (isUnique ? lowered(address) : own + '-' + neighbour.localPort);
            std::erase(chassis.name, ':');
            m_nameless.push_back(neighbour.line);
        } else if (isSameLldpDevice(chassis.name, own)) {
            chassis.name = own;
        }
        NamedCable cable{.a = {own, neighbour.localPort},
                         .b = {chassis.name, lldpRemotePort(neighbour)},
                         .speed = lldpMediumSpeed(neighbour.medium),
                         .line = neighbour.line};
        if (!cable.speed) {
            cable.speed = speedByPort(cable.b.port);
            if (cable.speed)
                m_speedsByName.push_back(neighbour.line);
        }
        addDevice(chassis, lldpRoleOf(chassis, cable.b.port), neighbour.line);
        m_found.namedCables.push_back(std::move(cable));
    }

    /// Beside faster links, a neighbour that is reached at only 1G or less is there to manage.
    void markGigabitSwitches()
    {
        std::set<std::string_view> fast;
        for (const NamedCable& cable : m_found.namedCables)
            if (!cable.speed || cable.speed->gbps() > 1)
                fast.insert({cable.a.device, cable.b.device});
        for (NamedDevice& device : m_found.devices)
            if (!fast.empty() && device.role == DeviceRole::Switch && !fast.contains(device.name) &&
                !tierByName(device.name))
                device.tier = Tier::Management;
    }

    Discovery& m_found;
    std::map<std::string, std::size_t> m_places;
    std::vector<int> m_toItself;
    std::vector<int> m_crowded;
    std::vector<int> m_nameless;
    std::vector<int> m_speedsByName;
};

/// Returns false, after an error, if nothing tells whose view it is.
bool nameLldpView(LldpView& view, const LldpCapture& capture, const std::string& given, bool alone, Discovery& found)
{
    using Level = Diagnostic::Level;
    std::string& name = view.own.name;
    if (alone && !given.empty())
        name = given;
    if (!name.empty())
        return true;
    if (name = capture.device; !name.empty()) {
        if (alone)
            found.report(
                Level::Note,
                Message("these are taken for the neighbours of %1, which the file names above or beside them", name));
    } else if (name = lldpNameInOwnLinks(view); !name.empty()) {
        found.report(Level::Note,
                     Message("these are taken for the neighbours of %1, which sees itself among them", name));
    } else if (name = alone ? lldpNameInPath(found.path) : std::string(); !name.empty()) {
        found.report(Level::Note, Message("the file does not say whose neighbours these are; by its path they are "
                                          "taken for those of %1 (--host names another device)",
                                          name));
    } else {
        found.report(
            Level::Error,
            alone
                ? Message("the file does not say whose neighbours these are; name it after the device, or give --host")
                : Message("the file holds several lists of neighbours, and does not say whose this one is; keep each "
                          "in a file named after its device"),
            view.neighbours.front().line);
    }
    return !name.empty();
}

} // namespace

Message secondLldpList()
{
    return Message("a second list of neighbours starts here; keep each in a file named after its device");
}

Discovery discoverLldp(const InputText& input, const FileOptions& options, LldpParser parse)
{
    Discovery found{.path = input.path};
    const std::vector<LldpCapture> captures = lldpCapturesIn(input.text);
    std::vector<std::pair<LldpView, const LldpCapture*>> views;
    for (const LldpCapture& capture : captures) {
        std::optional<LldpView> view = parse(capture, found);
        if (view && !view->neighbours.empty())
            views.emplace_back(std::move(*view), &capture);
        else if (view && !capture.device.empty())
            found.report(Diagnostic::Level::Warning, Message("%1 lists no LLDP neighbours", capture.device),
                         capture.lineInFile(1));
    }
    if (std::ranges::count(found.diagnostics, Diagnostic::Level::Error, &Diagnostic::level) > 0)
        return found;
    if (views.empty())
        found.report(Diagnostic::Level::Error, Message("this LLDP output lists no neighbours: the links are down, LLDP "
                                                       "is off at their far ends, or lldpd has only just started"));

    LldpCabler cabler(found);
    for (auto& [view, capture] : views)
        if (nameLldpView(view, *capture, options.host, views.size() == 1, found))
            cabler.add(view);
    cabler.finish();
    return found;
}

} // namespace faultmap
