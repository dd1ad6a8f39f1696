#pragma once

#include "model/review/placement/remedies.h"

#include <set>

namespace faultmap::placing {

/// Improves a placement in passes. A pass depends on nothing but the placement that it starts from, and the search ends
/// with one that finds nothing: so a search from its result moves nothing.
class Search {
public:
    /// `start` is routed and swept. `goOn` is told how many placements have been tried.
    Search(const Standing& start, const HostFitness& fitness, std::function<bool(std::size_t)> goOn);

    struct Result {
        Standing standing;
        std::vector<Step> steps;
        std::map<Flaw, Objection> obstacles;
        bool settled = false;
    };
    /// Nothing if it was cancelled.
    std::optional<Result> run() &&;

private:
    /// False if it found nothing.
    bool pass();
    void refill();
    bool clearTogether();
    void clear(const Flaw& flaw, std::size_t trials);
    bool lowerRiskTogether();
    void lowerRisk();
    void undoNeedless();

    Aim aimAt(const Flaw& flaw);
    Remedies& remedies();
    bool canTry() const { return !m_cancelled && m_trialsLeft > 0 && m_sweepsLeft > 0; }
    /// The placement after the steps, if the rules and the engine have nothing against it.
    std::optional<Standing> tryOut(const Standing& from, std::span<const Step> steps, Objection& objection);
    /// Sweeps it, and says whether that shows no harm to healthy work.
    bool confirm(const Standing& from, Standing& next, Objection& objection);
    /// As many of these independent steps as pass together, found by halving.
    std::vector<Step> safeOnes(std::span<const Step> steps, Standing& reached);
    bool acceptIfSafer(Standing next, std::span<const Step> steps);
    void accept(Standing next, std::span<const Step> steps);

    const Standing& m_start;
    const HostFitness& m_fitness;
    std::function<bool(std::size_t)> m_goOn;
    HazardMap m_hazards;
    Result m_now;
    std::unique_ptr<Remedies> m_remedies; ///< For the present placement, once they are needed.
    std::size_t m_trialsLeft = 0;
    std::size_t m_sweepsLeft = 0;
    std::size_t m_tried = 0;
    bool m_cancelled = false;
};

} // namespace faultmap::placing
