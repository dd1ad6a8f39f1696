#include "model/cluster/units.h"

#include "model/cluster/names.h"

#include <array>
#include <charconv>
#include <cmath>
#include <span>

namespace faultmap {
namespace {

struct Unit {
    std::string_view symbol;
    double scale;
};

// Largest first, as spelling takes the first that fits.
constexpr std::array speedUnits{Unit{"T", 1e12}, Unit{"G", 1e9}, Unit{"M", 1e6}, Unit{"K", 1e3}};
constexpr std::array sizeUnits{Unit{"PiB", 0x1p50}, Unit{"PB", 1e15}, Unit{"TiB", 0x1p40}, Unit{"TB", 1e12},
                               Unit{"GiB", 0x1p30}, Unit{"GB", 1e9},  Unit{"MiB", 0x1p20}, Unit{"MB", 1e6},
                               Unit{"KiB", 0x1p10}, Unit{"KB", 1e3},  Unit{"B", 1}};
constexpr std::array timeUnits{Unit{"d", 86400}, Unit{"h", 3600},  Unit{"min", 60}, Unit{"s", 1},
                               Unit{"ms", 1e-3}, Unit{"us", 1e-6}, Unit{"ns", 1e-9}};
constexpr std::array otherTimeSpellings{Unit{"µs", 1e-6},   Unit{"μs", 1e-6},   Unit{"sec", 1},     Unit{"second", 1},
                                        Unit{"seconds", 1}, Unit{"mins", 60},   Unit{"minute", 60}, Unit{"minutes", 60},
                                        Unit{"hr", 3600},   Unit{"hour", 3600}, Unit{"hours", 3600}};

struct Measure {
    double number;
    std::string_view unit;
};

std::optional<Measure> splitMeasure(std::string_view text)
{
    text = trimmed(text);
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    // The bound keeps every product with a unit finite.
    if (error != std::errc() || !(number <= 1e30) || std::signbit(number))
        return std::nullopt;
    return Measure{number, trimmed(text.substr(end - text.data()))};
}

std::optional<double> inUnits(const Measure& measure, std::span<const Unit> units)
{
    for (const Unit& unit : units)
        if (lowered(unit.symbol) == lowered(measure.unit))
            return unit.scale < 1 ? measure.number / std::round(1 / unit.scale) : measure.number * unit.scale;
    return std::nullopt;
}

/// In the largest unit that gives a whole number, or else in the largest round one that gives at least 1.
std::string spellIn(double value, std::span<const Unit> units)
{
    for (const Unit& unit : units) {
        const double number = value / unit.scale;
        if (number >= 1 && number < 1000 && std::abs(number - std::round(number)) < tolerance)
            return spellNumber(number).append(unit.symbol);
    }
    for (const Unit& unit : units) {
        const double exponent = std::log10(unit.scale);
        if (value >= unit.scale && std::abs(exponent - std::round(exponent)) < tolerance)
            return spellNumber(value / unit.scale).append(unit.symbol);
    }
    return spellNumber(value / units.back().scale).append(units.back().symbol);
}

} // namespace

Parsed<Speed> parseSpeed(std::string_view text)
{
    if (const auto measure = splitMeasure(text); measure && !measure->unit.empty()) {
        const std::string_view per = measure->unit.substr(1);
        if (per == "B" || per.starts_with("B/") || per == "Bps")
            return Message("\"%1\" is in bytes; expected a speed in bits a second, such as 400G", text);
        const std::string suffix = lowered(per);
        const bool inBits = suffix.empty() || suffix == "b" || suffix == "bps" || suffix == "b/s" || suffix == "be" ||
                            suffix == "bit" || suffix == "bit/s" || suffix == "b/sec";
        if (const auto bits = inUnits({measure->number, measure->unit.substr(0, 1)}, speedUnits); bits && inBits)
            return Speed::fromBitsPerSecond(*bits);
    }
    return Message("expected a speed with its unit, such as 400G or 1.6T, not \"%1\"", text);
}

Parsed<DataSize> parseDataSize(std::string_view text)
{
    if (const auto measure = splitMeasure(text))
        if (const auto bytes = inUnits(*measure, sizeUnits))
            return DataSize::fromBytes(*bytes);
    return Message("expected a size with its unit, such as 150KB or 1GiB, not \"%1\"", text);
}

Parsed<Duration> parseDuration(std::string_view text)
{
    if (const auto measure = splitMeasure(text)) {
        if (const auto seconds = inUnits(*measure, timeUnits))
            return Duration::fromSeconds(*seconds);
        if (const auto seconds = inUnits(*measure, otherTimeSpellings))
            return Duration::fromSeconds(*seconds);
    }
    return Message("expected a time with its unit, such as 100ms, 10s or 30min, not \"%1\"", text);
}

Parsed<double> parseShare(std::string_view text)
{
    if (const auto measure = splitMeasure(text)) {
        const bool percent = measure->unit == "%" || measure->unit == "％";
        const double share = percent ? measure->number / 100 : measure->number;
        if ((percent || measure->unit.empty()) && share <= 1)
            return share;
    }
    return Message("expected a share from 0% to 100%, such as 25% or 0.25, not \"%1\"", text);
}

Parsed<double> parseNumber(std::string_view text)
{
    if (const auto measure = splitMeasure(text); measure && measure->unit.empty())
        return measure->number;
    return Message("expected a number of 0 or more, not \"%1\"", text);
}

std::string spell(Speed speed)
{
    return spellIn(speed.bitsPerSecond(), speedUnits);
}

std::string spell(DataSize size)
{
    return spellIn(size.bytes(), sizeUnits);
}

std::string spell(Duration duration)
{
    return duration == Duration() ? "0s" : spellIn(duration.seconds(), timeUnits);
}

std::string spellShare(double share)
{
    return spellNumber(share * 100) + '%';
}

std::string spellNumber(double number)
{
    // Fourteen digits hide the noise of scaling by a unit.
    std::array<char, 32> buffer{};
    const auto written =
        std::to_chars(buffer.data(), buffer.data() + buffer.size(), number, std::chars_format::general, 14);
    return {buffer.data(), written.ptr};
}

} // namespace faultmap
