#include "model/review/scenario_runner.h"

#include "model/cluster/algorithms.h"

#include <atomic>
#include <future>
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

} // namespace

std::optional<BatchResult> runScenarios(const Engine& engine, const ScenarioBatch& batch, unsigned threads,
                                        const std::function<bool(std::size_t done)>& progress)
{
    const std::size_t wanted = threads > 0 ? threads : std::thread::hardware_concurrency();
    BatchRun run(engine, batch, std::max<std::size_t>(1, std::min(wanted, batch.size())));
    if (!run.finishes(progress))
        return std::nullopt;
    return run.takeResult();
}

std::optional<BatchResult> runSingleFailures(const Engine& engine, const ScenarioBatch& batch, unsigned threads,
                                             const std::function<bool(std::size_t done)>& progress)
{
    const PartMap<Part> representatives = engine.representatives(batch.inForce);
    std::vector<Part> evaluated(batch.size());
    std::ranges::transform(batch.parts, evaluated.begin(), [&](Part part) { return representatives[part]; });
    sortUnique(evaluated);
    std::optional<BatchResult> result =
        runScenarios(engine, {batch.inForce, batch.start, evaluated}, threads, [&](std::size_t done) {
            return progress(evaluated.empty() ? 0 : done * batch.size() / evaluated.size());
        });
    if (!result)
        return std::nullopt;
    const std::vector<OutcomeId> byEvaluated = std::exchange(result->byScenario, std::vector<OutcomeId>(batch.size()));
    std::ranges::transform(batch.parts, result->byScenario.begin(), [&](Part part) {
        return byEvaluated[std::ranges::lower_bound(evaluated, representatives[part]) - evaluated.begin()];
    });
    return result;
}

} // namespace faultmap
