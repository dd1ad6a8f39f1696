#include "widgets/diagrams/views/pause_tree_figure.h"

#include "model/cluster/algorithms.h"
#include "model/domains/sharing.h"
#include "widgets/diagrams/views/congestion_figure.h"

namespace faultmap {
namespace {

constexpr double senderHeight = 40;
constexpr double senderPitch = 46;
constexpr std::size_t mostSenders = 7;

struct Sender {
    QString name;
    QString detail;
    Target target;
    Look look;
};

/// One for each tenant and class, worst off first, and then the classes that no workload owns.
std::vector<Sender> sendersOn(const Scene& scene, const Shading& shading, int priority)
{
    const Cluster& cluster = scene.cluster();
    const Scope scope(cluster, scene.filter);
    const PrioritySharers sharers = sharersOf(cluster, priority);
    std::map<std::pair<TenantId, PartKind>, std::vector<Part>> byTenant;
    for (const Part workload : sharers.workloads)
        if (scope.hasWorkload(workload))
            byTenant[{cluster.tenantOf(workload), workload.kind()}].push_back(workload);

    std::vector<Sender> senders;
    for (const auto& [key, workloads] : byTenant) {
        Look worst = looks::running;
        for (const Part workload : workloads)
            worst = std::max(worst, shading.ofWork(workload));
        const QString traffic = key.second == PartKind::Job ? Diagram::tr("training") : Diagram::tr("inference");
        senders.push_back(
            {dotted({key.first ? nameOf(cluster, key.first) : QString(), traffic}),
             foldedNamesOf(cluster, workloads),
             {workloads.size() == 1 || !key.first ? workloads.front() : Part(key.first), Target::Click::Select},
             worst});
    }
    std::stable_sort(senders.begin(), senders.end(), [](const Sender& a, const Sender& b) { return a.look > b.look; });
    if (senders.size() > mostSenders) {
        senders[mostSenders - 1] = {Diagram::tr("%1 more").arg(senders.size() - mostSenders + 1),
                                    Diagram::tr("none worse off"),
                                    {PriorityId(priority), Target::Click::Select},
                                    senders[mostSenders - 1].look};
        senders.resize(mostSenders);
    }
    if (cluster.qos.storage == priority && !cluster.storage.empty())
        senders.push_back({Diagram::tr("storage"), foldedNamesOf(cluster, asParts(cluster.storage.ids()))});
    if (sharers.management)
        senders.push_back({Diagram::tr("management"), Diagram::tr("logins, monitoring")});
    if (sharers.cnp)
        senders.push_back({QStringLiteral("CNP"), Diagram::tr("congestion notices")});
    return senders;
}

QString sizeText(const char* key, const std::optional<DataSize>& size)
{
    return size ? QString::fromLatin1(key) + ' ' + QString::fromStdString(spell(*size)) : QString();
}

class QueuePainter {
public:
    QueuePainter(const Scene& scene, const Shading& shading)
        : m_scene(scene), m_cluster(scene.cluster()), m_shading(shading)
    {
    }

    Sketch draw() &&
    {
        const QStringList heads{Diagram::tr("Who sends"), Diagram::tr("Priority"), Diagram::tr("Traffic class (queue)"),
                                Diagram::tr("Priority group (buffer)")};
        for (qsizetype column = 0; column < heads.size(); ++column)
            m_sketch.label(boxIn(column, 12, 24), heads[column], text::name.centred());
        for (int priority = 0; priority < priorityCount; ++priority)
            drawPriority(priority);
        m_sketch.section(m_sketch.bounds());
        return std::move(m_sketch);
    }

private:
    static QRectF boxIn(qsizetype column, double middle, double height)
    {
        constexpr std::array left{0.0, 330.0, 590.0, 850.0};
        return {left[column], middle - height / 2, column == 0 ? 230.0 : 190.0, height};
    }

    void join(const QRectF& from, const QRectF& to, Look look)
    {
        m_sketch.wire({{from.right(), from.center().y()}, {to.left(), to.center().y()}, look, 3, Wire::Shape::Curve});
    }

    /// The box of a class or a group, which is drawn where the first priority that has it stands.
    QRectF sharedBox(std::map<int, QRectF>& drawn, std::optional<int> number, const QRectF& place,
                     const QString& pattern, const QString& detail)
    {
        if (number && !drawn.emplace(*number, place).second)
            return drawn[*number];
        m_sketch.infoBox(place, number ? Look() : looks::absent, {},
                         number ? pattern.arg(*number) : Diagram::tr("not stated"),
                         detail.isEmpty() ? QStringList() : QStringList(detail));
        return place;
    }

