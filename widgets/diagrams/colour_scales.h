#pragma once

#include "widgets/diagrams/drawing/look.h"

#include <algorithm>

namespace faultmap::scales {

inline Look category(std::size_t index)
{
    return {Tint::Category, Mark::None, static_cast<std::uint8_t>(index % categoryHues)};
}

inline Look heat(int level)
{
    return {Tint::Heat, Mark::None, static_cast<std::uint8_t>(std::clamp(level, 0, heatLevels - 1))};
}

inline Look blast(int level)
{
    return {Tint::Blast, Mark::None, static_cast<std::uint8_t>(level)};
}

} // namespace faultmap::scales
