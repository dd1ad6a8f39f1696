#pragma once

#include <QString>

#include <functional>

namespace faultmap {

/// How a stretch of text stands out, where the medium can show it.
enum class Tone : std::uint8_t { Heading, Bad, Warning, Quiet };

using Highlighter = std::function<QString(Tone, const QString&)>;

} // namespace faultmap
