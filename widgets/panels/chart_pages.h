#pragma once

#include "model/health/training/job_timings.h"
#include "model/wording/sentence.h"
#include "widgets/charts/chart_data.h"
#include "widgets/diagrams/study.h"

#include <QStringList>

#include <mutex>

namespace faultmap {

enum class ChartKind : std::uint8_t { History, Ranks, Steps };

/// What the user chose. Where a choice is not on offer, the most telling one is shown.
struct ChartChoice {
    ChartKind kind = ChartKind::History;
    Part part;
    std::optional<Metric> metric;
    QString job;
    QString counter;
};

struct ChartOptions {
    QStringList names;
    int current = 0;
};

/// All that the panel shows for one choice.
struct ChartPage {
    std::variant<std::monostate, HistoryPlot, RankPlot, StepPlot> plot;
    std::vector<Metric> metrics; ///< For a history, those of `series`.
    ChartOptions jobs;
    ChartOptions series;
    Sentence caption; ///< Without a plot, it says what to collect.
};

/// Makes the pages for one set of readings, which it matches to the cluster on first use. For a worker.
class ChartSource {
public:
    ChartSource(std::shared_ptr<const Study> study, std::shared_ptr<const Readings> readings);

    ChartPage page(const ChartChoice& choice);

private:
    ChartPage historyPage(const ChartChoice& choice) const;
    ChartPage rankPage(const ChartChoice& choice) const;
    ChartPage stepPage(const ChartChoice& choice) const;
    /// The job that was chosen, or else the chosen part's, or else the first.
    const training::JobTimings& pick(const std::vector<const training::JobTimings*>& jobs, const ChartChoice& choice,
                                     ChartPage& page) const;

    std::shared_ptr<const Study> m_study;
    std::shared_ptr<const Readings> m_readings;
    std::once_flag m_matched;
    Subjects m_subjects;
    std::vector<training::JobTimings> m_jobs;
};

} // namespace faultmap
