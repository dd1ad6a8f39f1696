#include "model/cluster/templates/template_request.h"

#include "model/cluster/names.h"

#include <cmath>

namespace faultmap {

std::string_view keyOf(TemplateKind kind)
{
    constexpr std::array keys{"rail-optimized", "top-of-rack", "dual-tor", "rail-only",
                              "multi-plane",    "dragonfly",   "nvl72"};
    return keys[static_cast<std::size_t>(kind)];
}

Parsed<TemplateKind> parseTemplateKind(std::string_view text)
{
    NearestName nearest(text);
    std::string all;
    for (const TemplateKind kind : allTemplates) {
        if (keyOf(kind) == text)
            return kind;
        nearest.consider(keyOf(kind));
        all.append(all.empty() ? "" : ", ").append(keyOf(kind));
    }
    return nearest.suggest(Message("there is no template \"%1\" (there are %2)", text, all));
}

Parsed<Oversubscription> parseOversubscription(std::string_view text)
{
    constexpr int most = 64;
    const std::size_t colon = text.find(':');
    const Parsed<double> down = parseNumber(trimmed(text.substr(0, colon)));
    const Parsed<double> up = parseNumber(colon == std::string_view::npos ? "1" : trimmed(text.substr(colon + 1)));
    if (!down || !up || *up <= 0 || *down < *up || *down > *up * most)
        return Message("expected an oversubscription from 1 to %1, such as 2 or 3:2, but found \"%2\"", most, text);
    for (int uplinks = 1; uplinks <= most; ++uplinks) {
        const double downlinks = *down / *up * uplinks;
        if (std::abs(downlinks - std::round(downlinks)) < tolerance)
            return Oversubscription{static_cast<int>(std::lround(downlinks)), uplinks};
    }
    return Message("no whole numbers of cables give an oversubscription of %1; write it as a ratio, such as 4:3", text);
}

std::string spell(Oversubscription ratio)
{
    return std::to_string(ratio.down) + ':' + std::to_string(ratio.up);
}

TemplateRequest usualRequest(TemplateKind kind)
{
    switch (kind) {
    case TemplateKind::RailOnly:
        return {.kind = kind, .gpus = 256};
    case TemplateKind::MultiPlane:
        return {.kind = kind, .gpus = 2048};
    case TemplateKind::Nvl72:
        return {.kind = kind, .gpus = 576};
    default:
        return {.kind = kind};
    }
}

} // namespace faultmap
