#pragma once

#include "model/cluster/diagnostic.h"

#include <compare>
#include <string>
#include <string_view>

namespace faultmap {

/// Arithmetic shared by all quantities: like adds to like, and like over like is a plain number.
template <class Derived>
class Quantity {
public:
    constexpr auto operator<=>(const Quantity&) const = default;

    friend constexpr Derived operator+(Derived a, Derived b) { return make(a.m_value + b.m_value); }
    friend constexpr Derived operator-(Derived a, Derived b) { return make(a.m_value - b.m_value); }
    friend constexpr Derived operator*(Derived a, double factor) { return make(a.m_value * factor); }
    friend constexpr Derived operator/(Derived a, double divisor) { return make(a.m_value / divisor); }
    friend constexpr double operator/(Derived a, Derived b) { return a.m_value / b.m_value; }
    friend constexpr Derived& operator+=(Derived& a, Derived b) { return a = a + b; }

protected:
    static constexpr Derived make(double value)
    {
        Derived result;
        static_cast<Quantity&>(result).m_value = value;
        return result;
    }
    constexpr double value() const { return m_value; }

private:
    double m_value = 0;
};

struct Speed : Quantity<Speed> {
    static constexpr Speed fromBitsPerSecond(double bits) { return make(bits); }
    static constexpr Speed fromGbps(double gigabits) { return make(gigabits * 1e9); }
    constexpr double bitsPerSecond() const { return value(); }
    constexpr double gbps() const { return value() / 1e9; }
};

struct DataSize : Quantity<DataSize> {
    static constexpr DataSize fromBytes(double bytes) { return make(bytes); }
    constexpr double bytes() const { return value(); }
};

struct Duration : Quantity<Duration> {
    static constexpr Duration fromSeconds(double seconds) { return make(seconds); }
    constexpr double seconds() const { return value(); }
    constexpr double milliseconds() const { return value() * 1e3; }
};

/// Values closer than this are equal.
inline constexpr double tolerance = 1e-9;

// None of these accepts a negative, infinite or unitless quantity.
Parsed<Speed> parseSpeed(std::string_view text);
Parsed<DataSize> parseDataSize(std::string_view text);
Parsed<Duration> parseDuration(std::string_view text);
/// `25%` or `0.25`, from 0 to 1.
Parsed<double> parseShare(std::string_view text);
/// A plain number of 0 or more.
Parsed<double> parseNumber(std::string_view text);

// As a cluster file spells them: `400G`, `150KB`, `30min`, `25%`. Parsing gives the value back.
std::string spell(Speed speed);
std::string spell(DataSize size);
std::string spell(Duration duration);
std::string spellShare(double share);
std::string spellNumber(double number);

} // namespace faultmap
