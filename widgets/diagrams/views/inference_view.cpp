#include "widgets/diagrams/views/layouts.h"

#include "model/cluster/algorithms.h"

#include <cmath>

namespace faultmap {
namespace {

constexpr double replicaHeight = 54;
constexpr double replicaPitch = 60;
constexpr double poolHead = 44;
constexpr double fullBand = 40;
constexpr std::size_t mostInColumn = 6;

/// One service, left to right: requests, each pool that they pass, and the KV shards.
class ServicePainter {
public:
    ServicePainter(const Scene& scene, const Shading& shading, ServiceId id)
        : m_cluster(scene.cluster()), m_impact(*scene.impact), m_shading(shading), m_id(id),
          m_service(m_cluster.services[id]), m_outcome(m_impact.services[id])
    {
    }

    Sketch draw() &&
    {
        QRectF previous = drawRequests();
        const double offered = m_outcome.offeredRps.value_or(0);
        const double dropped = m_outcome.state == ServiceState::Down ? 1
                               : offered > 0                         ? m_outcome.droppedRps.value_or(0) / offered
                                                                     : 0;
        if (dropped > 0)
            drawDropped(previous, dropped);
        for (const ReplicaRole role : {ReplicaRole::Prefill, ReplicaRole::Serve, ReplicaRole::Decode}) {
            std::vector<ReplicaId> pool = m_service.replicas;
            std::erase_if(pool, [&](ReplicaId replica) { return m_cluster.replicas[replica].role != role; });
            if (pool.empty())
                continue;
            const bool carriesKv = role == ReplicaRole::Decode && previous.left() > 0;
            const QRectF card = drawPool(role, pool, previous.right() + (carriesKv ? 86 : 56));
            const bool kvSlower = carriesKv && m_outcome.kvFactor > 1.001;
            m_sketch.wire({{previous.right(), 0},
                           {card.left(), 0},
                           dropped >= 1 ? Look{Tint::Wire, Mark::Cross}
                           : kvSlower   ? looks::atRisk
                                        : Look{Tint::Band},
                           static_cast<float>(std::max(1.0, fullBand * (1 - dropped))),
                           Wire::Shape::Band});
            if (carriesKv)
                m_sketch.label({previous.right() + 2, -fullBand / 2 - 20, card.left() - previous.right() - 4, 18},
                               kvSlower ? Diagram::tr("KV %1").arg(figures::factor(m_outcome.kvFactor))
                                        : Diagram::tr("KV cache"),
                               text::note.in(kvSlower ? looks::slowed : Look{Tint::Muted}).centred());
            previous = card;
        }
        drawShards(previous);
        m_sketch.section(m_sketch.bounds());
        return std::move(m_sketch);
    }

private:
    QRectF drawRequests()
    {
        QStringList lines{
            dotted({m_service.tenant ? nameOf(m_cluster, m_service.tenant) : QString(), termFor(m_outcome.state)})};
        lines.append(m_outcome.offeredRps ? Diagram::tr("%1 requests/s").arg(figures::number(*m_outcome.offeredRps))
                                          : Diagram::tr("load not stated"));
        if (m_service.ttftP99) {
            const QString now = m_outcome.ttftP99 ? figures::duration(*m_outcome.ttftP99) : Diagram::tr("unbounded");
            const QString healthy = figures::duration(*m_service.ttftP99);
            lines.append(Diagram::tr("p99 TTFT %1").arg(now));
            if (now != healthy)
                lines.append(Diagram::tr("was %1").arg(healthy));
        }
        const QRectF box(0, -48, 160, 96);
        const Look look = m_shading.of(m_id);
        m_sketch.infoBox(box, look == looks::running ? Look() : look, {m_id, Target::Click::Select},
                         nameOf(m_cluster, m_id), lines);
        return box;
    }

    void drawDropped(const QRectF& requests, double share)
    {
        const auto width = static_cast<float>(std::max(4.0, fullBand * share * 0.6));
        const QPointF from(requests.left() + 24, requests.bottom());
        m_sketch.wire({from, from + QPointF(0, 30), looks::stopped, width, Wire::Shape::Band});
        m_sketch.label({from.x() + width / 2 + 6, from.y() + 10, 150, 20},
                       m_outcome.droppedRps ? Diagram::tr("%1/s dropped").arg(figures::number(*m_outcome.droppedRps))
                                            : Diagram::tr("all dropped"),
                       text::name.in(looks::stopped));
    }

    QString loadOf(ReplicaId id) const
    {
        const ReplicaOutcome& replica = m_impact.replicas[id];
        if (replica.state == ReplicaState::Down || !replica.load || !replica.capacity || *replica.capacity <= 0)
            return termFor(replica.state);
        const double use = *replica.load / *replica.capacity;
        return dotted({replica.state == ReplicaState::Ok ? QString() : termFor(replica.state),
                       use >= 1 - tolerance ? Diagram::tr("full") : Diagram::tr("%1 used").arg(figures::percent(use))});
    }

    /// Its racks and leaves.
    QString placeOf(ReplicaId id) const
    {
        std::vector<Part> racks;
        std::vector<Part> leaves;
        for (const GpuId gpu : m_cluster.replicas[id].gpus) {
            if (const RackId rack = m_cluster.rackOf(gpu))
                racks.emplace_back(rack);
            for (const NicId nic : m_cluster.nicsOf(gpu))
                for (const SwitchId leaf : m_cluster.switchesAt(nic))
                    leaves.emplace_back(leaf);
        }
        sortUnique(racks);
        sortUnique(leaves);
        const auto brief = [&](const std::vector<Part>& parts, const QString& count) {
            const QString names = parts.empty() ? QString() : foldedNamesOf(m_cluster, parts);
            return roughWidth(names, 11) > 90 ? count : names;
        };
        return dotted(
            {brief(racks, counted(racks.size(), PartKind::Rack)), brief(leaves, counted(leaves.size(), Tier::Leaf))});
    }

