#pragma once

#include <cstdint>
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

/// Domain, bus, device and function, in one number that sorts as the addresses do.
enum class PciAddress : std::uint64_t {};
/// None if the text is not one.
std::optional<PciAddress> pciAddress(std::string_view address);
/// The same for every spelling of one PCI address; none if the text is not one.
std::optional<std::string> pciKey(std::string_view address);

/// A UUID or GUID without its prefix, separators, leading zeros and case.
std::string uniqueIdKey(std::string_view id);

/// The LID in `12`, `lid12` or `lid 0xc`; none if the text is some other kind of id.
std::optional<int> lidIn(std::string_view id);

/// In lower case, without blanks and leading zeros, and with `Ethernet1/1` and `Et1/1` as `eth1/1`.
std::string switchPortKey(std::string_view port);
/// A switchPortKey without its digits, which tells one way of naming ports from another: `swp`, `eth/`.
std::string portSeries(std::string_view key);

std::string_view withoutNumber(std::string_view name);
/// In natural order, each once.
void sortNaturally(std::vector<std::string>& names);

} // namespace faultmap
