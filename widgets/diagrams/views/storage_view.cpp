#include "widgets/diagrams/views/layouts.h"

#include "model/cluster/algorithms.h"
#include "model/domains/sharing.h"

#include <cmath>

namespace faultmap {
namespace {

constexpr double userPitch = 30;
constexpr double egressPitch = 28;
constexpr std::size_t mostUsers = 6;

/// One storage system, left to right: workloads, what they use it for, the system, its egresses.
class StoragePainter {
public:
    StoragePainter(const Scene& scene, const Shading& shading, StorageId id)
        : m_cluster(scene.cluster()), m_impact(*scene.impact), m_shading(shading), m_id(id),
          m_left(m_impact.storageLeft[id])
    {
    }

    Sketch draw(const std::map<StorageUse, std::vector<Part>>& users) &&
    {
        const QRectF system(430, -40, 220, 80);
        double height = 0;
        for (const auto& entry : users)
            height += heightOf(entry.second);
        double top = -height / 2;
        for (const auto& [use, workloads] : users) {
            drawUse(use, workloads, top, system);
            top += heightOf(workloads);
        }
        if (users.empty())
            m_sketch.label({0, -10, 400, 20}, Diagram::tr("Nothing uses it."), text::note);
        drawSystem(system);
        drawEgresses(system);
        m_sketch.section(m_sketch.bounds());
        return std::move(m_sketch);
    }

private:
    static double heightOf(const std::vector<Part>& workloads)
    {
        return std::max(48.0, static_cast<double>(std::min(workloads.size(), mostUsers)) * userPitch + 6);
    }
    Look line() const { return m_left <= 0 ? looks::dead : m_left < 1 - 1e-6 ? looks::atRisk : Look{Tint::Bundle}; }
    void join(const QRectF& from, const QRectF& to, Look look)
    {
        m_sketch.wire({{from.right(), from.center().y()},
                       {to.left(), to.center().y()},
                       look,
                       look == looks::dead ? 1.0F : 3.0F,
                       Wire::Shape::Curve});
    }

    Speed demand() const
    {
        Speed sum;
        for (const Job& job : m_cluster.jobs)
            if (job.dataset && job.dataset->from == m_id && !job.dataset->cached)
                sum += job.dataset->read;
        return sum;
    }

    QString detailOf(StorageUse use, Part workload) const
    {
        const auto id = workload.as<JobId>();
        if (!id)
            return {};
        const Job& job = m_cluster.jobs[id];
        if (use == StorageUse::Dataset && job.dataset)
            return job.dataset->cached ? Diagram::tr("cached") : figures::speed(job.dataset->read);
        if (!job.checkpoint)
            return {};
        const QString takes =
            job.checkpoint->takes && m_left > 0 ? figures::duration(*job.checkpoint->takes / m_left) : QString();
        return dotted({takes, job.checkpoint->required ? Diagram::tr("required") : QString()});
    }

    void drawUse(StorageUse use, std::vector<Part> workloads, double top, const QRectF& system)
    {
        const double middle = top + heightOf(workloads) / 2;
        const QRectF box(268, middle - 15, 110, 30);
        m_sketch.namedBox(box, {Tint::Card}, {}, termFor(use));
        join(box, system, line());
        const auto lookOf = [&](Part workload) { return m_shading.ofWork(workload); };
        std::stable_sort(workloads.begin(), workloads.end(), [&](Part a, Part b) { return lookOf(a) > lookOf(b); });
        const std::size_t shown = std::min(workloads.size(), mostUsers);
        QRectF user(0, middle - static_cast<double>(shown) * userPitch / 2 + 2, 220, userPitch - 4);
        for (std::size_t i = 0; i < shown; ++i) {
            if (i + 1 == shown && workloads.size() > shown)
                m_sketch.namedBox(user, lookOf(workloads[i]), {m_id, Target::Click::Select},
                                  Diagram::tr("%1 more, none worse").arg(workloads.size() - i), 11);
            else
                m_sketch.namedBox(user, m_shading.of(workloads[i]), {workloads[i], Target::Click::Select},
                                  dotted({nameOf(m_cluster, workloads[i]), detailOf(use, workloads[i])}), 11);
            join(user, box, line());
            user.translate(0, userPitch);
        }
    }