    QString headroomOf(const std::vector<ReplicaId>& pool) const
    {
        double spare = 0;
        for (const ReplicaId id : pool) {
            const ReplicaOutcome& replica = m_impact.replicas[id];
            if (replica.state != ReplicaState::Down && (!replica.load || !replica.capacity))
                return Diagram::tr("headroom unknown");
            spare += std::max(0.0, replica.capacity.value_or(0) - replica.load.value_or(0));
        }
        return spare > 1e-6 ? Diagram::tr("headroom %1/s").arg(figures::number(spare)) : Diagram::tr("no headroom");
    }

    QRectF drawPool(ReplicaRole role, const std::vector<ReplicaId>& pool, double left)
    {
        const auto count = static_cast<double>(pool.size());
        const auto rows = static_cast<std::size_t>(pool.size() <= mostInColumn ? count : std::ceil(std::sqrt(count)));
        const std::size_t columns = (pool.size() + rows - 1) / rows;
        QStringList places;
        for (const ReplicaId id : pool)
            places.append(placeOf(id));
        const double width = std::clamp(widestOf(places, 11) + 26, columns == 1 ? 150.0 : 110.0, 200.0);
        const double height = poolHead + static_cast<double>(rows) * replicaPitch + 4;
        const QRectF card(left, -height / 2, static_cast<double>(columns) * (width + 6) + 14, height);
        m_sketch.plate(card);
        m_sketch.label({left + 10, card.top() + 4, card.width() - 20, 20},
                       dotted({termFor(role), counted(pool.size(), PartKind::Replica)}), text::name);
        m_sketch.label({left + 10, card.top() + 24, card.width() - 20, 17}, headroomOf(pool), text::note);
        for (std::size_t i = 0; i < pool.size(); ++i) {
            const std::size_t column = i / rows;
            const QRectF box(left + 10 + static_cast<double>(column) * (width + 6),
                             card.top() + poolHead + static_cast<double>(i % rows) * replicaPitch, width,
                             replicaHeight);
            const ReplicaOutcome& replica = m_impact.replicas[pool[i]];
            const bool full = replica.load && replica.capacity && *replica.load >= *replica.capacity - tolerance;
            const Look look = m_shading.of(pool[i]);
            m_sketch.infoBox(box, full ? std::max(look, looks::slowed) : look, pool[i], nameOf(m_cluster, pool[i]),
                             {loadOf(pool[i]), places[static_cast<qsizetype>(i)]});
            if (const StorageId shard = m_cluster.replicas[pool[i]].kv)
                m_shardUsers[shard].emplace_back(pool[i], columns == 1 ? QPointF(box.right(), box.center().y())
                                                                       : QPointF(card.right(), 0));
        }
        return card;
    }

    void drawShards(const QRectF& lastPool)
    {
        const auto count = static_cast<double>(m_shardUsers.size());
        const double pitch = std::max(48.0, std::min(120.0, (lastPool.height() - poolHead) / std::max(count, 1.0)));
        double y = poolHead / 2 - (count - 1) * pitch / 2;
        for (const auto& [shard, users] : m_shardUsers) {
            const QRectF box(lastPool.right() + 56, y - 21, 130, 42);
            const double left = m_impact.storageLeft[shard];
            std::vector<Part> replicas;
            for (const auto& [replica, at] : users) {
                replicas.emplace_back(replica);
                m_sketch.wire({{std::max(at.x(), lastPool.right() - 10), at.y()},
                               {box.left(), y},
                               left <= 0  ? looks::dead
                               : left < 1 ? looks::slowed
                                          : Look{Tint::Wire},
                               1.5,
                               Wire::Shape::Curve});
            }
            const Look look = m_shading.of(shard);
            m_sketch.infoBox(box,
                             look.isTrouble() || left >= 1 ? look
                             : left > 0                    ? looks::degraded
                                                           : looks::unlinked,
                             shard, nameOf(m_cluster, shard),
                             {left > 0 && left < 1 ? Diagram::tr("KV shard, %1 left").arg(figures::percent(left))
                                                   : Diagram::tr("KV shard")});
            y += pitch;
        }
    }

    const Cluster& m_cluster;
    const Impact& m_impact;
    const Shading& m_shading;
    ServiceId m_id;
    const Service& m_service;
    const ServiceOutcome& m_outcome;
    std::map<StorageId, std::vector<std::pair<ReplicaId, QPointF>>> m_shardUsers;
    Sketch m_sketch;
};

} // namespace

Drawing drawInference(const Scene& scene, const Shading& shading)
{
    const Cluster& cluster = scene.cluster();
    const Scope scope(cluster, scene.filter);
    std::vector<Sketch> services;
    for (const ServiceId id : cluster.services.ids())
        if (scope.hasWorkload(id))
            services.push_back(ServicePainter(scene, shading, id).draw());
    if (services.empty())
        return emptyDrawing(
            cluster.services.empty()
                ? Diagram::tr(
                      "No inference service runs here. Add “services”, with their “replicas”, to the cluster file.")
                : Diagram::tr("The filter lets no inference service through."));
    return tiled(std::move(services), {48, 24})
        .finish(Diagram::tr("Requests flow left to right; a band is as wide as the share that is served."));
}

} // namespace faultmap
