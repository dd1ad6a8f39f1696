#pragma once

#include "model/health/checks.h"

/// What the checks of links and ports share.
namespace faultmap {

/// Whether the latest word on the link is that it is up; none if there is no word.
std::optional<bool> isLinkUp(const Subject& port);
/// The sample that gives that word; null if there is none.
const Sample* linkStateOf(const Subject& port);

/// The sum of its cables' speeds; zero if it has none.
Speed cabledSpeedOf(const CheckContext& context, const Subject& port);
/// The one device that the port's cables lead to, if that is known.
Part farEndOf(const CheckContext& context, const Subject& port);
bool isSwitchPort(const Subject& port);

/// A finding about the link at this port. It blames the NIC if the port speaks for all of it, otherwise the port's
/// cable, and only without one the switch.
Finding linkFinding(const CheckContext& context, const Subject& port, const Sample& sample, Symptom symptom,
                    Condition severity);
/// Gives the finding its observed fault, unless no known cable of the fabric is at the port.
void observe(const CheckContext& context, const Subject& port, const Effect& effect, Finding& finding);

inline constexpr Duration recentTime = Duration::fromSeconds(300);
inline constexpr Duration anHour = Duration::fromSeconds(3600);

/// The fastest of its rises in the last minute, five minutes and `longest`, so that a long calm hides no burst.
std::optional<Rise> steepestRise(const Series& series, Duration longest);

/// The rules for every counter of errors. If it rose, the finding has `severity`; if it is saturated, or above zero in
/// its only reading, it is a remark; a counter that stands still gives none.
std::optional<Finding> judgeErrorCounter(const CheckContext& context, const Subject& port, const Series& series,
                                         const std::optional<Rise>& rise, Condition severity);

/// Keeps the more severe finding, and of two alike the one that is happening now.
void keepWorse(std::optional<Finding>& kept, std::optional<Finding> other);

} // namespace faultmap
