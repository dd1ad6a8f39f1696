#include "widgets/diagrams/views/host_figure.h"

#include "model/cluster/algorithms.h"
#include "model/domains/sharing.h"

namespace faultmap {
namespace {

constexpr double railPitch = 21;
constexpr double hostPitch = 19;
constexpr double matrixTop = 50;
constexpr double matrixCellsFrom = 0.2;

/// The first host that is selected, faulty or behind a faulty switch; else one that is cabled oddly; else any.
HostId hostToOpen(const Scene& scene, const Scope& scope, const RailSurvey& survey)
{
    const Cluster& cluster = scene.cluster();
    const auto fits = [&](HostId host) { return host && scope.has(host); };
    const auto hasGpus = [&](HostId host) { return fits(host) && !cluster.hosts[host].gpus.empty(); };
    for (const Part part : scene.partsOfInterest()) {
        if (fits(cluster.hostOf(part)))
            return cluster.hostOf(part);
        std::vector<HostId> hosts;
        if (const auto device = part.as<SwitchId>())
            hosts = dependentsOf(cluster, scene.impact->health, device).hosts;
        for (const GpuId gpu : cluster.gpusOf(part))
            hosts.push_back(cluster.gpus[gpu].host);
        if (const auto found = std::find_if(hosts.begin(), hosts.end(), hasGpus); found != hosts.end())
            return *found;
    }
    for (const auto kind : {RailSurvey::Oddity::Kind::Miscabled, RailSurvey::Oddity::Kind::Uncabled})
        for (const RailSurvey::Oddity& oddity : survey.oddities)
            if (oddity.kind == kind && fits(cluster.nics[oddity.nic].host))
                return cluster.nics[oddity.nic].host;
    HostId any;
    for (const HostId host : cluster.hosts.ids()) {
        if (hasGpus(host))
            return host;
        any = any || !fits(host) ? any : host;
    }
    return any;
}

Look lookOfOddity(const RailSurvey::Oddity& oddity)
{
    return oddity.kind == RailSurvey::Oddity::Kind::Miscabled ? looks::miscabled : looks::missing;
}

/// Hosts by rails, one card a pod.
class RailMatrices {
public:
    RailMatrices(const Scene& scene, const Shading& shading, const RailSurvey& survey, HostId opened)
        : m_cluster(scene.cluster()), m_shading(shading), m_survey(survey), m_opened(opened)
    {
        const Scope scope(m_cluster, scene.filter);
        for (const PodId pod : m_cluster.pods.ids()) {
            Matrix matrix{pod};
            for (const HostId host : m_cluster.pods[pod].hosts) {
                if (!scope.has(host) || m_cluster.hosts[host].gpus.empty())
                    continue;
                matrix.hosts.push_back(host);
                matrix.rails = std::max(matrix.rails, m_cluster.typeOf(host).railSlots.size());
            }
            if (matrix.hosts.empty())
                continue;
            matrix.names = namesOf(m_cluster, matrix.hosts);
            if (const Abbreviated brief = abbreviate(matrix.names);
                widestOf(matrix.names, 11) > 84 && !brief.pattern.isEmpty()) {
                matrix.names = brief.names;
                matrix.pattern = brief.pattern;
            }
            matrix.labelWidth = std::clamp(widestOf(matrix.names, 11) + 8, 44.0, 170.0);
            m_matrices.push_back(std::move(matrix));
        }
    }

    Sketch draw(double aspect) &&
    {
        std::vector<QSizeF> sizes;
        sizes.reserve(m_matrices.size());
        for (const Matrix& matrix : m_matrices)
            sizes.emplace_back(matrix.labelWidth + static_cast<double>(matrix.rails) * railPitch + 20,
                               matrixTop + static_cast<double>(matrix.hosts.size()) * hostPitch + 8);
        const Rows rows = flowToAspect(sizes, {12, 12}, aspect);
        for (std::size_t i = 0; i < m_matrices.size(); ++i)
            drawMatrix(m_matrices[i], rows.rects[i]);
        return std::move(m_sketch);
    }

private:
    struct Matrix {
        PodId pod;
        std::vector<HostId> hosts;
        QStringList names;
        QString pattern;
        std::size_t rails = 0;
        double labelWidth = 0;
    };

    std::pair<Look, Part> cellOf(NicId nic) const
    {
        const auto adapter = m_shading.ofAdapter(nic);
        if (adapter.first.isTrouble() && m_cluster.isCabled(nic))
            return adapter;
        const auto odd = std::lower_bound(m_survey.oddities.begin(), m_survey.oddities.end(), nic,
                                          [](const RailSurvey::Oddity& oddity, NicId id) { return oddity.nic < id; });
        if (odd != m_survey.oddities.end() && odd->nic == nic)
            return {lookOfOddity(*odd), nic};
        const Host& host = m_cluster.hosts[m_cluster.nics[nic].host];
        std::pair<Look, Part> worst({Tint::Paper}, nic);
        for (const int owner : m_cluster.slotOf(nic).owners)
            if (const Look look = m_shading.of(host.gpus[owner]); look > worst.first)
                worst = {look, look.isCulprit() ? Part(host.gpus[owner]) : Part(nic)};
        const bool nicSays = adapter.first.tint != Tint::Device && !worst.first.isCulprit();
        return nicSays || worst.first.tint == Tint::Paper ? adapter : worst;
    }

