#include "model/cluster/names.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace faultmap {
namespace {

constexpr std::string_view reservedInNames = "/:#,[]=@";

bool isControl(char c)
{
    return static_cast<unsigned char>(c) < ' ' || c == '\x7f';
}

/// Takes the leading run of digits off `text`, and returns it without leading zeros.
std::string_view takeDigits(std::string_view& text)
{
    const std::string_view run = text.substr(0, text.find_first_not_of(decimalDigits));
    text.remove_prefix(run.size());
    return run.substr(std::min(run.find_first_not_of('0'), run.size()));
}

/// Edits between two strings, where swapping two neighbours is one.
std::size_t editDistance(std::string_view a, std::string_view b)
{
    std::vector<std::size_t> older(b.size() + 1), previous(b.size() + 1), row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        std::swap(older, previous);
        std::swap(previous, row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a[i - 1] != b[j - 1] ? 1 : 0)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

/// What is compared of a name: its start, in lower case and without zero padding, so that gpu3 finds gpu03.
std::string likeness(std::string_view name)
{
    constexpr std::size_t longestCompared = 80;
    std::string result;
    for (std::string_view rest = name.substr(0, longestCompared); !rest.empty();) {
        if (isDigit(rest.front())) {
            const std::string_view number = takeDigits(rest);
            result += number.empty() ? "0" : number;
        } else {
            result += rest.front();
            rest.remove_prefix(1);
        }
    }
    return lowered(result);
}

} // namespace

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string lowered(std::string_view text)
{
    std::string result(text);
    for (char& c : result)
        if (c >= 'A' && c <= 'Z')
            c = static_cast<char>(c - 'A' + 'a');
    return result;
}

bool naturalLess(std::string_view a, std::string_view b)
{
    std::string_view restA = a;
    std::string_view restB = b;
    while (!restA.empty() && !restB.empty()) {
        if (isDigit(restA.front()) && isDigit(restB.front())) {
            const std::string_view numberA = takeDigits(restA);
            const std::string_view numberB = takeDigits(restB);
            if (numberA != numberB)
                return std::pair(numberA.size(), numberA) < std::pair(numberB.size(), numberB);
        } else if (restA.front() != restB.front()) {
            return restA < restB;
        } else {
            restA.remove_prefix(1);
            restB.remove_prefix(1);
        }
    }
    return restA.empty() && restB.empty() ? a < b : restA.empty();
}

std::optional<Message> nameProblem(std::string_view name)
{
    if (trimmed(name).empty())
        return Message("expected a name, but it is empty");
    if (name.find_first_of(reservedInNames) != std::string_view::npos || name.find("--") != std::string_view::npos)
        return Message("\"%1\" cannot be a name: names hold none of / : # , [ ] = @ or --", name);
    if (std::any_of(name.begin(), name.end(), isControl))
        return Message("a name cannot hold a line break or another control character");
    return std::nullopt;
}

std::string sanitizedName(std::string_view name)
{
    std::string result;
    for (char c : trimmed(name)) {
        if (reservedInNames.find(c) != std::string_view::npos || isControl(c))
            c = '-';
        if (c != '-' || !result.ends_with('-'))
            result += c;
    }
    return result.empty() ? "unnamed" : result;
}

NearestName::NearestName(std::string_view misspelt) : m_misspelt(likeness(misspelt)) {}

void NearestName::consider(std::string_view candidate)
{
    const std::string other = likeness(candidate);
    const auto [shorter, longer] = std::minmax({other.size(), m_misspelt.size()});
    if (longer - shorter > m_bestDistance)
        return;
    const std::size_t distance = editDistance(m_misspelt, other);
    if (distance < m_bestDistance || (distance == m_bestDistance && naturalLess(candidate, m_best))) {
        m_bestDistance = distance;
        m_best = candidate;
    }
}

Message NearestName::suggest(const Message& problem) const
{
    return m_best.empty() ? problem : Message("%1; did you mean \"%2\"?", problem, m_best);
}

} // namespace faultmap
