#include "widgets/diagrams/views/group_figure.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/rank_grid.h"
#include "model/domains/sharing.h"
#include "widgets/diagrams/views/rank_grid_figure.h"

namespace faultmap {
namespace {

struct RankInJob {
    JobId job;
    int rank = 0;
};

/// The GPUs that a part is, holds or serves.
std::vector<GpuId> gpusBehind(const Cluster& cluster, Part part)
{
    if (const auto gpu = part.as<GpuId>())
        return {gpu};
    if (const auto nic = part.as<NicId>())
        return cluster.ownersOf(nic);
    std::vector<Part> inner;
    if (const auto rack = part.as<RackId>())
        inner = cluster.racks[rack].contents;
    if (part.kind() == PartKind::Switch)
        for (const CableId cable : cluster.cablesAt(part))
            if (const Part other = cluster.cables[cable].otherEnd(part); other.kind() == PartKind::Nic)
                inner.push_back(other);
    std::vector<GpuId> gpus = cluster.gpusOf(part);
    for (const Part each : inner)
        for (const GpuId gpu : gpusBehind(cluster, each))
            gpus.push_back(gpu);
    return gpus;
}

/// The rank that is selected or at fault; else the first of the job that is worst off.
RankInJob rankToShow(const Scene& scene)
{
    const Cluster& cluster = scene.cluster();
    const Scope scope(cluster, scene.filter);
    const auto isWorse = [&](JobId a, JobId b) {
        return !b || scene.impact->jobs[a].state > scene.impact->jobs[b].state;
    };
    JobId shown = scene.selection.as<JobId>();
    const bool isChosen = static_cast<bool>(shown);
    for (const Part part : scene.partsOfInterest()) {
        GpuId found;
        for (const GpuId gpu : part == Part(shown) ? std::vector<GpuId>() : gpusBehind(cluster, part)) {
            for (const Part workload : cluster.workloadsOn(gpu)) {
                const auto job = workload.as<JobId>();
                if (job && (isChosen ? job == shown && !found : isWorse(job, shown) && scope.hasWorkload(job))) {
                    shown = job;
                    found = gpu;
                }
            }
        }
        if (found)
            return {shown, rankOf(cluster.jobs[shown], found)};
    }
    for (const JobId job : cluster.jobs.ids())
        if (!isChosen && isWorse(job, shown) && scope.hasWorkload(job))
            shown = job;
    return {shown};
}

const PhaseOutcome* phaseOf(const JobOutcome& job, Dimension dimension)
{
    const auto found = std::find_if(job.phases.begin(), job.phases.end(),
                                    [&](const PhaseOutcome& phase) { return phase.traffic == trafficOf(dimension); });
    return found == job.phases.end() ? nullptr : &*found;
}

/// The one that the user chose; else the one that is hit hardest, or has most hosts.
const GroupSpan& groupToTrace(const Scene& scene, JobId job, const std::vector<GroupSpan>& spans)
{
    const auto weight = [&](const GroupSpan& span) {
        const PhaseOutcome* phase = phaseOf(scene.impact->jobs[job], span.dimension);
        return std::tuple(scene.dimension == span.dimension, phase && phase->stuck, phase ? phase->ratio : 1,
                          span.hosts.size());
    };
    return *std::max_element(spans.begin(), spans.end(),
                             [&](const GroupSpan& a, const GroupSpan& b) { return weight(a) < weight(b); });
}

QString keyText(Dimension dimension)
{
    return QString::fromLatin1(keyOf(dimension).data(), 2);
}

/// A row for each of the rank's groups, which also chooses the one that is traced.
Sketch drawGroupTable(const Scene& scene, RankInJob shown, const std::vector<GroupSpan>& spans, const GroupSpan& traced)
{
    constexpr double rowHeight = 24;
    constexpr double firstWidth = 52;
    constexpr double columnWidth = 50;
    constexpr double tableWidth = 470;
    const Cluster& cluster = scene.cluster();
    Sketch sketch;
    const GpuId gpu = cluster.jobs[shown.job].gpus[shown.rank];
    sketch.label(
        {0, 0, tableWidth, 24},
        filled(Diagram::tr("Groups of rank %1, which is %2"), {QString::number(shown.rank), fullNameOf(cluster, gpu)}),
        text::name);
    const auto drawRow = [&](double y, const QStringList& cells, LabelStyle style, LabelStyle lastStyle) {
        sketch.label({8, y, firstWidth - 8, rowHeight}, cells.front(), style);
        for (qsizetype i = 1; i + 1 < cells.size(); ++i)
            sketch.label({firstWidth + static_cast<double>(i - 1) * columnWidth, y, columnWidth - 4, rowHeight},
                         cells[i], style.right());
        sketch.label({tableWidth - 112, y, 104, rowHeight}, cells.back(), lastStyle.right());
    };
    drawRow(26,
            {Diagram::tr("group"), Diagram::tr("ranks"), Diagram::tr("hosts"), Diagram::tr("leaves"),
             Diagram::tr("spines"), Diagram::tr("racks"), Diagram::tr("feeds"), Diagram::tr("time a step")},
            text::note, text::note);
    double y = 26 + rowHeight;
    for (const GroupSpan& span : spans) {
        const PhaseOutcome* phase = phaseOf(scene.impact->jobs[shown.job], span.dimension);
        const bool slower = phase && phase->ratio > 1.001;
        const bool stuck = phase && phase->stuck;
        const QString time =
            !phase   ? QString()
            : stuck  ? Diagram::tr("stuck")
            : slower ? dotted({figures::factor(phase->ratio), figures::duration(phase->healthyTime * phase->ratio)})
                     : figures::duration(phase->healthyTime);
        sketch.box({0, y + 1, tableWidth, rowHeight - 2}, {&span == &traced ? Tint::Accent : Tint::Card},
                   Target::choosing(span.dimension), 4);
        const auto known = [](bool stated, std::size_t count) {
            return stated ? figures::count(count) : QStringLiteral("–");
        };
        drawRow(y,
                {keyText(span.dimension), figures::count(span.ranks.size()), figures::count(span.hosts.size()),
                 figures::count(span.leaves.size()), figures::count(span.spines.size() + span.cores.size()),
                 known(!span.racks.empty(), span.racks.size()), known(!span.feeds.empty(), span.feeds.size()), time},
                text::body,
                text::body.in(stuck    ? looks::stopped
                              : slower ? looks::slowed
                                       : Look{Tint::Ink}));
        y += rowHeight;
    }
    y += 6;
    std::vector<Part> upper = asParts(traced.spines);
    upper.insert(upper.end(), traced.cores.begin(), traced.cores.end());
    for (const auto& [title, parts] :
         {std::pair(Diagram::tr("hosts"), asParts(traced.hosts)),
          std::pair(Diagram::tr("leaves"), asParts(traced.leaves)), std::pair(Diagram::tr("spines"), upper),
          std::pair(Diagram::tr("racks"), asParts(traced.racks)),
          std::pair(Diagram::tr("feeds"), asParts(traced.feeds))}) {
        if (parts.empty())
            continue;
        sketch.label({8, y, firstWidth - 4, 18}, title, text::note);
        sketch.label({firstWidth + 8, y, tableWidth - firstWidth - 8, 18}, foldedNamesOf(cluster, parts), {11});
        y += 18;
    }
    sketch.section(sketch.bounds());
    return sketch;
}

/// The job's name and shape, and the other jobs to switch to.
Sketch drawJobLine(const Scene& scene, const Shading& shading, JobId shown, const std::vector<GroupSpan>& spans)
{
    constexpr std::size_t mostChips = 6;
    const Cluster& cluster = scene.cluster();
    const Scope scope(cluster, scene.filter);
    std::vector<JobId> jobs;
    for (const JobId job : cluster.jobs.ids())
        if (job != shown && scope.hasWorkload(job))
            jobs.push_back(job);
    std::stable_sort(jobs.begin(), jobs.end(),
                     [&](JobId a, JobId b) { return scene.impact->jobs[a].state > scene.impact->jobs[b].state; });

    Sketch sketch;
    double right = pageWidth;
    if (jobs.size() > mostChips) {
        right -= 70;
        sketch.label({right, 0, 70, 26}, Diagram::tr("+%1 more").arg(jobs.size() - mostChips), text::note.right());
        jobs.resize(mostChips);
    }
    for (auto job = jobs.rbegin(); job != jobs.rend(); ++job) {
        const double width = std::min(roughWidth(nameOf(cluster, *job), 11), 70.0) + 30;
        right -= width + 5;
        const Look look = shading.ofWork(*job);
        sketch.namedBox({right + 5, 2, width, 22}, look.isTrouble() ? look : Look(), {*job, Target::Click::Select},
                        nameOf(cluster, *job), 11);
    }
    QStringList facts{cluster.jobs[shown].tenant ? nameOf(cluster, cluster.jobs[shown].tenant) : QString(),
                      counted(cluster.jobs[shown].gpus.size(), PartKind::Gpu)};
    for (const GroupSpan& span : spans)
        facts.append(keyText(span.dimension) + ' ' + figures::count(span.ranks.size()));
    const double nameWidth = std::min(roughWidth(nameOf(cluster, shown), 15) + 14, right / 2);
    sketch.label({0, 0, nameWidth, 26}, nameOf(cluster, shown), text::heading, {shown, Target::Click::Select});
    sketch.label({nameWidth, 0, right - nameWidth - 8, 26}, dotted(facts), text::note);
    return sketch;
}

} // namespace

Drawing drawCommunicators(const Scene& scene, const Shading& shading)
{
    const Cluster& cluster = scene.cluster();
    const RankInJob shown = rankToShow(scene);
    if (!shown.job)
        return emptyDrawing(
            cluster.jobs.empty()
                ? Diagram::tr("No training job runs here. Add “jobs” to the cluster file, or assume one over all "
                              "idle hosts (Faults menu, or --assume-job).")
                : Diagram::tr("The filter lets no training job through."));
    const RankGrid grid(cluster.jobs[shown.job]);
    std::vector<GroupSpan> spans;
    for (const Dimension dimension : allDimensions)
        if (grid.groupSize(dimension) > 1 || (spans.empty() && dimension == Dimension::Pp))
            spans.push_back(spanOfGroup(scene.study->engine(), scene.impact->faults, shown.job, shown.rank, dimension));
    const GroupSpan& traced = groupToTrace(scene, shown.job, spans);

    constexpr QSizeF gridRoom(pageWidth, 380);
    constexpr QSizeF traceRoom(pageWidth - 500, 250);
    Sketch sketch;
    sketch.place(drawJobLine(scene, shading, shown.job, spans), QPointF());
    const double below =
        sketch
            .place(drawRankGrid(scene, shading, shown.job, traced.ranks, gridRoom.width() / gridRoom.height()),
                   {QPointF(0, 34), gridRoom}, 1.4)
            .bottom() +
        22;
    sketch.place(drawGroupTable(scene, shown, spans, traced), QPointF(0, below));
    sketch.label({pageWidth - traceRoom.width(), below, traceRoom.width(), 24},
                 Diagram::tr("Its %1 group on the hardware").arg(keyText(traced.dimension)), text::name);
    sketch.place(drawGroupOnHardware(scene, shading, shown.job, traced, traceRoom),
                 {QPointF(pageWidth - traceRoom.width(), below + 32), traceRoom}, 1.25);
    return std::move(sketch).finish(Diagram::tr("The framed ranks are one group: each waits for all the others."));
}

} // namespace faultmap
