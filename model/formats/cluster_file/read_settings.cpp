#include "model/cluster/references.h"
#include "model/formats/cluster_file/reading.h"

namespace faultmap::cluster_file {
namespace {

std::vector<PrioritySettings> readPriorities(const YamlValue& list)
{
    std::vector<PrioritySettings> priorities;
    for (const YamlValue& entry : list.items()) {
        const YamlFields fields(entry, {"priority", "lossless", "tc", "pg", "kmin", "kmax", "xoff"});
        const auto priority = readPriority(fields.required("priority"));
        const PrioritySettings settings{.priority = priority.value_or(0),
                                        .lossless = fields["lossless"].boolean().value_or(false),
                                        .trafficClass = fields["tc"].integer(0, 255),
                                        .priorityGroup = fields["pg"].integer(0, 255),
                                        .kmin = fields["kmin"].parsed(parseDataSize),
                                        .kmax = fields["kmax"].parsed(parseDataSize),
                                        .xoff = fields["xoff"].parsed(parseDataSize)};
        if (!priority)
            continue;
        if (std::ranges::count(priorities, *priority, &PrioritySettings::priority) > 0)
            fields["priority"].error(Message("priority %1 is listed twice", *priority));
        else
            priorities.push_back(settings);
    }
    return priorities;
}

/// Like a share, but it may pass 100%.
std::optional<double> numberOrPercent(std::string_view text)
{
    const bool isPercent = text.ends_with('%');
    const auto number = parseNumber(text.substr(0, text.size() - isPercent));
    if (!number)
        return std::nullopt;
    return isPercent ? *number / 100 : *number;
}

Parsed<double> parsePenalty(std::string_view text)
{
    if (const auto penalty = numberOrPercent(text))
        return *penalty;
    return Message("expected a penalty such as 15% or 0.15, but found \"%1\"", text);
}

Parsed<double> parseFailureRate(std::string_view text)
{
    constexpr int mostPerYear = 10'000;
    if (const auto rate = numberOrPercent(text); rate && *rate <= mostPerYear)
        return *rate;
    return Message("expected the failures of one part in a year, from 0 to %1, such as 0.02 or 2%, but found \"%2\"",
                   mostPerYear, text);
}

std::map<PartKind, double> readFailureRates(const YamlValue& map)
{
    std::vector<std::string_view> keys(componentKinds.size());
    std::ranges::transform(componentKinds, keys.begin(), [](PartKind kind) { return keyOf(kind); });
    const YamlFields fields(map, keys);
    std::map<PartKind, double> rates;
    for (const PartKind kind : componentKinds)
        if (const auto rate = fields[keyOf(kind)].parsed(parseFailureRate))
            rates[kind] = *rate;
    return rates;
}

std::optional<std::vector<Cluster::LossPoint>> readLossPenalty(const YamlValue& list)
{
    if (!list)
        return std::nullopt;
    const std::vector<YamlValue> entries = list.items();
    if (list.isList() && entries.size() < 2)
        list.error(Message("expected at least two points for \"loss_penalty\""));
    std::vector<Cluster::LossPoint> points;
    for (const YamlValue& entry : entries) {
        const YamlFields fields(entry, {"loss", "penalty"});
        const auto loss = positive(fields.required("loss"), parseShare);
        const auto penalty = fields.required("penalty").parsed(parsePenalty);
        if (!loss || !penalty)
            continue;
        if (!points.empty() && *loss <= points.back().loss)
            fields["loss"].expected(Message("a higher loss than the point before"));
        else if (!points.empty() && *penalty < points.back().penalty)
            fields["penalty"].expected(Message("at least the penalty of the point before"));
        points.push_back({*loss, *penalty});
    }
    return points;
}

} // namespace

Qos readQos(const YamlValue& value)
{
    const YamlFields fields(value, {"priorities", "classes", "watchdog"});
    const YamlFields classes(fields["classes"], {"training", "inference", "storage", "management", "cnp"});
    Qos qos{.stated = static_cast<bool>(value),
            .training = readPriority(classes["training"]).value_or(defaultPriority),
            .inference = readPriority(classes["inference"]).value_or(defaultPriority),
            .storage = readPriority(classes["storage"]).value_or(defaultPriority),
            .management = readPriority(classes["management"]),
            .cnp = readPriority(classes["cnp"]),
            .watchdog = fields["watchdog"].boolean().value_or(false)};
    if (fields["priorities"])
        qos.priorities = readPriorities(fields["priorities"]);
    return qos;
}

void readSettings(Reading& reading, const YamlFields& file)
{
    Cluster& cluster = reading.cluster();
    cluster.routing = file["routing"].choice(routings).value_or(Routing::Ecmp);
    setIfStated(cluster.convergence, file["convergence"].parsed(parseDuration));
    cluster.approximate = file["approximate"].boolean().value_or(false);
    cluster.qos = readQos(file["qos"]);
    setIfStated(cluster.lossPenalty, readLossPenalty(file["loss_penalty"]));
    cluster.failureRates = readFailureRates(file["failure_rates"]);
}

} // namespace faultmap::cluster_file
