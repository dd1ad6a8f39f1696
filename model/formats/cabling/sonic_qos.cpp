#include "model/formats/cabling/sonic_qos.h"

#include "model/formats/discovery/unique_names.h"

#include <QJsonArray>
#include <QMap>

#include <algorithm>
#include <bit>
#include <bitset>

namespace faultmap {
namespace {

using SonicPriorities = std::bitset<priorityCount>;

/// `3`, `3,4` or `3-4`. Nothing if it is none of these.
std::optional<SonicPriorities> sonicPrioritiesIn(const QString& text)
{
    SonicPriorities priorities;
    for (const QString& part : text.split(u',', Qt::SkipEmptyParts)) {
        bool hasFirst = false;
        bool hasLast = false;
        const uint first = part.section(u'-', 0, 0).toUInt(&hasFirst);
        const uint last = part.section(u'-', -1).toUInt(&hasLast);
        if (!hasFirst || !hasLast || last >= priorityCount)
            return std::nullopt;
        for (uint priority = first; priority <= last; ++priority)
            priorities.set(priority);
    }
    return priorities;
}

std::string spellSonicPriorities(SonicPriorities priorities)
{
    std::string text;
    for (std::size_t priority = 0; priority < priorities.size(); ++priority)
        if (priorities[priority])
            text += (text.empty() ? "" : ",") + std::to_string(priority);
    return text.empty() ? "-" : text;
}

class SonicQosTables {
public:
    explicit SonicQosTables(const QJsonObject& config)
        : m_config(config), m_queues(byPortAndIndex("QUEUE")), m_groups(byPortAndIndex("BUFFER_PG"))
    {
    }

    /// The priorities that are lossless or have ECN.
    std::vector<PrioritySettings> settingsOf(const QString& port, const QJsonObject& maps,
                                             SonicPriorities lossless) const
    {
        const QJsonObject queueOfPriority = referred("MAP_PFC_PRIORITY_TO_QUEUE", maps["pfc_to_queue_map"]);
        const QJsonObject queueOfClass = referred("TC_TO_QUEUE_MAP", maps["tc_to_queue_map"]);
        const QJsonObject groupOfClass = referred("TC_TO_PRIORITY_GROUP_MAP", maps["tc_to_pg_map"]);
        std::vector<PrioritySettings> list;
        for (int priority = 0; priority < priorityCount; ++priority) {
            PrioritySettings settings{.priority = priority, .lossless = lossless[priority]};
            const int queue = mapped(queueOfPriority, priority).value_or(priority);
            for (int trafficClass = 0; trafficClass < priorityCount; ++trafficClass)
                if (mapped(queueOfClass, trafficClass) == queue && (!settings.trafficClass || trafficClass == priority))
                    settings.trafficClass = trafficClass;
            settings.priorityGroup = mapped(groupOfClass, settings.trafficClass.value_or(priority));

            const QJsonObject wred = referred("WRED_PROFILE", m_queues.value({port, queue}).value("wred_profile"));
            if (wred["ecn"].toString() == u"ecn_all" || wred["ecn"].toString().contains(u"green")) {
                settings.kmin = sizeOf(wred["green_min_threshold"]);
                settings.kmax = sizeOf(wred["green_max_threshold"]);
            }
            if (settings.lossless) {
                const QJsonObject group = m_groups.value({port, settings.priorityGroup.value_or(priority)});
                settings.xoff = sizeOf(referred("BUFFER_PROFILE", group["profile"]).value("xoff"));
            }
            if (settings.lossless || settings.kmin || settings.kmax)
                list.push_back(settings);
        }
        return list;
    }

private:
    using Entries = QMap<std::pair<QString, int>, QJsonObject>;

    /// Keys are like `Ethernet0,Ethernet4|3-4`.
    Entries byPortAndIndex(const char* name) const
    {
        Entries entries;
        const QJsonObject table = m_config[QLatin1String(name)].toObject();
        for (auto entry = table.begin(); entry != table.end(); ++entry) {
            const SonicPriorities indices = sonicPrioritiesIn(entry.key().section(u'|', -1)).value_or(0);
            for (const QString& port : entry.key().section(u'|', -2, -2).split(u','))
                for (int index = 0; index < priorityCount; ++index)
                    if (indices[index])
                        entries.insert({port, index}, entry.value().toObject());
        }
        return entries;
    }

    /// Older releases write `[TABLE|name]` for `name`.
    QJsonObject referred(const char* table, const QJsonValue& reference) const
    {
        QString name = reference.toString();
        if (name.startsWith(u'[') && name.endsWith(u']'))
            name = name.chopped(1).section(u'|', 1);
        return m_config[QLatin1String(table)][name].toObject();
    }

    static std::optional<int> mapped(const QJsonObject& map, int key)
    {
        bool ok = false;
        const int value = sonicText(map[QString::number(key)]).toInt(&ok);
        return ok && value >= 0 && value < priorityCount ? std::optional(value) : std::nullopt;
    }

