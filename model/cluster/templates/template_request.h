#pragma once

#include "model/cluster/units.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace faultmap {

enum class TemplateKind : std::uint8_t { RailOptimized, TopOfRack, DualTor, RailOnly, MultiPlane, Dragonfly, Nvl72 };
inline constexpr std::array allTemplates{TemplateKind::RailOptimized, TemplateKind::TopOfRack,  TemplateKind::DualTor,
                                         TemplateKind::RailOnly,      TemplateKind::MultiPlane, TemplateKind::Dragonfly,
                                         TemplateKind::Nvl72};

/// As the command line spells it.
std::string_view keyOf(TemplateKind kind);
Parsed<TemplateKind> parseTemplateKind(std::string_view text);

/// A leaf's bandwidth towards hosts, to its bandwidth towards spines. In lowest terms.
struct Oversubscription {
    int down = 1;
    int up = 1;

    bool operator==(const Oversubscription&) const = default;
};

/// `2`, `1.5` or `3:2`
Parsed<Oversubscription> parseOversubscription(std::string_view text);
std::string spell(Oversubscription ratio);

inline constexpr int mostTemplateGpus = 131'072;
inline constexpr int leastTemplateRadix = 4;
inline constexpr int mostTemplateRadix = 1024;
inline constexpr int mostHostsPerRack = 64;

struct TemplateRequest {
    TemplateKind kind = TemplateKind::RailOptimized;
    int gpus = 1024;
    int radix = 64;
    Speed speed = Speed::fromGbps(400); ///< Of a NIC, and of a cable between switches.
    Oversubscription oversubscription;
    std::optional<int> hostsPerRack; ///< Without it, what suits the template.
    int planes = 8;                  ///< Only multi-plane reads it.
    bool exampleLoad = false;
    std::string name; ///< If empty, the template and its size.
};

/// What a template makes when nothing is said.
TemplateRequest usualRequest(TemplateKind kind);

} // namespace faultmap
