#include "model/formats/cluster_file/read_host_types.h"

#include "model/cluster/hostlist.h"
#include "model/cluster/names.h"

#include <QRegularExpression>

namespace faultmap::cluster_file {
namespace {

/// `[0, 1]`, `0-3` or `"[0-1,4]"`.
std::vector<int> readOwners(const YamlValue& value, int gpus)
{
    static const QRegularExpression indices(R"(^\[?(\d{1,4}(-\d{1,4})?(,\d{1,4}(-\d{1,4})?)*)\]?$)");
    std::vector<int> owners;
    for (const YamlValue& item : value.oneOrMore()) {
        const auto text = item.text();
        if (!text)
            continue;
        const QString ranges = indices.match(QString::fromStdString(*text).remove(' ')).captured(1);
        const auto numbers = expandHostlist("[" + ranges.toStdString() + "]", maxPerHost);
        const auto isGpu = [&](const std::string& number) { return owners.emplace_back(std::stoi(number)) < gpus; };
        if (ranges.isEmpty() || !numbers || !std::ranges::all_of(*numbers, isGpu)) {
            item.expected(gpus > 0 ? Message("GPU indices from 0 to %1", gpus - 1)
                                   : Message("nothing, as this host type has no GPUs,"));
            return {};
        }
        sortUnique(owners);
    }
    return owners;
}

/// Bus ids, which are plain text: none, or one for each thing.
Names readBusIds(const YamlValue& value, std::optional<std::size_t> things)
{
    Names ids;
    for (const YamlValue& item : value.oneOrMore())
        ids.push_back(item.text().value_or(""));
    if (!things || ids.empty() || ids.size() == *things)
        return ids;
    value.error(Message("the number of bus ids in \"%1\" should be %2, but is %3", value.key(), *things, ids.size()));
    return {};
}

std::optional<Message> nicNameProblem(const std::string& name, const std::vector<NicSlot>& nics, int gpus)
{
    if (std::ranges::count(nics, name, &NicSlot::name) > 0)
        return Message("the name \"%1\" is used twice among the NICs of this host type", name);
    bool reserved = name == "nvlink";
    for (int gpu = 0; gpu < gpus && name.starts_with("gpu"); ++gpu)
        reserved = reserved || name == "gpu" + std::to_string(gpu);
    if (reserved)
        return Message("a NIC cannot be named \"%1\", which already means another part of the host", name);
    return std::nullopt;
}

/// Returns whether all its names are known.
bool readNicEntry(Reading& reading, const YamlValue& entry, std::optional<int> gpus, std::vector<NicSlot>& nics)
{
    const YamlFields fields(entry, {"name", "gpus", "role", "aliases", "pci"});
    const auto names = reading.newNames(fields.required("name"));
    const NicRole role = fields["role"].choice(nicRoles).value_or(NicRole::Compute);
    std::vector<int> owners = readOwners(fields["gpus"], gpus.value_or(maxPerHost));
    if (role != NicRole::Compute && !owners.empty()) {
        fields["gpus"].error(Message("only a compute NIC belongs to GPUs; remove \"gpus\" or \"role\""));
        owners.clear();
    }
    if (!names || !reading.withinLimit(entry, nics.size() + names->size(), maxPerHost, Message("NICs in one host")) ||
        !reading.spend(entry, names->size() * owners.size()))
        return false;
    const auto aliases = reading.aliases(fields["aliases"], names->size());
    const Names busIds = readBusIds(fields["pci"], names->size());
    for (std::size_t index = 0; index < names->size(); ++index) {
        if (const auto problem = nicNameProblem((*names)[index], nics, gpus.value_or(0))) {
            fields["name"].error(*problem);
            return false;
        }
        nics.push_back({(*names)[index], role, owners, aliases[index], busIds.empty() ? "" : busIds[index]});
    }
    return true;
}

std::optional<std::vector<NicSlot>> readNics(Reading& reading, const YamlValue& value, std::optional<int> gpus)
{
    if (!value.isList()) {
        const auto count = value.meant() ? value.integer(0, maxPerHost) : 0;
        return count ? std::optional(numberedNics(gpus.value_or(0), *count)) : std::nullopt;
    }
    std::vector<NicSlot> nics;
    bool sound = !value.damaged();
    for (const YamlValue& entry : value.items())
        sound = readNicEntry(reading, entry, gpus, nics) && sound;
    return sound ? std::optional(std::move(nics)) : std::nullopt;
}

HostTypeId readHostType(Reading& reading, const std::string& name, const YamlValue& value)
{
    const YamlFields fields(value, {"gpus", "nics", "height", "gpu_model", "gpu_pci", "qos"});
    const auto gpus = fields["gpus"].meant() ? fields["gpus"].integer(0, maxPerHost) : 0;
    auto nics = readNics(reading, fields["nics"], gpus);
    HostType type{.name = name,
                  .height = fields["height"].integer(1, maxRackUnits),
                  .gpuModel = fields["gpu_model"].text().value_or(""),
                  .gpuPci = readBusIds(fields["gpu_pci"], gpus),
                  .qos = readOwnQos(fields["qos"])};
    // A slot costs far more than a name, and a short line can make a thousand of them.
    if (!gpus || !nics || !reading.spend(value, 8 * (nics->size() + static_cast<std::size_t>(*gpus))))
        return {};
    type.gpus = *gpus;
    type.nics = std::move(*nics);
    return reading.builder.addHostType(std::move(type));
}

} // namespace

HostTypes::HostTypes(Reading& reading, const YamlValue& map) : m_damaged(map.damaged() || (map && !map.isMap()))
{
    for (const auto& [key, value] : map.entries())
        if (const auto name = key.text(); name && !reading.log.stopped())
            m_ids[*name] = readHostType(reading, *name, value);
}

HostTypeId HostTypes::find(const YamlValue& name) const
{
    const auto text = name.text();
    if (!text)
        return {};
    if (const auto found = m_ids.find(*text); found != m_ids.end())
        return found->second;
    if (!m_damaged) {
        NearestName nearest(*text);
        for (const auto& [known, id] : m_ids)
            nearest.consider(known);
        name.error(nearest.suggest(Message("expected one of the \"host_types\", but none is named \"%1\"", *text)));
    }
    return {};
}

} // namespace faultmap::cluster_file