    void drawMatrix(const Matrix& matrix, const QRectF& card)
    {
        const double left = card.left() + 10 + matrix.labelWidth;
        const auto rowTop = [&](std::size_t row) {
            return card.top() + matrixTop + static_cast<double>(row) * hostPitch;
        };
        Look worst{Tint::Paper};
        m_sketch.beginPatch({.from = matrixCellsFrom});
        m_sketch.plate(card, {Tint::Card}, Target::zooming());
        m_sketch.label({card.left() + 10, card.top() + 2, card.width() - 20, 28},
                       matrix.pattern.isEmpty() ? titleOf(m_cluster, matrix.pod) : matrix.pattern, text::name, {},
                       titleOf(m_cluster, matrix.pod));
        for (std::size_t row = 0; row < matrix.hosts.size(); ++row) {
            const HostId host = matrix.hosts[row];
            if (host == m_opened)
                m_sketch.plate({card.left() + 5, rowTop(row) - 1.5, card.width() - 10, hostPitch}, {Tint::Accent}, {},
                               4);
            const std::vector<int>& railSlots = m_cluster.typeOf(host).railSlots;
            for (std::size_t rail = 0; rail < railSlots.size(); ++rail) {
                const auto [look, part] = cellOf(m_cluster.hosts[host].nics[railSlots[rail]]);
                m_sketch.box({left + static_cast<double>(rail) * railPitch, rowTop(row), railPitch - 3, hostPitch - 3},
                             look, part);
                worst = std::max(worst, look.inTile());
            }
        }
        m_sketch.beginPatch({.from = 0.55});
        m_sketch.label({card.left() + 10, card.top() + 30, matrix.labelWidth - 6, 17}, Diagram::tr("rail"),
                       text::note.right());
        for (std::size_t rail = 0; rail < matrix.rails; ++rail) {
            const Look look = m_shading.of(RailId(rail));
            m_sketch.namedBox({left + static_cast<double>(rail) * railPitch, card.top() + 30, railPitch - 3, 17},
                              look.isTrouble() ? look : Look{Tint::Card}, RailId(rail), QString::number(rail), 11);
        }
        for (std::size_t row = 0; row < matrix.hosts.size(); ++row)
            m_sketch.label({card.left() + 10, rowTop(row) - 1.5, matrix.labelWidth - 2, hostPitch},
                           matrix.names[static_cast<qsizetype>(row)], text::note,
                           {matrix.hosts[row], Target::Click::Select});
        m_sketch.beginPatch({.below = matrixCellsFrom});
        m_sketch.box(card.adjusted(8, 8, -8, -8), worst, Target::zooming(), 12);
        m_sketch.section(card);
    }

    const Cluster& m_cluster;
    const Shading& m_shading;
    const RailSurvey& m_survey;
    HostId m_opened;
    std::vector<Matrix> m_matrices;
    Sketch m_sketch;
};

/// The NICs whose cabling differs from their peers', miscabled ones first.
Sketch drawOddities(const Scene& scene, const Scope& scope, const RailSurvey& survey, double width)
{
    constexpr std::size_t mostListed = 7;
    const Cluster& cluster = scene.cluster();
    std::vector<RailSurvey::Oddity> oddities = survey.oddities;
    std::erase_if(oddities,
                  [&](const RailSurvey::Oddity& oddity) { return !scope.has(cluster.nics[oddity.nic].host); });
    std::stable_sort(oddities.begin(), oddities.end(), [](const auto& a, const auto& b) { return a.kind < b.kind; });

    Sketch sketch;
    sketch.label({0, 0, width, 24}, Diagram::tr("Cabling"), text::name);
    QRectF line(0, 26, width, 18);
    if (oddities.empty()) {
        sketch.label(line, Diagram::tr("No NIC differs from its pod's others."), text::note);
        return sketch;
    }
    for (const RailSurvey::Oddity& oddity : std::span(oddities).first(std::min(oddities.size(), mostListed))) {
        const Target select(oddity.nic, Target::Click::Select);
        sketch.box({line.left(), line.top() + 2, 14, 14}, lookOfOddity(oddity), select);
        sketch.label(line.adjusted(20, 0, 0, 0), fullNameOf(cluster, oddity.nic), {11, {Tint::Accent}}, select);
        const QString where = foldedNamesOf(cluster, asParts(cluster.switchesAt(oddity.nic)));
        sketch.label(line.adjusted(20, 18, 0, 18),
                     oddity.kind == RailSurvey::Oddity::Kind::Uncabled ? Diagram::tr("has no cable")
                                                                       : Diagram::tr("is on %1").arg(where),
                     text::note);
        line.translate(0, 38);
    }
    if (oddities.size() > mostListed)
        sketch.label(line, Diagram::tr("and %1 more, marked below").arg(oddities.size() - mostListed), text::note);
    sketch.section(sketch.bounds());
    return sketch;
}

} // namespace

Drawing drawRails(const Scene& scene, const Shading& shading)
{
    const Scope scope(scene.cluster(), scene.filter);
    const auto survey = scene.study->railSurvey();
    const HostId host = hostToOpen(scene, scope, *survey);
    if (!host)
        return emptyDrawing(Diagram::tr("This cluster has no hosts. Add “host_types” and “hosts” to its file."));

    constexpr double listWidth = 230;
    constexpr double matricesHeight = 380;
    Sketch sketch;
    const QRectF opened = sketch.place(drawOpenHost(scene, shading, host), {0, 0, pageWidth - listWidth - 24, 340});
    const QRectF list = sketch.place(drawOddities(scene, scope, *survey, listWidth), QPointF(opened.right() + 24, 0));
    sketch.place(RailMatrices(scene, shading, *survey, host).draw(pageWidth / matricesHeight),
                 {0, std::max(opened.bottom(), list.bottom()) + 18, pageWidth, matricesHeight});
    return std::move(sketch).finish(
        Diagram::tr("Below, a cell is a host's NIC on one rail; the selected host is opened above."));
}

} // namespace faultmap
