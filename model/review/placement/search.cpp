#include "model/review/placement/search.h"

namespace faultmap::placing {
namespace {

constexpr int mostPasses = 16;
/// With more workloads to move than this, their steps are tried many at a time.
constexpr std::size_t fewAims = 4;
constexpr std::size_t mostRiskAims = 300;
constexpr std::size_t triesForRiskAim = 3;

/// A count of trials that takes about as long in a large cluster as in a middling one.
std::size_t allowance(const Cluster& cluster, std::size_t gpusInAll, std::size_t least, std::size_t most)
{
    return std::clamp(gpusInAll / std::max<std::size_t>(cluster.gpus.size(), 1), least, most);
}

bool promisesEnough(const Risk& now, std::span<const Step> steps)
{
    Risk after = now;
    Risk least;
    for (const Step& step : steps) {
        after.add(step.estimate, 1);
        least.add(step.aim.leastGain, 1);
    }
    return gainsEnough(now, after, least);
}

/// Where a replica has moved to where its exact like used to be, the two trade places, so that one of them stays put.
std::vector<Step> shortcuts(const Cluster& original, const Cluster& placed)
{
    const auto kindOf = [&](ReplicaId id) {
        const Replica& replica = placed.replicas[id];
        return std::tuple(replica.service, replica.role, replica.rps, replica.kv, replica.comm.value);
    };
    std::map<std::vector<GpuId>, ReplicaId> formerly;
    IdVector<ReplicaId, std::vector<GpuId>> now;
    for (const ReplicaId id : placed.replicas.ids()) {
        now.add(placed.replicas[id].gpus);
        if (now[id] != original.replicas[id].gpus)
            formerly.emplace(original.replicas[id].gpus, id);
    }

    std::vector<Step> steps;
    const auto move = [&](ReplicaId id, const std::vector<GpuId>& to) {
        Step& step = steps.emplace_back(Step{.only = id});
        for (std::size_t rank = 0; rank < to.size(); ++rank)
            step.moves.emplace_back(now[id][rank], to[rank]);
        std::sort(step.moves.begin(), step.moves.end());
    };
    for (const ReplicaId id : placed.replicas.ids()) {
        while (true) {
            const auto found = formerly.find(now[id]);
            if (found == formerly.end() || found->second == id || kindOf(found->second) != kindOf(id))
                break;
            const ReplicaId like = found->second;
            move(id, now[like]);
            move(like, now[id]);
            std::swap(now[id], now[like]);
            formerly.erase(found);
        }
    }
    return steps;
}

} // namespace

Search::Search(const Standing& start, const HostFitness& fitness, std::function<bool(std::size_t)> goOn)
    : m_start(start), m_fitness(fitness), m_goOn(std::move(goOn)), m_hazards(*start.cluster), m_now{start}
{
}

std::optional<Search::Result> Search::run() &&
{
    for (int count = 0; count < mostPasses && !m_now.settled; ++count)
        m_now.settled = !pass();
    if (m_now.settled)
        undoNeedless();
    if (m_cancelled)
        return std::nullopt;
    return std::move(m_now);
}

void Search::refill()
{
    m_trialsLeft = allowance(*m_start.cluster, 400'000, 24, 200);
    m_sweepsLeft = allowance(*m_start.cluster, 80'000, 5, 40);
}

bool Search::pass()
{
    const std::size_t stepsBefore = m_now.steps.size();
    m_now.obstacles.clear();
    refill();
    while (m_now.standing.flaws.size() > fewAims && clearTogether()) {
    }
    refill();
    const std::vector<Flaw> flaws = m_now.standing.flaws;
    for (std::size_t place = 0; place < flaws.size(); ++place)
        if (m_now.standing.has(flaws[place]))
            clear(flaws[place], std::max<std::size_t>(m_trialsLeft / (flaws.size() - place), 3));
    refill();
    while (lowerRiskTogether()) {
    }
    lowerRisk();
    return m_now.steps.size() > stepsBefore;
}

Remedies& Search::remedies()
{
    if (!m_remedies)
        m_remedies = std::make_unique<Remedies>(m_now.standing, m_fitness, m_hazards);
    return *m_remedies;
}

Aim Search::aimAt(const Flaw& flaw)
{
    return {.workload = flaw.workload, .flaw = flaw, .leastGain = remedies().estimate().leastGainFor(flaw.workload)};
}

std::optional<Standing> Search::tryOut(const Standing& from, std::span<const Step> steps, Objection& objection)
{
    m_cancelled = m_cancelled || !m_goOn(++m_tried);
    if (!canTry())
        return std::nullopt;
    --m_trialsLeft;
    Standing next(afterSteps(*from.cluster, steps));
    std::optional<Objection> found = addedViolation(from, next);
    const auto fallsShort = [&](const Step& step) { return step.aim.flaw && next.has(*step.aim.flaw); };
    if (!found && (std::ranges::any_of(steps, fallsShort) || !next.route()))
        found = Objection{UnclearedViolation::Obstacle::NoRoom};
    if (!found)
        found = slowedWork(from, next);
    if (!found)
        return next;
    objection = *found;
    return std::nullopt;
}

bool Search::confirm(const Standing& from, Standing& next, Objection& objection)
{
    m_sweepsLeft -= std::min<std::size_t>(m_sweepsLeft, 1);
    const auto goesOn = [&](std::size_t, std::size_t) {
        m_cancelled = m_cancelled || !m_goOn(m_tried);
        return !m_cancelled;
    };
    if (!next.sweepAll(goesOn))
        return false;
    const std::optional<Objection> found = harmedWork(from, next);
    objection = found.value_or(objection);
    return !found;
}

void Search::accept(Standing next, std::span<const Step> steps)
{
    m_now.steps.insert(m_now.steps.end(), steps.begin(), steps.end());
    m_now.standing = std::move(next);
    m_remedies.reset();
}

std::vector<Step> Search::safeOnes(std::span<const Step> steps, Standing& reached)
{
    std::vector<Step> safe;
    std::vector<std::span<const Step>> waiting{steps};
    Objection ignored;
    for (std::size_t place = 0; place < waiting.size() && !steps.empty() && canTry(); ++place) {
        const std::span<const Step> some = waiting[place];
        if (std::optional<Standing> next = tryOut(reached, some, ignored)) {
            reached = std::move(*next);
            safe.insert(safe.end(), some.begin(), some.end());
        } else if (some.size() > 1) {
            waiting.insert(waiting.end(), {some.first(some.size() / 2), some.subspan(some.size() / 2)});
        }
    }
    return safe;
}

bool Search::clearTogether()
{
    if (!canTry())
        return false;
    std::vector<Aim> aims;
    aims.reserve(m_now.standing.flaws.size());
    for (const Flaw& flaw : m_now.standing.flaws)
        aims.push_back(aimAt(flaw));
    Standing reached = m_now.standing;
    const std::vector<Step> steps = safeOnes(remedies().independentSteps(aims), reached);
    Objection ignored;
    if (steps.empty() || !confirm(m_now.standing, reached, ignored))
        return false;
    accept(std::move(reached), steps);
    return true;
}

/// Of the first few steps that pass, takes the one that the sweep likes best.
void Search::clear(const Flaw& flaw, std::size_t trials)
{
    if (!canTry())
        return;
    const Standing& now = m_now.standing;
    const std::vector<Step> steps = remedies().stepsFor(aimAt(flaw));
    std::size_t finalists = allowance(*now.cluster, 6'000, 1, 3);
    std::optional<Objection> first;
    std::optional<std::pair<Standing, Step>> best;
    std::tuple<std::size_t, bool, double> bestRank;
    for (const Step& step : std::span(steps).first(std::min(trials, steps.size()))) {
        if (finalists == 0 || !canTry())
            break;
        Objection objection;
        std::optional<Standing> next = tryOut(now, {&step, 1}, objection);
        if (!next || !confirm(now, *next, objection)) {
            if (!first || first->obstacle == UnclearedViolation::Obstacle::NoRoom)
                first = objection;
            continue;
        }
        --finalists;
        Risk change = next->risk;
        change.add(now.risk, -1);
        const std::tuple rank(next->flaws.size(), !isNoRiskier(now.risk, next->risk),
                              change.shareOf(now.risk) + step.upheaval);
        if (!best || rank < bestRank) {
            best.emplace(std::move(*next), step);
            bestRank = rank;
        }
    }
    if (best)
        accept(std::move(best->first), {&best->second, 1});
    else
        m_now.obstacles[flaw] = first.value_or(Objection{UnclearedViolation::Obstacle::NoRoom});
}

bool Search::acceptIfSafer(Standing next, std::span<const Step> steps)
{
    const Standing& now = m_now.standing;
    Risk least;
    for (const Step& step : steps)
        least.add(step.aim.leastGain, 1);
    Objection ignored;
    if (!confirm(now, next, ignored) || !isNoRiskier(now.risk, next.risk) || !gainsEnough(now.risk, next.risk, least))
        return false;
    accept(std::move(next), steps);
    return true;
}

bool Search::lowerRiskTogether()
{
    if (!canTry() || m_start.cluster->jobs.size() + m_start.cluster->services.size() <= fewAims)
        return false;
    std::vector<Aim> aims = remedies().estimate().aims();
    aims.resize(std::min(aims.size(), mostRiskAims));
    // One measure at a time, or a real gain in one would carry along moves that are negligible in another.
    for (const Risk::Measure measure : {Risk::Requests, Risk::GpuHours, Risk::UnpricedStops}) {
        std::vector<Aim> some = aims;
        std::erase_if(some, [&](const Aim& aim) { return aim.leastGain.amounts[measure] <= 0; });
        const std::vector<Step> promising = remedies().independentSteps(some);
        if (promising.size() < 2 || !promisesEnough(m_now.standing.risk, promising))
            continue;
        Standing reached = m_now.standing;
        const std::vector<Step> steps = safeOnes(promising, reached);
        if (!steps.empty() && acceptIfSafer(std::move(reached), steps))
            return true;
    }
    return false;
}

void Search::lowerRisk()
{
    std::set<std::pair<Part, std::size_t>> hopeless;
    const auto serves = [&](const Aim& aim) {
        if (!canTry() || hopeless.size() >= mostRiskAims || hopeless.contains({aim.workload, aim.hazardPlace}))
            return false;
        std::vector<Step> steps = remedies().stepsFor(aim);
        std::erase_if(steps, [&](const Step& step) { return !promisesEnough(m_now.standing.risk, {&step, 1}); });
        for (const Step& step : std::span(steps).first(std::min(triesForRiskAim, steps.size()))) {
            Objection ignored;
            std::optional<Standing> next = tryOut(m_now.standing, {&step, 1}, ignored);
            if (next && acceptIfSafer(std::move(*next), {&step, 1}))
                return true;
        }
        hopeless.emplace(aim.workload, aim.hazardPlace);
        return false;
    };
    while (canTry() && std::ranges::any_of(remedies().estimate().aims(), serves)) {
    }
}

/// Drops the steps that the others have made pointless. A step on whose hosts a later one builds has to stay.
void Search::undoNeedless()
{
    const Result whole = m_now;
    std::set<HostId> builtOn;
    refill();
    // The last step was needed when it was taken, and nothing has changed since.
    for (std::size_t place = whole.steps.size(); place-- > 0 && canTry();) {
        const Step& step = whole.steps[place];
        const bool canGo = place + 1 < whole.steps.size() &&
                           std::ranges::none_of(step.hosts, [&](HostId host) { return builtOn.contains(host); });
        std::vector<Step> rest = m_now.steps;
        rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(place));
        Objection ignored;
        std::optional<Standing> without = canGo ? tryOut(m_start, rest, ignored) : std::nullopt;
        if (without && without->flaws == m_now.standing.flaws && confirm(m_start, *without, ignored) &&
            !gainsEnough(without->risk, m_now.standing.risk, step.aim.leastGain) &&
            (isNoRiskier(m_start.risk, without->risk) || isNoRiskier(m_now.standing.risk, without->risk))) {
            m_now.steps.clear();
            accept(std::move(*without), rest);
        } else {
            builtOn.insert(step.hosts.begin(), step.hosts.end());
        }
    }
    refill();
    const std::vector<Step> trades = shortcuts(*m_start.cluster, *m_now.standing.cluster);
    std::vector<Step> all = m_now.steps;
    all.insert(all.end(), trades.begin(), trades.end());
    Objection ignored;
    std::optional<Standing> traded = trades.empty() ? std::nullopt : tryOut(m_start, all, ignored);
    if (traded && traded->flaws == m_now.standing.flaws && confirm(m_start, *traded, ignored))
        accept(std::move(*traded), trades);
    // The shorter way must end where nothing more is found, too.
    if (m_now.standing.cluster != whole.standing.cluster && pass())
        m_now = whole;
}

} // namespace faultmap::placing
