#include "model/health/identity.h"

#include "model/cluster/names.h"

#include <QRegularExpression>

#include <map>

namespace faultmap {
namespace {

bool isIpAddress(std::string_view key)
{
    const bool dottedQuad = std::ranges::count(key, '.') == 3 && key.find_first_not_of("0123456789.") == key.npos;
    return dottedQuad || key.find(':') != key.npos;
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

std::optional<std::string> pciKey(std::string_view address)
{
    static const QRegularExpression pattern(
        QStringLiteral(R"(^(?:pci:)?(?:([\da-f]{1,8}):)?([\da-f]{1,2}):([\da-f]{1,2})(?:\.([0-7]))?$)"));
    if (address.find(':') == address.npos)
        return std::nullopt;
    const QRegularExpressionMatch match = pattern.match(QString::fromStdString(lowered(trimmed(address))));
    if (!match.hasMatch())
        return std::nullopt;
    const auto field = [&](int group) { return std::to_string(match.capturedView(group).toUInt(nullptr, 16)); };
    return field(1) + ':' + field(2) + ':' + field(3) + '.' + field(4);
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

} // namespace faultmap
