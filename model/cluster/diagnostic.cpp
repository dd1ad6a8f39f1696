#include "model/cluster/diagnostic.h"

namespace faultmap {

std::string Message::text(Translator translate) const
{
    if (!m_pattern)
        return m_literal;
    const std::string pattern = translate ? translate(m_pattern) : m_pattern;
    std::string result;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const auto argument = static_cast<std::size_t>(pattern[at + 1] - '1');
        if (pattern[at] == '%' && argument < m_arguments.size()) {
            result += m_arguments[argument].text(translate);
            ++at;
        } else {
            result += pattern[at];
        }
    }
    return result;
}

} // namespace faultmap
