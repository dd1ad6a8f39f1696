#include "model/review/scenario_runner.h"

#include <atomic>
#include <future>
#include <numeric>
#include <thread>

namespace faultmap {
namespace {

constexpr std::chrono::milliseconds progressInterval{50};

/// The outcomes that one thread has met. They get their numbers when all threads are done.
using OutcomesMet = std::map<SweepOutcome, OutcomeId, OutcomeOrder>;

class BatchRun {
public:
    BatchRun(const Engine& engine, const ScenarioBatch& batch, std::size_t threads)
        : m_engine(engine), m_batch(batch), m_turn(std::clamp<std::size_t>(batch.size() / threads / 256, 1, 32)),
          m_met(threads), m_slots(batch.size())
    {
        for (OutcomesMet& met : m_met)
            m_workers.push_back(std::async(std::launch::async, [this, &met] { work(met); }));
    }
    BatchRun(const BatchRun&) = delete;
    BatchRun& operator=(const BatchRun&) = delete;
    ~BatchRun() { m_cancelled = true; }

    bool finishes(const std::function<bool(std::size_t)>& progress)
    {
        for (std::future<void>& worker : m_workers) {
            while (worker.wait_for(progressInterval) == std::future_status::timeout)
                if (!progress(m_done))
                    return false;
            worker.get();
        }
        return true;
    }

    /// Numbers the outcomes in their own order, so that it does not matter which thread met which.
    BatchResult takeResult()
    {
        OutcomesMet all;
        for (OutcomesMet& met : m_met)
            all.merge(met);
        BatchResult result;
        for (auto& [outcome, id] : all)
            id = result.outcomes.add(outcome);
        for (OutcomesMet& repeats : m_met)
            for (auto& [outcome, id] : repeats)
                id = all.at(outcome);
        result.byScenario.reserve(m_slots.size());
        for (const OutcomeId* slot : m_slots)
            result.byScenario.push_back(*slot);
        return result;
    }

private:
    void work(OutcomesMet& met)
    {
        Faults faults = m_batch.inForce;
        std::vector<Part>& failed = faults.emplace_back(Fault{{}, Fail{}}).parts;
        for (std::size_t first = 0; (first = m_next.fetch_add(m_turn)) < m_batch.size();) {
            const std::size_t end = std::min(first + m_turn, m_batch.size());
            for (std::size_t scenario = first; scenario < end; ++scenario) {
                if (m_cancelled)
                    return;
                const auto parts = m_batch.parts.subspan(scenario * m_batch.partsEach, m_batch.partsEach);
                failed.assign(parts.begin(), parts.end());
                m_slots[scenario] =
                    &met.try_emplace(outcomeBeyond(m_engine.summarize(faults), m_batch.start)).first->second;
            }
            m_done += end - first;
        }
    }

    const Engine& m_engine;
    const ScenarioBatch& m_batch;
    std::size_t m_turn; ///< How many scenarios a thread takes at a time.
    std::vector<OutcomesMet> m_met;
    std::vector<const OutcomeId*> m_slots;
    std::atomic<std::size_t> m_next = 0;
    std::atomic<std::size_t> m_done = 0;
    std::atomic<bool> m_cancelled = false;
    std::vector<std::future<void>> m_workers; ///< Last, so that they end before anything that they use.
};

/// Swaps the part at one place of each scenario for its representative, with the scenario's other parts in force.
/// False if cancelled.
bool represent(const Engine& engine, const ScenarioBatch& batch, std::size_t place, std::vector<Part>& parts,
               const std::function<bool(std::size_t)>& progress)
{
    // More faults leave less symmetry, so a part that represents itself now is not worth another search.
    const PartMap<Part> atStart = engine.representatives(batch.inForce);
    std::map<std::vector<Part>, std::vector<Part*>> byOthers;
    for (std::size_t first = 0; first < parts.size(); first += batch.partsEach) {
        Part& part = parts[first + place];
        if (atStart[part] == part)
            continue;
        if (batch.partsEach == 1) {
            part = atStart[part];
            continue;
        }
        std::vector<Part> others(&parts[first], &parts[first] + batch.partsEach);
        others.erase(others.begin() + static_cast<std::ptrdiff_t>(place));
        byOthers[others].push_back(&part);
    }
    Faults faults = batch.inForce;
    std::vector<Part>& failed = faults.emplace_back(Fault{{}, Fail{}}).parts;
    for (const auto& [others, members] : byOthers) {
        if (!progress(0))
            return false;
        failed = others;
        const PartMap<Part> chosen = engine.representatives(faults);
        for (Part* member : members)
            *member = chosen[*member];
    }
    return true;
}

/// Scenarios without their repeats, and the place among them of each that was given.
struct DistinctScenarios {
    DistinctScenarios(std::span<const Part> given, std::size_t partsEach) : placeOf(given.size() / partsEach)
    {
        const auto partsOf = [&](std::size_t scenario) { return given.subspan(scenario * partsEach, partsEach); };
        std::vector<std::size_t> order(placeOf.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::ranges::lexicographical_compare, partsOf);
        for (const std::size_t scenario : order) {
            if (parts.empty() || !std::ranges::equal(std::span(parts).last(partsEach), partsOf(scenario)))
                std::ranges::copy(partsOf(scenario), std::back_inserter(parts));
            placeOf[scenario] = parts.size() / partsEach - 1;
        }
    }

    std::vector<Part> parts;
    std::vector<std::size_t> placeOf;
};

std::optional<BatchResult> runEvery(const Engine& engine, const ScenarioBatch& batch, unsigned threads,
                                    const std::function<bool(std::size_t)>& progress)
{
    const std::size_t wanted = threads > 0 ? threads : std::thread::hardware_concurrency();
    BatchRun run(engine, batch, std::max<std::size_t>(1, std::min(wanted, batch.size())));
    if (!run.finishes(progress))
        return std::nullopt;
    return run.takeResult();
}

std::optional<BatchResult> runRepresentatives(const Engine& engine, const ScenarioBatch& batch, unsigned threads,
                                              const std::function<bool(std::size_t)>& progress)
{
    std::vector<Part> parts(batch.parts.begin(), batch.parts.end());
    for (std::size_t place = batch.partsEach; place-- > 0;)
        if (!represent(engine, batch, place, parts, progress))
            return std::nullopt;
    const DistinctScenarios distinct(parts, batch.partsEach);
    const ScenarioBatch shorter{batch.inForce, batch.start, distinct.parts, batch.partsEach};
    std::optional<BatchResult> result = runEvery(engine, shorter, threads, [&](std::size_t done) {
        return progress(done > 0 ? done * batch.size() / shorter.size() : 0);
    });
    if (!result)
        return std::nullopt;
    const std::vector<OutcomeId> byPlace = std::exchange(result->byScenario, std::vector<OutcomeId>(batch.size()));
    std::ranges::transform(distinct.placeOf, result->byScenario.begin(),
                           [&](std::size_t place) { return byPlace[place]; });
    return result;
}

} // namespace

std::optional<BatchResult> runScenarios(const Engine& engine, const ScenarioBatch& batch, unsigned threads,
                                        const std::function<bool(std::size_t done)>& progress)
{
    return batch.partsEach > 1 ? runRepresentatives(engine, batch, threads, progress)
                               : runEvery(engine, batch, threads, progress);
}

std::optional<BatchResult> runSingleFailures(const Engine& engine, const ScenarioBatch& batch, unsigned threads,
                                             const std::function<bool(std::size_t done)>& progress)
{
    return runRepresentatives(engine, batch, threads, progress);
}

} // namespace faultmap
