#include "app/window/design/forms/host_picking.h"

#include "model/cluster/algorithms.h"

#include <cmath>

namespace faultmap {
namespace {

std::vector<HostId> sortedGpuHosts(const Cluster& cluster, std::vector<HostId> hosts)
{
    sortUnique(hosts);
    std::erase_if(hosts, [&](HostId host) { return !host || cluster.hosts[host].gpus.empty(); });
    return hosts;
}

} // namespace

HostId hostDrawnAs(const Cluster& cluster, Part part)
{
    const auto cable = part.as<CableId>();
    if (!cable)
        return part ? cluster.hostOf(part) : HostId();
    const HostId host = cluster.hostOf(cluster.cables[cable].from.device);
    return host ? host : cluster.hostOf(cluster.cables[cable].to.device);
}

std::vector<HostId> hostsMeantBy(const Cluster& cluster, Part part)
{
    std::vector<HostId> hosts{hostDrawnAs(cluster, part)};
    if (const auto domain = part.as<NvlinkId>())
        hosts = cluster.nvlinks[domain].hosts;
    if (const auto rack = part.as<RackId>())
        for (const Part inside : cluster.racks[rack].contents)
            hosts.push_back(inside.as<HostId>());
    return sortedGpuHosts(cluster, std::move(hosts));
}

std::vector<HostId> hostsUnder(const Cluster& cluster, const Drawing& drawing, double scale, const QRectF& area)
{
    // A tile gives way, on zooming in, to the shapes that lie under it.
    std::vector<QRectF> areas{area};
    for (const Patch& patch : drawing.patches)
        if (patch.zoom.contains(scale) && std::isfinite(patch.zoom.below))
            for (const Box& tile : patch.boxes)
                if (tile.rect.intersects(area) && !area.contains(tile.rect))
                    areas.push_back(tile.rect);

    std::vector<HostId> hosts;
    for (const Patch& patch : drawing.patches) {
        for (const QRectF& piece : areas) {
            if (!patch.bounds.intersects(piece))
                continue;
            for (const auto* boxes : {&patch.plates, &patch.boxes})
                for (const Box& box : *boxes)
                    if (box.rect.intersects(piece))
                        hosts.push_back(hostDrawnAs(cluster, box.target.part));
            for (const Label& label : patch.labels)
                if (label.box.intersects(piece))
                    hosts.push_back(label.target.part.as<HostId>());
        }
    }
    return sortedGpuHosts(cluster, std::move(hosts));
}

} // namespace faultmap
