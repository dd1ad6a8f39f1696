#include "model/health/identity.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"

#include <charconv>
#include <map>

namespace faultmap {
namespace {

bool isIpAddress(std::string_view key)
{
    const bool dottedQuad = std::ranges::count(key, '.') == 3 && key.find_first_not_of("0123456789.") == key.npos;
    return dottedQuad || key.find(':') != key.npos;
}

std::optional<std::uint32_t> wholeUnsigned(std::string_view text, int base)
{
    std::uint32_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// Takes the hex number that follows the last colon, with that colon.
std::optional<std::uint32_t> takeLastPciField(std::string_view& text, std::size_t mostDigits)
{
    const std::size_t colon = text.rfind(':');
    const std::string_view field = text.substr(colon + 1);
    text = text.substr(0, colon == text.npos ? 0 : colon);
    return field.size() <= mostDigits ? wholeUnsigned(field, 16) : std::nullopt;
}

} // namespace

std::string hostKey(std::string_view name)
{
    name = trimmed(name);
    if (name.starts_with('['))
        name = name.substr(1, name.find(']') - 1);
    else if (std::ranges::count(name, ':') == 1)
        name = name.substr(0, name.find(':'));
    if (name.ends_with('.'))
        name.remove_suffix(1);
    return lowered(name);
}

std::string_view withoutDomain(std::string_view key)
{
    return isIpAddress(key) ? key : key.substr(0, key.find('.'));
}

std::vector<std::string> distinctHosts(std::vector<std::string> names)
{
    std::ranges::sort(names);
    std::ranges::stable_sort(names, {}, &std::string::size);
    std::map<std::string, std::string, std::less<>> shortest;
    for (const std::string& name : names)
        shortest.try_emplace(hostKey(name), name);
    names.clear();
    for (const auto& [key, name] : shortest)
        if (const std::string_view bare = withoutDomain(key); bare == key || !shortest.contains(bare))
            names.push_back(name);
    std::ranges::stable_sort(names, naturalLess);
    return names;
}

bool isLoopbackHost(std::string_view name)
{
    const std::string key = hostKey(name);
    return withoutDomain(key) == "localhost" || key.starts_with("127.") || key == "::1" || key == "0.0.0.0";
}

bool isExporterPod(std::string_view name)
{
    const std::string key = hostKey(name);
    return key.find("dcgm-exporter") != key.npos || key.find("node-exporter") != key.npos;
}

bool isAnonymousHost(std::string_view name)
{
    constexpr std::size_t containerIdLength = 12;
    const std::string key = hostKey(name);
    const bool containerId = key.size() == containerIdLength && key.find_first_not_of("0123456789abcdef") == key.npos;
    return containerId || isIpAddress(key) || isLoopbackHost(key) || isExporterPod(key);
}

std::optional<PciAddress> pciAddress(std::string_view address)
{
    address = trimmed(address);
    if (address.size() > 4 && address[3] == ':' && lowered(address.substr(0, 3)) == "pci")
        address.remove_prefix(4);
    std::uint32_t function = 0;
    if (const std::size_t size = address.size(); size > 2 && address[size - 2] == '.') {
        function = static_cast<std::uint32_t>(address.back() - '0');
        address.remove_suffix(2);
    }
    const auto device = takeLastPciField(address, 2);
    const auto bus = takeLastPciField(address, 2);
    const auto domain = address.empty() ? std::optional<std::uint32_t>(0) : takeLastPciField(address, 8);
    if (!device || !bus || !domain || function > 7 || !address.empty())
        return std::nullopt;
    return PciAddress{std::uint64_t{*domain} << 24 | *bus << 16 | *device << 8 | function};
}

std::optional<std::string> pciKey(std::string_view address)
{
    const std::optional<PciAddress> parsed = pciAddress(address);
    if (!parsed)
        return std::nullopt;
    const auto number = static_cast<std::uint64_t>(*parsed);
    const auto byteAt = [&](int shift) { return std::to_string(number >> shift & 0xff); };
    return std::to_string(number >> 24) + ':' + byteAt(16) + ':' + byteAt(8) + '.' + byteAt(0);
}

std::string uniqueIdKey(std::string_view id)
{
    std::string key = lowered(trimmed(id));
    for (const std::string_view prefix : {"gpu-", "0x"}) {
        if (key.starts_with(prefix))
            key.erase(0, prefix.size());
    }
    std::erase_if(key, [](char c) { return c == ':' || c == '-'; });
    key.erase(0, key.find_first_not_of('0'));
    return key;
}

std::optional<int> lidIn(std::string_view id)
{
    constexpr std::size_t longestLid = 6; // 0xbfff
    const std::string key = lowered(trimmed(id));
    std::string_view number = key;
    if (number.starts_with("lid"))
        number.remove_prefix(std::min(number.size(), number.find_first_not_of(" :=", 3)));
    if (number.size() > longestLid)
        return std::nullopt;
    const auto lid = number.starts_with("0x") ? wholeUnsigned(number.substr(2), 16) : wholeUnsigned(number, 10);
    return lid ? std::optional(static_cast<int>(*lid)) : std::nullopt;
}

std::string switchPortKey(std::string_view port)
{
    const std::string text = lowered(port);
    std::string key;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool padding = text[i] == '0' && (key.empty() || !isDigit(key.back())) && isDigit(text[i + 1]);
        if (text[i] != ' ' && !padding)
            key += text[i];
    }
    const std::size_t letters = key.find_first_of(decimalDigits);
    const std::string prefix = key.substr(0, letters);
    if (key.find('/') != key.npos && (prefix == "ethernet" || prefix == "et"))
        key.replace(0, letters, "eth");
    return key;
}

std::string portSeries(std::string_view key)
{
    std::string series(key);
    std::erase_if(series, isDigit);
    return series;
}

std::string_view withoutNumber(std::string_view name)
{
    return name.substr(0, name.find_last_not_of(decimalDigits) + 1);
}

void sortNaturally(std::vector<std::string>& names)
{
    sortUnique(names);
    std::ranges::stable_sort(names, naturalLess);
}

} // namespace faultmap
