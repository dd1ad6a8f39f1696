#include "model/review/sweep.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/references.h"
#include "model/review/sweep_steps.h"

namespace faultmap {
namespace {

std::vector<PartKind> kindsToPair(const SweepOptions& options)
{
    std::vector<PartKind> kinds;
    std::ranges::copy_if(pairKinds, std::back_inserter(kinds),
                         [&](PartKind kind) { return options.pairs && contains(options.kinds, kind); });
    return kinds;
}

std::vector<Part> partsOfKinds(const Cluster& cluster, std::span<const PartKind> kinds)
{
    std::vector<Part> parts;
    for (const PartKind kind : kinds)
        for (std::size_t index = 0, count = cluster.count(kind); index < count; ++index)
            parts.emplace_back(kind, index);
    return parts;
}

std::vector<Part> everyTwoOf(std::span<const Part> parts)
{
    std::vector<Part> pairs;
    for (std::size_t first = 0; first < parts.size(); ++first)
        for (const Part second : parts.subspan(first + 1))
            pairs.insert(pairs.end(), {parts[first], second});
    return pairs;
}

} // namespace

std::optional<Message> sweepProblem(const Cluster& cluster, const SweepOptions& options)
{
    const std::vector<PartKind> kinds = kindsToPair(options);
    if (options.pairs && kinds.empty())
        return Message("pairs are tried among feed, rack, risk_group, switch and egress; "
                       "include one of those kinds (--kinds)");
    std::size_t parts = 0;
    std::string counts;
    for (const PartKind kind : kinds) {
        parts += cluster.count(kind);
        if (cluster.count(kind) > 0)
            counts.append(counts.empty() ? "" : ", ").append(keyOf(kind)) += ' ' + std::to_string(cluster.count(kind));
    }
    if (const std::size_t pairs = (parts * parts - parts) / 2; pairs > mostPairs)
        return Message("there are %1 pairs of %2 parts (%3), and the limit is %4 pairs; choose fewer kinds (--kinds), "
                       "or fail one part (--fail) and sweep the others without pairs",
                       pairs, parts, counts, mostPairs);
    return std::nullopt;
}

Parsed<SharedSweep> runSweep(const Engine& engine, SweepOptions options, const SweepProgress& progress)
{
    const Cluster& cluster = engine.cluster();
    sortUnique(options.kinds);
    if (const std::optional<Message> problem = sweepProblem(cluster, options))
        return *problem;
    const std::vector<Part> singles = partsOfKinds(cluster, options.kinds);
    const std::vector<Part> pairs = everyTwoOf(partsOfKinds(cluster, kindsToPair(options)));
    const std::size_t total = singles.size() + pairs.size() / 2;
    const auto goesOn = [&](std::size_t done) { return !progress || progress(done, total); };
    if (!goesOn(0))
        return SharedSweep();

    const Engine::Summary start = engine.summarize(options.inForce);
    auto sweep = std::make_shared<Sweep>();
    sweep->options = options;
    sweep->start = start.totals;
    sweep->startHits = outcomeBeyond(start, {}).hits;
    sweep->caveats = engine.evaluate(options.inForce).caveats;

    std::optional<BatchResult> result =
        runSingleFailures(engine, {options.inForce, start, singles}, options.threads, goesOn);
    if (!result)
        return SharedSweep();
    addScenarios(cluster, singles, std::move(*result), *sweep);
    addSinglePoints(cluster, *sweep);
    addJobReliability(cluster, *sweep);

    if (!pairs.empty()) {
        result = runScenarios(engine, {options.inForce, start, pairs, 2}, options.threads,
                              [&](std::size_t done) { return goesOn(singles.size() + done); });
        if (!result)
            return SharedSweep();
        addPairs(pairs, *result, *sweep);
    }
    return goesOn(total) ? SharedSweep(std::move(sweep)) : SharedSweep();
}

} // namespace faultmap
