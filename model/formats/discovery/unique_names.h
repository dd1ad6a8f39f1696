#pragma once

#include <string>
#include <unordered_map>
#include <vector>

namespace faultmap {

/// Hands out valid names, each only once.
class UniqueNames {
public:
    /// `wanted`, made valid, and with `-2`, `-3`, ... after it if it is taken.
    std::string claim(std::string_view wanted);

private:
    std::unordered_map<std::string, int> m_lastSuffix;
};

/// The names as a hostlist in natural order, cut short where it would swamp a message.
std::string briefList(std::vector<std::string> names);

} // namespace faultmap
