#include "widgets/diagrams/views/rack_plan.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/fabric_blocks.h"
#include "model/cluster/names.h"
#include "widgets/diagrams/captions.h"
#include "widgets/diagrams/drawing/theme.h"

#include <cmath>

namespace faultmap {
namespace {

constexpr double gpuPitch = 16;
constexpr double itemHeight = 20;
constexpr double itemGap = 3;
constexpr double rackPadding = 5;
constexpr int gpusInLine = 4;

/// Hosts with few GPUs take one line, so that a rack of trays is not taller than it must be.
bool isOneLine(int gpus)
{
    return gpus <= gpusInLine;
}

int gpusAcross(int gpus)
{
    return gpus > 2 * gpusInLine ? 2 * gpusInLine : gpusInLine;
}

QSizeF itemSize(const Cluster& cluster, const Enclosure::Item& item)
{
    const double nameWidth = std::min(roughWidth(item.name, 11), 170.0);
    const auto host = item.part.as<HostId>();
    const int gpus = host ? cluster.typeOf(host).gpus : 0;
    if (gpus == 0)
        return {nameWidth + 24, itemHeight};
    if (isOneLine(gpus))
        return {nameWidth + 12 + gpus * gpuPitch, itemHeight};
    const int lines = (gpus + gpusAcross(gpus) - 1) / gpusAcross(gpus);
    return {std::max(nameWidth + 10, gpusAcross(gpus) * gpuPitch + 6), itemHeight + lines * gpuPitch};
}

/// Stacks the parts, starting a new column whenever one would grow past `maxHeight`.
Enclosure enclose(const Cluster& cluster, RackId rack, QString title, const std::vector<Part>& parts, double maxHeight)
{
    Enclosure enclosure{rack, std::move(title)};
    double width = 68;
    double total = 0;
    for (const Part part : parts) {
        Enclosure::Item& item = enclosure.items.emplace_back(Enclosure::Item{part, {}, fullNameOf(cluster, part)});
        item.rect.setSize(itemSize(cluster, item));
        width = std::max(width, item.rect.width());
        total += item.rect.height() + itemGap;
    }
    const double columnHeight = total / std::max(1.0, std::ceil(total / maxHeight));
    QPointF next(rackPadding, rackPadding);
    enclosure.size = {width + 2 * rackPadding, itemHeight + 2 * rackPadding};
    for (Enclosure::Item& item : enclosure.items) {
        if (next.y() - rackPadding >= columnHeight - 0.5)
            next = {next.x() + width + itemGap, rackPadding};
        item.rect = {next, QSizeF(width, item.rect.height())};
        next.ry() += item.rect.height() + itemGap;
        enclosure.size = enclosure.size.expandedTo({item.rect.right() + rackPadding, item.rect.bottom() + rackPadding});
    }
    return enclosure;
}

/// Top to bottom: by unit where the file gives one; else switches, NVLink domains, hosts, egresses.
std::vector<Part> elevationOf(const Cluster& cluster, std::vector<Part> parts)
{
    std::vector<Part> domains;
    for (const Part part : parts)
        if (const auto host = part.as<HostId>();
            host && cluster.hosts[host].nvlink && !cluster.hostOf(cluster.hosts[host].nvlink))
            domains.emplace_back(cluster.hosts[host].nvlink);
    sortUnique(domains);
    parts.insert(parts.end(), domains.begin(), domains.end());
    const auto placeOf = [&](Part part) {
        if (const auto device = part.as<SwitchId>())
            return std::pair(-cluster.switches[device].unit.value_or(1000), 0);
        if (const auto host = part.as<HostId>())
            return std::pair(-cluster.hosts[host].unit.value_or(0), 2);
        return part.kind() == PartKind::Nvlink ? std::pair(-999, 1) : std::pair(0, 3);
    };
    std::stable_sort(parts.begin(), parts.end(), [&](Part a, Part b) { return placeOf(a) < placeOf(b); });
    return parts;
}

bool isInScope(const Cluster& cluster, const Scope& scope, Part part)
{
    if (const auto host = part.as<HostId>())
        return scope.has(host);
    const auto device = part.as<SwitchId>();
    return scope.isWhole() || (device && scope.has(cluster.switches[device].pod));
}

/// What has no rack: hosts with the leaves that they hang on, then the other switches by tier, then the rest.
std::vector<Enclosure> standIns(const Cluster& cluster, const Scope& scope)
{
    std::vector<Enclosure> enclosures;
    const double maxHeight = std::max(440.0, std::sqrt(static_cast<double>(cluster.hosts.size())) * 12);
    const auto add = [&](const QString& title, std::vector<Part> parts) {
        std::erase_if(parts, [&](Part part) { return cluster.rackOf(part) || !isInScope(cluster, scope, part); });
        if (!parts.empty())
            enclosures.push_back(enclose(cluster, {}, title, elevationOf(cluster, std::move(parts)), maxHeight));
    };
    for (const PodId pod : cluster.pods.ids()) {
        std::vector<Part> parts = asParts(leavesOf(cluster, pod));
        for (const HostId host : cluster.pods[pod].hosts)
            if (!cluster.hosts[host].gpus.empty())
                parts.emplace_back(host);
        add(titleOf(cluster, pod), std::move(parts));
    }
    for (const Tier tier : {Tier::Spine, Tier::Core, Tier::Management}) {
        std::vector<Part> switches = asParts(switchesOfTier(cluster, tier));
        std::erase_if(switches, [&](Part part) { return static_cast<bool>(cluster.rackOf(part)); });
        add(counted(switches.size(), tier), switches);
    }
    std::vector<Part> rest = asParts(cluster.egresses.ids());
    for (const HostId host : cluster.hosts.ids())
        if (!cluster.hosts[host].pod || cluster.hosts[host].gpus.empty())
            rest.emplace_back(host);
    add(Diagram::tr("others"), std::move(rest));
    return enclosures;
}

} // namespace

std::vector<RackRow> planRacks(const Cluster& cluster, const Scope& scope)
{
    constexpr double tallestRack = 1300;
    std::map<std::string, std::vector<Enclosure>, decltype(&naturalLess)> byRow(naturalLess);
    for (const RackId id : cluster.racks.ids()) {
        const Rack& rack = cluster.racks[id];
        if (scope.isWhole() || std::any_of(rack.contents.begin(), rack.contents.end(),
                                           [&](Part part) { return isInScope(cluster, scope, part); }))
            byRow[rack.row].push_back(
                enclose(cluster, id, nameOf(cluster, id), elevationOf(cluster, rack.contents), tallestRack));
    }
    std::vector<RackRow> rows;
    rows.reserve(byRow.size() + 1);
    for (auto& [name, enclosures] : byRow) {
        // Where the file gives no rows and one line will not do, the racks without GPUs get a line of their own.
        constexpr std::size_t mostInOneLine = 10;
        const auto holdsGpus = [&](const Enclosure& enclosure) {
            return std::any_of(enclosure.items.begin(), enclosure.items.end(),
                               [&](const Enclosure::Item& item) { return !cluster.gpusOf(item.part).empty(); });
        };
        const bool splits = name.empty() && enclosures.size() > mostInOneLine;
        const auto others =
            splits ? std::stable_partition(enclosures.begin(), enclosures.end(), holdsGpus) : enclosures.end();
        rows.push_back({name.empty() ? QString() : Diagram::tr("row %1").arg(QString::fromStdString(name)),
                        {enclosures.begin(), others}});
        if (others != enclosures.end())
            rows.push_back({{}, {others, enclosures.end()}});
    }
    if (std::vector<Enclosure> rest = standIns(cluster, scope); !rest.empty())
        rows.push_back({rows.empty() ? QString() : Diagram::tr("In no rack"), std::move(rest)});
    return rows;
}

QRectF gpuCellIn(const QRectF& host, int gpu, int gpus)
{
    constexpr QSizeF cell(gpuPitch - 2, gpuPitch - 2);
    if (isOneLine(gpus))
        return {QPointF(host.right() - 1 - (gpus - gpu) * gpuPitch, host.top() + 3), cell};
    const int across = gpusAcross(gpus);
    const int line = gpu / across;
    return {QPointF(host.center().x() + (gpu % across - across / 2.0) * gpuPitch + 1,
                    host.top() + itemHeight - 2 + line * gpuPitch),
            cell};
}

QRectF hostNameIn(const QRectF& host, int gpus)
{
    return {host.left() + 4, host.top() + 1, host.width() - 6 - (isOneLine(gpus) ? gpus * gpuPitch : 0),
            itemHeight - 3};
}

} // namespace faultmap
