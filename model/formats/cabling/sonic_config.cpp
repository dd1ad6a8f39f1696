#include "model/formats/cabling/sonic_qos.h"
#include "model/formats/discovery/unique_names.h"
#include "model/formats/limits.h"
#include "model/formats/registry.h"

#include <QJsonDocument>

#include <algorithm>

namespace faultmap {
namespace {

/// Where the JSON starts, below any prompt or banner.
std::size_t startOfSonicJson(std::string_view text)
{
    for (std::size_t at = text.find('{'); at != text.npos; at = text.find('{', at + 1)) {
        const std::size_t before = at == 0 ? text.npos : text.find_last_not_of(" \t", at - 1);
        if (before == text.npos || text[before] == '\n')
            return at;
    }
    return text.npos;
}

bool looksLikeSonicConfig(std::string_view text)
{
    const std::size_t start = startOfSonicJson(text.substr(0, std::size_t(16) << 10));
    if (start == text.npos)
        return false;
    text = text.substr(start, std::size_t(1) << 20);
    return std::ranges::any_of(std::array{"\"DEVICE_METADATA\"", "\"DEVICE_NEIGHBOR\"", "\"PORT_QOS_MAP\"",
                                          "\"BUFFER_PG\"", "\"WRED_PROFILE\"", "\"DSCP_TO_TC_MAP\""},
                               [&](const char* table) { return text.find(table) != text.npos; });
}

std::optional<QJsonObject> sonicTablesOf(std::string_view text, Discovery& found)
{
    const std::size_t start = std::min(startOfSonicJson(text), text.size());
    QByteArray json(text.data() + start, static_cast<qsizetype>(text.size() - start));
    QJsonParseError error;
    QJsonDocument document = QJsonDocument::fromJson(json, &error);
    // A prompt may follow, but a second switch's configuration must not be dropped in silence.
    if (error.error == QJsonParseError::GarbageAtEnd && !json.mid(error.offset).contains('{'))
        document = QJsonDocument::fromJson(json.left(error.offset), &error);
    if (error.error == QJsonParseError::NoError)
        return document.object();
    const std::string_view read = text.substr(0, start + static_cast<std::size_t>(error.offset));
    found.report(Diagnostic::Level::Error,
                 error.error == QJsonParseError::DeepNesting
                     ? jsonNestedTooDeeply()
                     : Message("the JSON is broken or cut short (%1); expected the whole configuration of one switch",
                               error.errorString().toStdString()),
                 static_cast<int>(std::ranges::count(read, '\n')) + 1);
    return std::nullopt;
}

/// SONiC's LeafRouter is the tier above the top of the rack.
NamedDevice sonicDevice(const std::string& name, const QJsonValue& metadata)
{
    const QString type = metadata["type"].toString().toLower();
    NamedDevice device{.name = name, .model = metadata["hwsku"].toString().toStdString()};
    if (type.contains(u"server") || type.contains(u"host"))
        device.role = DeviceRole::Host;
    else if (type.contains(u"router") || type.contains(u"switch"))
        device.role = DeviceRole::Switch;
    if (type.contains(u"mgmt"))
        device.tier = Tier::Management;
    else if (type.endsWith(u"torrouter"))
        device.tier = Tier::Leaf;
    else if (type.endsWith(u"leafrouter"))
        device.tier = Tier::Spine;
    else if (type.endsWith(u"spinerouter"))
        device.tier = Tier::Core;
    return device;
}

std::map<std::string, std::string> sonicPortsByAlias(const QJsonObject& ports)
{
    std::map<std::string, std::string> names;
    for (auto port = ports.begin(); port != ports.end(); ++port)
        if (const QString alias = port.value().toObject().value("alias").toString();
            !alias.isEmpty() && !ports.contains(alias))
            names.emplace(alias.toStdString(), port.key().toStdString());
    return names;
}

void addSonicNeighbours(const QJsonObject& config, const NamedDevice& self, Discovery& found)
{
    const QJsonObject neighbours = config["DEVICE_NEIGHBOR"].toObject();
    std::map<std::string, NamedDevice> peers;
    std::vector<std::string> shutDown;
    std::vector<std::string> unnamed;
    for (auto entry = neighbours.begin(); entry != neighbours.end(); ++entry) {
        std::string port = entry.key().toStdString();
        if (const auto alias = self.portsByAlias.find(port); alias != self.portsByAlias.end())
            port = alias->second;
        const QJsonValue settings = config["PORT"][QString::fromStdString(port)];
        const QJsonObject neighbour = entry.value().toObject();
        const QString name = sonicText(neighbour["name"]);
        if (name.isEmpty() || settings["admin_status"] == "down") {
            (name.isEmpty() ? unnamed : shutDown).push_back(port);
            continue;
        }
        const NamedDevice& peer =
            peers.emplace(name.toStdString(), sonicDevice(name.toStdString(), config["DEVICE_NEIGHBOR_METADATA"][name]))
                .first->second;
        const bool managing = port == "eth0" || config["MGMT_PORT"][entry.key()].isObject();
        NamedCable cable{
            .a = {self.name, port}, .b = {peer.name, sonicText(neighbour["port"]).toStdString()}, .transit = !managing};
        if (const uint megabits = sonicText(settings["speed"]).toUInt(); megabits > 0)
            cable.speed = Speed::fromBitsPerSecond(megabits * 1e6);
        found.namedCables.push_back(std::move(cable));
    }
    for (auto& [name, peer] : peers)
        found.devices.push_back(std::move(peer));
    if (!shutDown.empty())
        found.report(Diagnostic::Level::Warning,
                     Message("a port that is shut down is left out with its cable: %1", briefList(shutDown)));
    if (!unnamed.empty())
        found.report(Diagnostic::Level::Warning,
                     Message("a port whose neighbour has no name is left out: %1", briefList(unnamed)));
}

Discovery discoverSonicConfig(const InputText& input, const FileOptions& options)
{
    Discovery found{.path = input.path};
    const std::optional<QJsonObject> tables = sonicTablesOf(input.text, found);
    if (!tables)
        return found;
    const QJsonObject& config = *tables;
    const QJsonValue metadata = config["DEVICE_METADATA"]["localhost"];
    std::string name = sonicText(metadata["hostname"]).toStdString();
    // Every switch is called "sonic" until it is given a name.
    if (name.empty() || (name == "sonic" && !options.host.empty()))
        name = options.host;

    if (const std::optional<Qos> qos = qosOfSonicConfig(config, found))
        found.qos.push_back({name, *qos});
    if (!found.diagnostics.empty() && found.diagnostics.back().level == Diagnostic::Level::Error)
        return found;
    const bool hasNeighbours = !config["DEVICE_NEIGHBOR"].toObject().isEmpty();
    if (name.empty()) {
        if (found.qos.empty() && !hasNeighbours)
            found.report(Diagnostic::Level::Error,
                         Message("this part of a SONiC configuration has no host name, neighbours or PORT_QOS_MAP; "
                                 "copy the whole of /etc/sonic/config_db.json"));
        else if (hasNeighbours)
            found.report(
                found.qos.empty() ? Diagnostic::Level::Error : Diagnostic::Level::Warning,
                Message("the file does not name its switch, so its cables cannot be used; give the name with --host"));
        else
            found.report(Diagnostic::Level::Note,
                         Message("the file names no switch and no neighbours, so it gives only QoS settings"));
        return found;
    }

    if (found.qos.empty())
        found.report(
            Diagnostic::Level::Warning,
            Message("%1 has no PORT_QOS_MAP: either its QoS is in another file, or no priority is lossless on it",
                    name));
    NamedDevice self = sonicDevice(name, metadata);
    self.role = DeviceRole::Switch;
    self.portsByAlias = sonicPortsByAlias(config["PORT"].toObject());
    found.devices.push_back(self);
    addSonicNeighbours(config, self, found);
    return found;
}

} // namespace

Format sonicConfigFormat()
{
    return {.key = "sonic-config",
            .description = Message("the configuration of a SONiC switch (config_db.json)"),
            .recognises = looksLikeSonicConfig,
            .discover = discoverSonicConfig};
}

} // namespace faultmap
