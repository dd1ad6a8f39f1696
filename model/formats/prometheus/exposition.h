#pragma once

#include "model/health/readings.h"

/// The syntax of Prometheus's text format, one line at a time.
namespace faultmap::prometheus {

/// As trimmed(), but inlined: it runs several times for each of millions of lines.
inline std::string_view withoutBlanks(std::string_view text)
{
    const auto isBlank = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back()))
        text.remove_suffix(1);
    return text;
}

/// `name{labels} value time`, cut up but not yet understood.
struct SampleLine {
    std::string_view name;
    std::string_view labels; ///< What stands between the braces.
    std::string_view numbers;
};
/// None if the line does not start with a name. Its braces may still be unbalanced; then `numbers` is empty.
std::optional<SampleLine> splitSampleLine(std::string_view line);

struct SampleValue {
    double value = 0; ///< May be NaN or infinite.
    std::optional<Timestamp> time;
};
std::optional<SampleValue> parseSampleValue(std::string_view numbers);

class Labels {
public:
    static std::optional<Labels> parse(std::string_view text);

    void add(std::string_view name, std::string_view value);
    /// The value of the first of these lower-case names that has one. The file's own case does not matter.
    std::string first(std::initializer_list<std::string_view> names) const;

private:
    std::vector<std::pair<std::string, std::string>> m_pairs;
};

} // namespace faultmap::prometheus