    static std::optional<DataSize> sizeOf(const QJsonValue& value)
    {
        const qulonglong bytes = sonicText(value).toULongLong();
        return bytes > 0 ? std::optional(DataSize::fromBytes(static_cast<double>(bytes))) : std::nullopt;
    }

    QJsonObject m_config;
    Entries m_queues;
    Entries m_groups;
};

struct SonicPortGroup {
    std::vector<PrioritySettings> settings;
    std::vector<std::string> ports;
};

/// The settings of the most ports. Headroom follows a cable's length and speed, so ports that differ only in it agree.
std::vector<PrioritySettings> commonestSonicSettings(const std::vector<SonicPortGroup>& groups, Discovery& found)
{
    const auto withoutHeadroom = [](std::vector<PrioritySettings> list) {
        for (PrioritySettings& settings : list)
            settings.xoff.reset();
        return list;
    };
    const SonicPortGroup& most =
        *std::ranges::max_element(groups, {}, [](const auto& one) { return one.ports.size(); });
    std::vector<std::string> others;
    for (const SonicPortGroup& group : groups)
        if (withoutHeadroom(group.settings) != withoutHeadroom(most.settings))
            others.insert(others.end(), group.ports.begin(), group.ports.end());
    if (!others.empty())
        found.report(
            Diagnostic::Level::Warning,
            Message("%1 have other ECN or queue settings than most ports, whose settings are taken for the switch's",
                    briefList(others)));
    return most.settings;
}

bool hasSonicWatchdog(const QJsonObject& config)
{
    const QStringList ports = config["PFC_WD"].toObject().keys() + config["PFC_WD_TABLE"].toObject().keys();
    return std::ranges::any_of(ports, [](const QString& port) { return port.toUpper() != u"GLOBAL"; });
}

} // namespace

QString sonicText(const QJsonValue& value)
{
    if (!value.isArray())
        return value.isDouble() ? QString::number(value.toInteger()) : value.toString().trimmed();
    QStringList parts;
    for (const auto& part : value.toArray())
        parts << sonicText(part);
    return parts.join(u',');
}

std::optional<Qos> qosOfSonicConfig(const QJsonObject& config, Discovery& found)
{
    const SonicQosTables tables(config);
    std::map<unsigned long, std::vector<SonicPortGroup>> byLossless;
    std::map<unsigned long, std::vector<std::string>> portsByLossless;
    const QJsonObject portMaps = config["PORT_QOS_MAP"].toObject();
    for (auto entry = portMaps.begin(); entry != portMaps.end(); ++entry) {
        if (entry.key() == u"global" || entry.key() == u"CPU")
            continue;
        const QJsonObject maps = entry.value().toObject();
        const QString enabled = sonicText(maps["pfc_enable"]);
        const std::optional<SonicPriorities> lossless = sonicPrioritiesIn(enabled);
        if (!lossless) {
            found.report(Diagnostic::Level::Error,
                         Message("pfc_enable of %1 is \"%2\"; expected priorities from 0 to 7, such as 3,4",
                                 entry.key().toStdString(), enabled.toStdString()));
            return std::nullopt;
        }
        std::vector<SonicPortGroup>& groups = byLossless[lossless->to_ulong()];
        for (const QString& port : entry.key().split(u',')) {
            const std::vector<PrioritySettings> settings = tables.settingsOf(port, maps, *lossless);
            const auto same = std::ranges::find(groups, settings, &SonicPortGroup::settings);
            (same == groups.end() ? groups.emplace_back(SonicPortGroup{settings}) : *same)
                .ports.push_back(port.toStdString());
            portsByLossless[lossless->to_ulong()].push_back(port.toStdString());
        }
    }
    if (portsByLossless.empty())
        return std::nullopt;

    const auto most = std::ranges::max_element(portsByLossless, {}, [](const auto& one) { return one.second.size(); });
    for (const auto& [lossless, ports] : portsByLossless)
        if (lossless != most->first)
            found.report(Diagnostic::Level::Warning,
                         Message("the lossless priorities are %1 on %2 ports, which is taken for the whole switch, but "
                                 "%3 on %4 (%5 in all)",
                                 spellSonicPriorities(most->first), most->second.size(), spellSonicPriorities(lossless),
                                 briefList(ports), ports.size()));

    Qos qos{.stated = true,
            .priorities = commonestSonicSettings(byLossless[most->first], found),
            .watchdog = hasSonicWatchdog(config)};
    if (most->first != 0 && !SonicPriorities(most->first)[defaultPriority]) {
        qos.training = qos.inference = qos.storage = std::countr_zero(most->first);
        found.report(Diagnostic::Level::Note,
                     Message("training, inference and storage are assumed to use priority %1, the lowest lossless one",
                             qos.training));
    }
    return qos;
}

} // namespace faultmap
