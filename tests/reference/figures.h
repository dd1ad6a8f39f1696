#pragma once

#include "model/impact/impact.h"

namespace faultmap::test {

/// A number, a word or a list of names; nothing where it is unknown or unbounded.
using Figure = std::variant<std::monostate, double, std::string>;
/// By a path such as `jobs.pretrain.slowdown`, with the keys of tests/data/cases/impact.json.
using Figures = std::map<std::string, Figure>;

/// Every state and number of an answer that the model fixes.
Figures figuresOf(const Cluster& cluster, const Impact& impact);

/// One line for each figure that differs, or that only one side has. Empty if they agree.
std::string differences(const Figures& expected, const Figures& actual);

} // namespace faultmap::test
