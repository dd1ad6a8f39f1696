#pragma once

#include "model/review/design/design_comparison.h"

#include <QStringList>

/// Two designs in words and in a table: the one source for the terminal, the window and CSV.
namespace faultmap {

struct ComparisonRow {
    QString label;
    bool isDetail = false; ///< A part of the row above.
    std::array<QString, 2> cells;
    QString difference; ///< B less A; empty if there is none, or it is unknown.
    Standing standing = Standing::Unjudged;
    std::array<std::optional<double>, 2> values; ///< Unrounded, for a spreadsheet, where a cell is one exact figure.
    std::array<Part, 2> failed;                  ///< In each design, the failure that the row is about, if any.

    bool differs() const { return cells[0] != cells[1] || standing == Standing::Better || standing == Standing::Worse; }
    /// The standing in words: "✓ better", "✗ worse", or nothing.
    QString verdict() const;
};

struct ComparisonSection {
    QString title;
    std::vector<ComparisonRow> rows;
};

struct ComparisonStory {
    QStringList conclusion; ///< What B takes, and what it loses a year.
    QStringList findings;   ///< The other differences that matter most, for and against.
    QStringList caveats;    ///< Why the two may not be alike enough.
    std::vector<ComparisonSection> sections;
    QStringList notes; ///< What the figures count.
};

inline constexpr std::size_t jobsCompared = 5;

/// Only the `mostJobs` largest jobs get rows of their own.
ComparisonStory tellComparison(const DesignComparison& comparison, std::size_t mostJobs = jobsCompared);
std::vector<ComparisonSection> comparisonTable(const DesignComparison& comparison, std::size_t mostJobs);

/// "leaf", "risk group"
QString termFor(FailureKind kind);

/// The whole table with plain numbers, under a row of heads and over the conclusion and caveats.
std::vector<QStringList> comparisonSheet(const std::array<QString, 2>& names, const ComparisonStory& story);

} // namespace faultmap