    void drawPriority(int priority)
    {
        const std::vector<Sender> senders = sendersOn(m_scene, m_shading, priority);
        const PrioritySettings settings = m_cluster.qos.settingsOf(priority);
        if (senders.empty() && !settings.trafficClass && !(settings.lossless && m_cluster.qos.priorities))
            return;
        const std::vector<PausedLink>& links = m_scene.impact->pausedLinks;
        const bool paused =
            std::any_of(links.begin(), links.end(), [&](const PausedLink& link) { return link.priority == priority; });
        const double height = std::max(64.0, static_cast<double>(senders.size()) * senderPitch);
        const double middle = m_y + height / 2;
        const Look line = paused ? looks::paused : Look{Tint::Bundle};

        const QRectF box = boxIn(1, middle, 58);
        const std::size_t tenants = tenantsOf(m_cluster, sharersOf(m_cluster, priority).workloads).size();
        const QString flow = !settings.lossless       ? Diagram::tr("lossy: drops, never pauses")
                             : m_cluster.qos.watchdog ? Diagram::tr("lossless, with a watchdog")
                                                      : Diagram::tr("lossless, no watchdog");
        const Look found = m_shading.showsHealth() ? lookOf(congestionOn(m_scene, priority)) : Look();
        m_sketch.infoBox(box,
                         found.isCulprit()   ? found
                         : paused            ? looks::paused
                         : found.isTrouble() ? found
                                             : Look(),
                         {PriorityId(priority), Target::Click::Select}, Diagram::tr("priority %1").arg(priority),
                         tenants > 1
                             ? QStringList{flow, Diagram::tr("shared by %1").arg(counted(tenants, PartKind::Tenant))}
                             : QStringList(flow));
        double y = middle - static_cast<double>(senders.size() - 1) * senderPitch / 2;
        for (const Sender& sender : senders) {
            const QRectF from = boxIn(0, y, senderHeight);
            m_sketch.infoBox(from, sender.look, sender.target, sender.name, {sender.detail});
            join(from, box, line);
            y += senderPitch;
        }
        const QString ecn = dotted({sizeText("kmin", settings.kmin), sizeText("kmax", settings.kmax)});
        const QRectF queue =
            sharedBox(m_classes, settings.trafficClass, boxIn(2, middle, senderHeight), QStringLiteral("TC %1"), ecn);
        const QRectF buffer = sharedBox(m_groups, settings.priorityGroup, boxIn(3, middle, senderHeight),
                                        QStringLiteral("PG %1"), sizeText("xoff", settings.xoff));
        join(box, queue, line);
        join(queue, buffer, line);
        m_y += height + 8;
    }

    const Scene& m_scene;
    const Cluster& m_cluster;
    const Shading& m_shading;
    Sketch m_sketch;
    double m_y = 30;
    std::map<int, QRectF> m_classes;
    std::map<int, QRectF> m_groups;
};

} // namespace

Drawing drawQos(const Scene& scene, const Shading& shading)
{
    const Cluster& cluster = scene.cluster();
    const bool paused = !scene.impact->pausedLinks.empty();
    if (!cluster.qos.stated && cluster.jobs.empty() && cluster.services.empty() && !paused)
        return emptyDrawing(Diagram::tr("Nothing is known of priorities, and nothing runs here. Add “qos” and “jobs” "
                                        "or “services” to the cluster file."));
    Sketch sketch;
    const double top = shading.showsHealth() ? sketch.place(drawCongestionChecks(scene), QPointF()).bottom() + 12 : 0;
    const QRectF queues = sketch.place(QueuePainter(scene, shading).draw(), QPointF(0, top));
    if (paused) {
        sketch.label({0, queues.bottom() + 14, pageWidth, 26}, Diagram::tr("How the pause spreads, from its origin"),
                     text::heading);
        sketch.place(drawPauseTree(scene, shading), {0, queues.bottom() + 46, pageWidth, 340});
    }
    return std::move(sketch).finish(
        cluster.qos.stated
            ? Diagram::tr("All who share a lossless priority are paused together.")
            : Diagram::tr("The file has no “qos”, so all traffic is taken to share lossless priority 3."));
}

} // namespace faultmap
