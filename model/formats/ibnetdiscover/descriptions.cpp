#include "model/formats/ibnetdiscover/descriptions.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"

#include <array>

namespace faultmap {
namespace {

bool isNumbered(std::string_view word, std::string_view prefix)
{
    return word.size() > prefix.size() && word.starts_with(prefix) &&
           std::ranges::all_of(word.substr(prefix.size()), isDigit);
}

bool isMakersDefault(std::string_view description)
{
    const std::string text = lowered(description);
    return std::ranges::any_of(std::array{"mellanox technologies", "nvidia technologies", "infiniband hca"},
                               [&](const char* words) { return text.find(words) != std::string::npos; });
}

bool isDefaultHostName(std::string_view word)
{
    constexpr std::array<std::string_view, 6> defaults{"localhost", "ubuntu", "debian", "(none)", "mellanox", "nvidia"};
    const std::string name = lowered(word.substr(0, word.find('.')));
    // An adapter's own name comes first where the host's was still empty.
    return contains(defaults, name) || name.starts_with("connectx") || isNumbered(word, "HCA-") ||
           isNumbered(word, "mlx5_") || isNumbered(word, "mlx4_");
}

} // namespace

SwitchDescription parseSwitchDescription(std::string_view description)
{
    std::string_view text = trimmed(description);
    const std::size_t semicolon = text.find(';');
    if (semicolon == std::string_view::npos || !isNumbered(text.substr(0, semicolon), "MF"))
        return {.name = isMakersDefault(text) ? std::string_view() : text};

    text.remove_prefix(semicolon + 1);
    const std::size_t colon = text.rfind(':');
    SwitchDescription parts{.name = trimmed(text.substr(0, colon))};
    for (std::size_t slash = text.find('/', colon); slash != std::string_view::npos;) {
        const std::size_t next = text.find('/', slash + 1);
        const std::string_view part = text.substr(slash + 1, next - slash - 1);
        if (isNumbered(part, "U"))
            parts.chip = part;
        else if (isNumbered(part, "L") || isNumbered(part, "S"))
            parts.board = part;
        slash = next;
    }
    return parts;
}

AdapterDescription parseAdapterDescription(std::string_view description)
{
    const std::string_view text = trimmed(description);
    const std::string_view host = text.substr(0, text.find_first_of(" \t"));
    const std::string_view adapter = trimmed(text.substr(host.size()));
    const bool isModel =
        isNumbered(host, "MT") && (adapter.starts_with("ConnectX") || adapter.starts_with("BlueField"));
    if (isModel || isMakersDefault(text) || isDefaultHostName(host))
        return {};
    return {host, adapter};
}

bool describesSwitch(std::string_view description)
{
    const std::string text = lowered(trimmed(description));
    return isNumbered(std::string_view(text).substr(0, text.find(';')), "mf") ||
           (isMakersDefault(text) && !isAggregationNode(description) &&
            std::ranges::any_of(std::array{"quantum", "switch", "infiniscale"},
                                [&](const char* word) { return text.find(word) != std::string::npos; }));
}

bool isAggregationNode(std::string_view description)
{
    return description.find("Aggregation Node") != std::string_view::npos;
}

} // namespace faultmap
