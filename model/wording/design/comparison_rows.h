#pragma once

#include "model/wording/design/comparison_story.h"

/// The pieces that the story of a comparison is made of.
namespace faultmap {

/// A figure of one design. Absent where there is no such thing, which is not the same as unknown.
using SideFigure = std::optional<Amount>;
using SideFigures = std::array<SideFigure, 2>;

enum class Preference : std::uint8_t { None, Less, More };
enum class FigureUnit : std::uint8_t { Count, Amount, Ratio, Factor, Gbps, Share, Hours };

inline constexpr Amount unknownFigure{0, true};

SideFigures figuresOfBoth(const DesignComparison& comparison,
                          const std::function<SideFigure(const DesignProfile&)>& figureOf);
Amount scaled(Amount amount, double factor);
QString figureText(const SideFigure& figure, FigureUnit unit);
ComparisonRow comparedRow(const QString& label, const SideFigures& both, FigureUnit unit,
                          Preference preference = Preference::None);

/// "A" or "B"
QString sideLetter(std::size_t side);
QStringList comparisonCaveats(const DesignComparison& comparison);
QStringList comparisonNotes(const DesignComparison& comparison);

std::vector<ComparisonSection> harmSections(const DesignComparison& comparison);
/// The worst failure of one kind in each design, by the GPUs that it stops or else slows.
ComparisonRow worstFailureRow(const DesignComparison& comparison, FailureKind kind);
ComparisonRow droppedRequestsRow(const DesignComparison& comparison, FailureKind kind);

/// A figure that adds up over the kinds of failure.
struct YearlyFigure {
    Amount (*of)(const YearlyHarm&) = nullptr;
    bool isAboutRequests = false;
};
extern const YearlyFigure yearlyGpuHours;
extern const YearlyFigure yearlyRequests;
extern const YearlyFigure yearlyInterruptions;

/// The total that can fairly be judged: without the kinds that only one side lists and, if the loads differ, for each
/// 1,000 GPUs at work.
SideFigures fairTotals(const DesignComparison& comparison, const YearlyFigure& figure);
bool isScaled(const DesignComparison& comparison, const YearlyFigure& figure);

} // namespace faultmap
