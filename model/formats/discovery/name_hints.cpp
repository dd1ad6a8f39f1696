#include "model/formats/discovery/name_hints.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"
#include "model/formats/discovery/known_devices.h"

#include <QRegularExpression>

#include <array>
#include <charconv>

namespace faultmap {
namespace {

constexpr std::string_view smallLetters = "abcdefghijklmnopqrstuvwxyz";

bool hasFragment(std::string_view name, std::initializer_list<std::string_view> fragments)
{
    const std::string text = lowered(name);
    return std::ranges::any_of(fragments, [&](std::string_view part) { return text.find(part) != std::string::npos; });
}

std::string leadingLetters(std::string_view port)
{
    const std::string text = lowered(port);
    return text.substr(0, text.find_first_not_of(smallLetters));
}

bool fitsHint(std::string_view name, const QRegularExpression& pattern)
{
    return pattern.match(QString::fromUtf8(name).toLower()).hasMatch();
}

bool isOneOfWords(std::string_view word, std::initializer_list<std::string_view> words)
{
    return contains(words, word);
}

} // namespace

std::string nameFamily(std::string_view name)
{
    std::string family = lowered(name);
    std::erase_if(family, isDigit);
    return family;
}

bool hasWord(std::string_view name, std::initializer_list<std::string_view> words)
{
    const std::string text = lowered(name);
    for (std::size_t at = text.find_first_of(smallLetters); at != std::string::npos;) {
        const std::size_t end = text.find_first_not_of(smallLetters, at);
        if (contains(words, std::string_view(text).substr(at, end - at)))
            return true;
        at = text.find_first_of(smallLetters, end);
    }
    return false;
}

DeviceRole roleByName(std::string_view name)
{
    name = shortDeviceName(name);
    if (hasFragment(name, {"leaf", "spine", "switch"}) ||
        hasWord(name, {"sw", "tor", "lf", "ibsw", "agg", "router", "rtr", "border", "exit"}))
        return DeviceRole::Switch;
    if (hasWord(name, {"core"}) && !hasFragment(name, {"host", "node", "server"}))
        return DeviceRole::Switch;
    if (hasFragment(name, {"gpu", "dgx", "hgx", "host", "node", "server", "client", "worker"}) ||
        hasWord(name, {"srv", "cn", "login", "oss", "mds"}))
        return DeviceRole::Host;
    return DeviceRole::Unknown;
}

DeviceRole roleByPort(std::string_view port)
{
    static const QRegularExpression ofSwitch(QStringLiteral(
        R"(^(swp\d|etp\d|ethernet[- ]?\d|(eth?|e|gi|te|fo|hu)\d+[-/]\d|(ge|xe|et)-\d|[a-z-]*gig(abit)?e(thernet)? ?\d|\d+ge\d))"));
    static const QRegularExpression ofHost(QStringLiteral(
        R"(^(en[ops]\d|enx[[:xdigit:]]|ib[ps]?\d|mlx\d|hca-?\d|nic\d|rdma\d|roce|rail\d|eth_|vmnic\d))"));
    if (fitsHint(port, ofSwitch))
        return DeviceRole::Switch;
    return fitsHint(port, ofHost) ? DeviceRole::Host : DeviceRole::Unknown;
}

std::optional<Tier> tierByName(std::string_view name)
{
    static const QRegularExpression management(QStringLiteral("(?<![a-z])(oob|ipmi|bmc|mgmt|mgt|management)"));
    static const QRegularExpression managementAddress(
        QStringLiteral(R"((leaf|spine|tor|core|gpu|dgx|node|server)\D?\d+[-_]mgmt$)"));
    static const QRegularExpression core(QStringLiteral("super[-_]?spine|(?<![a-z])core(?![a-z])"));
    static const QRegularExpression spine(QStringLiteral("spine"));
    static const QRegularExpression leaf(QStringLiteral("leaf|(?<![a-z])(tor|lf|exit|border)(?![a-z])"));
    name = name.substr(0, name.find('.'));
    if (fitsHint(name, management) && !fitsHint(name, managementAddress))
        return Tier::Management;
    if (fitsHint(name, core))
        return Tier::Core;
    if (fitsHint(name, spine))
        return Tier::Spine;
    return fitsHint(name, leaf) ? std::optional(Tier::Leaf) : std::nullopt;
}

bool isManagementPort(std::string_view port, DeviceRole of)
{
    static const QRegularExpression management(QStringLiteral(R"(^(m-gig|(ma|me|fxp)\d))"));
    if (hasWord(port, {"mgmt", "mgt", "management", "oob", "ipmi", "bmc", "idrac", "ilo"}) ||
        fitsHint(port, management))
        return true;
    return of == DeviceRole::Switch && isOneOfWords(port, {"eth0", "em0"});
}

std::optional<Speed> speedByPort(std::string_view port)
{
    constexpr std::array<std::pair<std::string_view, double>, 8> words{{{"tengig", 10},
                                                                        {"twentyfivegig", 25},
                                                                        {"fortygig", 40},
                                                                        {"fiftygig", 50},
                                                                        {"hundredgig", 100},
                                                                        {"twohundredgig", 200},
                                                                        {"fourhundredgig", 400},
                                                                        {"eighthundredgig", 800}}};
    std::string name = lowered(port);
    std::erase(name, '-');
    for (const auto& [word, gbps] : words)
        if (name.starts_with(word))
            return Speed::fromGbps(gbps);
    return std::nullopt;
}

std::string portKey(std::string_view port)
{
    if (const int number = hcaNumber(port); number > 0)
        return "mlx5_" + std::to_string(number - 1);
    std::string key = lowered(port);
    std::erase(key, ' ');
    // Not so with `eth0`, which on SONiC is another port than `Ethernet0`.
    if (const std::string stem = leadingLetters(key); (stem == "eth" || stem == "et") && port.starts_with('E'))
        key.replace(0, stem.size(), "ethernet");
    return key;
}

int hcaNumber(std::string_view adapter)
{
    constexpr std::string_view prefix = "HCA-";
    int number = 0;
    if (!adapter.starts_with(prefix))
        return 0;
    const char* end = adapter.data() + adapter.size();
    return std::from_chars(adapter.data() + prefix.size(), end, number).ptr == end ? std::max(number, 0) : 0;
}

} // namespace faultmap
