#pragma once

#include <optional>
#include <string_view>

namespace faultmap::training {

/// The dense 16-bit tensor FLOPS of a GPU, by a name such as `NVIDIA H100 80GB HBM3`.
std::optional<double> peakFlopsOf(std::string_view model);

} // namespace faultmap::training