    void drawSystem(const QRectF& card)
    {
        Speed nominal;
        for (const EgressId egress : m_cluster.storage[m_id].egresses)
            nominal += m_cluster.egresses[egress].speed;
        const Speed supply = nominal * m_left;
        const bool starved = demand() > supply * (1 + 1e-6);
        m_sketch.plate(card);
        m_sketch.namedBox({card.left() + 8, card.top() + 7, card.width() - 16, 26}, m_shading.of(m_id), m_id,
                          nameOf(m_cluster, m_id));
        const double full = std::max(nominal, demand()).gbps();
        m_sketch.gauge({card.left() + 8, card.top() + 39, card.width() - 16, 7}, full > 0 ? supply.gbps() / full : 0,
                       m_left < 1 - 1e-6 ? looks::slowed : looks::running);
        if (demand() > Speed())
            m_sketch.gauge({card.left() + 8, card.top() + 48, card.width() - 16, 7}, demand().gbps() / full,
                           starved ? looks::stopped : Look{Tint::Wire});
        const QString left =
            m_left < 1 - 1e-6 ? filled(Diagram::tr("%1 left of %2"), {figures::speed(supply), figures::speed(nominal)})
                              : Diagram::tr("supply %1").arg(figures::speed(supply));
        m_sketch.label(
            {card.left() + 6, card.top() + 57, card.width() - 12, 20},
            dotted({left, demand() > Speed() ? Diagram::tr("reads %1").arg(figures::speed(demand())) : QString()}),
            text::note.in(m_left < 1 - 1e-6 || starved ? looks::slowed : Look{Tint::Muted}).centred());
    }

    void drawEgresses(const QRectF& system)
    {
        const std::vector<EgressId>& egresses = m_cluster.storage[m_id].egresses;
        const auto count = static_cast<double>(egresses.size());
        const auto rows = static_cast<std::size_t>(std::min(count, std::max(6.0, std::ceil(std::sqrt(count * 3)))));
        const bool single = egresses.size() <= rows;
        const double width = single ? 250 : std::min(widestOf(namesOf(m_cluster, egresses), 11), 150.0) + 30;
        const double left = system.right() + 56;
        for (std::size_t i = 0; i < egresses.size(); ++i) {
            const Egress& egress = m_cluster.egresses[egresses[i]];
            const std::size_t column = i / rows;
            const QRectF box(left + static_cast<double>(column) * (width + 4),
                             (static_cast<double>(i % rows) - static_cast<double>(rows) / 2) * egressPitch + 2, width,
                             egressPitch - 4);
            const std::span<const CableId> cables = m_cluster.cablesAt(egresses[i]);
            const Look own = m_shading.of(egresses[i]);
            const Look look = !own.isTrouble() && !cables.empty() && m_shading.ofBundle(cables) == looks::dead
                                  ? looks::unlinked
                                  : own;
            const std::vector<Part> leaves = asParts(m_cluster.switchesAt(egresses[i]));
            m_sketch.namedBox(box, look, egresses[i],
                              single ? dotted({nameOf(m_cluster, egresses[i]), figures::speed(egress.speed),
                                               egress.rack ? nameOf(m_cluster, egress.rack) : QString(),
                                               leaves.empty() ? QString() : foldedNamesOf(m_cluster, leaves)})
                                     : nameOf(m_cluster, egresses[i]),
                              11);
            if (column == 0)
                join(system, box,
                     single && (look == looks::dead || look == looks::unlinked) ? looks::dead : Look{Tint::Bundle});
        }
    }

    const Cluster& m_cluster;
    const Impact& m_impact;
    const Shading& m_shading;
    StorageId m_id;
    double m_left;
    Sketch m_sketch;
};

} // namespace

Drawing drawStorage(const Scene& scene, const Shading& shading)
{
    const Cluster& cluster = scene.cluster();
    const Scope scope(cluster, scene.filter);
    IdVector<StorageId, std::map<StorageUse, std::vector<Part>>> users(cluster.storage.size());
    for (const StorageDependency& dependency : storageDependencies(cluster))
        if (scope.hasWorkload(dependency.workload))
            users[dependency.storage][dependency.use].push_back(dependency.workload);
    std::vector<Sketch> systems;
    for (const StorageId id : cluster.storage.ids())
        if (scope.isWhole() || !users[id].empty())
            systems.push_back(StoragePainter(scene, shading, id).draw(users[id]));
    if (systems.empty())
        return emptyDrawing(
            cluster.storage.empty()
                ? Diagram::tr("This cluster has no storage. Add “storage” to its file, and name it under a job's "
                              "“dataset” or “checkpoint”, or a service's “model”.")
                : Diagram::tr("Nothing that the filter lets through uses storage."));
    return tiled(std::move(systems), {60, 26})
        .finish(
            Diagram::tr("Workloads, what they use a system for, and its egresses. The bars are supply over reads."));
}

} // namespace faultmap
