#pragma once

#include "model/cluster/diagnostic.h"

#include <optional>
#include <string>
#include <string_view>

namespace faultmap {

inline constexpr std::string_view decimalDigits = "0123456789";

constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

std::string_view trimmed(std::string_view text);
/// Lowers ASCII letters only.
std::string lowered(std::string_view text);

/// Orders `gpu2` before `gpu10`, however long the runs of digits are.
bool naturalLess(std::string_view a, std::string_view b);

/// Why this cannot name a part (it is empty, or holds one of `/ : # , [ ] = @` or `--`), if so.
std::optional<Message> nameProblem(std::string_view name);
/// The name with what nameProblem objects to turned into `-`.
std::string sanitizedName(std::string_view name);

/// Finds, among the names that it is shown, the one that a misspelt name was most likely meant to be.
class NearestName {
public:
    explicit NearestName(std::string_view misspelt);

    void consider(std::string_view candidate);
    /// Empty if nothing was considered.
    const std::string& best() const { return m_best; }
    /// `problem`, followed by the suggestion if there is one.
    Message suggest(const Message& problem) const;

private:
    std::string m_misspelt;
    std::string m_best;
    std::size_t m_bestDistance = std::string::npos;
};

} // namespace faultmap
