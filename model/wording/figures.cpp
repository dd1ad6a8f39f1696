#include "model/wording/figures.h"

#include "model/wording/language/language.h"
#include "model/wording/words.h"

#include <QLocale>

#include <cmath>

namespace faultmap::figures {
namespace {

constexpr int usualDigits = 3;
constexpr int mostDecimals = 9;

/// The same digits on every machine, since figures are pasted into tickets.
const QLocale& digits()
{
    static const QLocale locale(QLocale::English, QLocale::UnitedStates);
    return locale;
}

/// At most `decimals` places, of which trailing zeros past the first `kept` are dropped.
QString rounded(double value, int decimals, int kept = 0)
{
    if (std::isnan(value))
        return QStringLiteral("?");
    if (std::isinf(value))
        return QStringLiteral("∞");
    QString text = digits().toString(std::abs(value) < tolerance ? 0 : value, 'f', decimals);
    for (; decimals > kept && text.endsWith('0'); --decimals)
        text.chop(1);
    if (text.endsWith('.'))
        text.chop(1);
    return text;
}

/// How many decimals show this many significant digits of the value.
int decimalsFor(double value, int significant)
{
    if (!std::isfinite(value) || std::abs(value) < tolerance)
        return 0;
    return std::clamp(significant - 1 - static_cast<int>(std::floor(std::log10(std::abs(value)))), 0, mostDecimals);
}

/// Two decimals, or as many as it takes to tell the value from 1.
QString besideOne(double value, int kept)
{
    return rounded(value, std::max(2, decimalsFor(value - 1, 1)), kept);
}

QString withPrefix(double value, std::initializer_list<const char*> prefixes, double step = 1000)
{
    const auto* prefix = prefixes.begin();
    for (; std::abs(value) >= step - 0.5 && std::isfinite(value) && prefix + 1 != prefixes.end(); ++prefix)
        value /= step;
    return number(value) + *prefix;
}

QString durationTo(int significant, Duration duration)
{
    const auto shown = [&](double value) { return rounded(value, decimalsFor(value, significant)); };
    const double seconds = duration.seconds();
    if (seconds > 0 && seconds < 0.9995)
        return Words::tr("%1 ms").arg(shown(duration.milliseconds()));
    if (seconds < 120)
        return Words::tr("%1 s").arg(shown(seconds));
    if (seconds < 7200)
        return Words::tr("%1 min").arg(shown(seconds / 60));
    return Words::tr("%1 h").arg(shown(seconds / 3600));
}

} // namespace

QString count(std::size_t number)
{
    return digits().toString(static_cast<qulonglong>(number));
}

QString number(double value)
{
    return rounded(value, decimalsFor(value, usualDigits));
}

QString large(double value)
{
    if (currentLanguage() == Language::Chinese)
        return withPrefix(value, {"", " 万", " 亿", " 万亿"}, 10'000);
    return withPrefix(value, {"", "k", "M", "B", "T"});
}

QString percent(double share)
{
    const double points = share * 100;
    const int toTellFromWhole = points < 100 ? decimalsFor(100 - points, 1) : 0;
    return rounded(points, std::max(decimalsFor(points, 2), toTellFromWhole)) + '%';
}

QString factor(double times)
{
    return (times >= 10 ? number(times) : besideOne(times, 1)) + QStringLiteral("×");
}

QString ratio(double downToUp)
{
    return besideOne(downToUp, 0) + " : 1";
}

QString duration(Duration duration)
{
    return durationTo(usualDigits, duration);
}

QString change(Duration before, Duration after)
{
    constexpr int mostDigits = 6;
    int significant = usualDigits;
    while (significant < mostDigits && durationTo(significant, before) == durationTo(significant, after))
        ++significant;
    return durationTo(significant, before) + QStringLiteral(" → ") + durationTo(significant, after);
}

QString speed(Speed speed)
{
    if (speed == Speed())
        return QStringLiteral("0G");
    return withPrefix(speed.bitsPerSecond() / 1e6, {"M", "G", "T", "P"});
}

} // namespace faultmap::figures
