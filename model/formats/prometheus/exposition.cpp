#include "model/formats/prometheus/exposition.h"

#include "model/cluster/names.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace faultmap::prometheus {
namespace {

bool isNameCharacter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == ':' || isDigit(c);
}

std::string_view takeName(std::string_view& text)
{
    std::size_t length = 0;
    while (length < text.size() && isNameCharacter(text[length]))
        ++length;
    const std::string_view name = text.substr(0, length);
    text = withoutBlanks(text.substr(length));
    return name;
}

bool takeCharacter(std::string_view& text, char wanted)
{
    if (!text.starts_with(wanted))
        return false;
    text = withoutBlanks(text.substr(1));
    return true;
}

std::optional<std::string> takeQuoted(std::string_view& text)
{
    if (!text.starts_with('"'))
        return std::nullopt;
    const std::string_view plain = text.substr(1, text.find('"', 1) - 1);
    if (plain.size() + 1 < text.size() && plain.find('\\') == plain.npos) {
        text = withoutBlanks(text.substr(plain.size() + 2));
        return std::string(plain);
    }
    std::string value;
    for (std::size_t i = 1; i < text.size(); ++i) {
        if (text[i] == '"') {
            text = withoutBlanks(text.substr(i + 1));
            return value;
        }
        const bool escaped = text[i] == '\\' && i + 1 < text.size();
        i += escaped ? 1 : 0;
        value += escaped && text[i] == 'n' ? '\n' : text[i];
    }
    return std::nullopt;
}

std::optional<double> takeNumber(std::string_view& text)
{
    if (text.starts_with('+'))
        text.remove_prefix(1);
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const std::string_view rest = text.substr(static_cast<std::size_t>(end - text.data()));
    if (error != std::errc() || !(rest.empty() || rest.front() == ' ' || rest.front() == '\t'))
        return std::nullopt;
    text = withoutBlanks(rest);
    return number;
}

} // namespace

std::optional<SampleLine> splitSampleLine(std::string_view line)
{
    SampleLine sample{takeName(line)};
    if (sample.name.empty() || isDigit(sample.name.front()))
        return std::nullopt;
    if (line.starts_with('{')) {
        std::size_t close = line.rfind('}');
        const std::size_t exemplar = line.find('{', 1); // OpenMetrics may add `# {trace="..."} 1`.
        if (exemplar != line.npos && line.substr(0, exemplar).ends_with(" # "))
            close = line.rfind('}', exemplar);
        if (close == line.npos)
            return SampleLine{sample.name, line.substr(1)};
        sample.labels = line.substr(1, close - 1);
        line.remove_prefix(close + 1);
    }
    sample.numbers = withoutBlanks(line.substr(0, line.find('#')));
    return sample;
}

std::optional<SampleValue> parseSampleValue(std::string_view numbers)
{
    const std::optional<double> value = takeNumber(numbers);
    if (!value)
        return std::nullopt;
    if (numbers.empty())
        return SampleValue{*value};

    // Prometheus counts milliseconds and OpenMetrics seconds; no real date could be either.
    constexpr double firstInMilliseconds = 1e11;
    const std::optional<double> time = takeNumber(numbers);
    if (!time || !numbers.empty() || !(*time >= 0 && *time < firstInMilliseconds * 1000))
        return std::nullopt;
    const double milliseconds = *time < firstInMilliseconds ? *time * 1000 : *time;
    return SampleValue{*value, Timestamp(std::chrono::milliseconds(std::llround(milliseconds)))};
}

std::optional<Labels> Labels::parse(std::string_view text)
{
    Labels labels;
    for (text = withoutBlanks(text); !text.empty();) {
        const std::string_view name = takeName(text);
        if (name.empty() || !takeCharacter(text, '='))
            return std::nullopt;
        std::optional<std::string> value = takeQuoted(text);
        if (!value || !(takeCharacter(text, ',') || text.empty()))
            return std::nullopt;
        labels.add(name, *value);
    }
    return labels;
}

void Labels::add(std::string_view name, std::string_view value)
{
    constexpr std::size_t usualCount = 8;
    m_pairs.reserve(usualCount);
    m_pairs.emplace_back(lowered(name), withoutBlanks(value));
}

std::string Labels::first(std::initializer_list<std::string_view> names) const
{
    for (const std::string_view wanted : names) {
        for (const auto& [name, value] : m_pairs) {
            if (name == wanted && !value.empty())
                return value;
        }
    }
    return {};
}

} // namespace faultmap::prometheus
