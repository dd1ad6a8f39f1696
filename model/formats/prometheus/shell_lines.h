#pragma once

#include <optional>
#include <string>
#include <string_view>

/// What a terminal leaves around a scrape.
namespace faultmap::prometheus {

/// If the line is a curl or wget command, the host that it scrapes, which is empty where the line does not tell.
std::optional<std::string> hostScrapedBy(std::string_view line);

/// Takes the `HOST: ` off a line that pdsh or clush has printed, and returns the host; else leaves it alone.
std::string_view takeHostPrefix(std::string_view& line);

} // namespace faultmap::prometheus
