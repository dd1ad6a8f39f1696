#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The many spellings of one host, address or id, each brought to one form.
namespace faultmap {

/// In lower case, without a port: `GPU01.dc.example:9100` is `gpu01.dc.example`.
std::string hostKey(std::string_view name);
/// A hostKey without its domain. An IP address stays whole.
std::string_view withoutDomain(std::string_view key);
/// Each host once, in its shortest spelling and in natural order. Names in two domains stay apart.
std::vector<std::string> distinctHosts(std::vector<std::string> names);

/// `localhost`, an IP address, an exporter's pod or a container's id: a name that need not be the machine's own.
bool isAnonymousHost(std::string_view name);
bool isLoopbackHost(std::string_view name);
bool isExporterPod(std::string_view name);

/// The same for every spelling of one PCI address; none if the text is not one.
std::optional<std::string> pciKey(std::string_view address);

/// A UUID or GUID without its prefix, separators, leading zeros and case.
std::string uniqueIdKey(std::string_view id);

} // namespace faultmap
