#pragma once

#include <compare>
#include <cstdint>

namespace faultmap {

/// What a colour means. A Theme says which colour that is, so one Drawing serves light, dark and paper.
enum class Tint : std::uint8_t {
    Paper,
    Zone, ///< Behind several cards.
    Card,
    Device, ///< A healthy switch, NIC or host.
    Wire,
    Bundle,
    Band,
    Ink,
    Muted,
    Accent,
    Chosen, ///< Solid, behind the members of a chosen group.
    // From here on in ascending order of interest: a group shows the highest tint inside it.
    Absent,
    Idle,
    Category, ///< `shade` picks the hue.
    Heat,     ///< `shade` is the level, up to heatLevels - 1.
    Running,
    Healthy,
    Unknown,
    Blast, ///< What a failure would cost. `shade` is a level of BlastScale.
    AtRisk,
    Slowed,
    Stopped,
    Odd, ///< Miscabled.
    Warning,
    Critical,
    Impaired,
    Dead,
};

inline constexpr int heatLevels = 5;
inline constexpr int categoryHues = 10;

/// Tells states apart without colour.
enum class Mark : std::uint8_t { None, Cross, Square, Triangle, Dot, Bang, Question, Slash, Bars };

struct Look {
    Tint tint = Tint::Device;
    Mark mark = Mark::None;
    std::uint8_t shade = 0;

    auto operator<=>(const Look&) const = default;
    /// What it makes of a tile that stands for it among others. A fault has its own marker there, so the tile can
    /// show what happens to the work.
    Look inTile() const { return tint == Tint::Odd || tint >= Tint::Impaired ? Look{Tint::AtRisk, Mark::Dot} : *this; }
    bool isTrouble() const { return tint >= Tint::AtRisk; }
    /// Where trouble starts, as opposed to what suffers from it. These keep a marker at every zoom.
    bool isCulprit() const { return tint >= Tint::Odd && !(tint == Tint::Impaired && mark == Mark::Slash); }
};

namespace looks {
inline constexpr Look absent{Tint::Absent};
inline constexpr Look idle{Tint::Idle};
inline constexpr Look running{Tint::Running};
inline constexpr Look healthy{Tint::Healthy};
inline constexpr Look unknown{Tint::Unknown, Mark::Question};
inline constexpr Look atRisk{Tint::AtRisk, Mark::Dot};
inline constexpr Look slowed{Tint::Slowed, Mark::Triangle};
inline constexpr Look paused{Tint::Slowed, Mark::Bars};
inline constexpr Look stopped{Tint::Stopped, Mark::Square};
inline constexpr Look miscabled{Tint::Odd, Mark::Bang};
inline constexpr Look missing{Tint::Odd, Mark::Slash};
inline constexpr Look warning{Tint::Warning, Mark::Triangle};
inline constexpr Look critical{Tint::Critical, Mark::Bang};
inline constexpr Look degraded{Tint::Impaired, Mark::Triangle};
inline constexpr Look faultyButUp{Tint::Impaired, Mark::Bang};
inline constexpr Look unlinked{Tint::Impaired, Mark::Slash};
inline constexpr Look dead{Tint::Dead, Mark::Cross};
} // namespace looks

} // namespace faultmap
