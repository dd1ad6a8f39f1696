#include "model/formats/cabling/name_hints.h"

#include "model/cluster/names.h"

#include <QRegularExpression>

#include <array>

namespace faultmap {
namespace {

bool fitsHint(std::string_view name, const QRegularExpression& pattern)
{
    return pattern.match(QString::fromUtf8(name).toLower()).hasMatch();
}

} // namespace

std::optional<Tier> tierSuggestedBy(std::string_view name)
{
    static const QRegularExpression management(QStringLiteral("(?<![a-z])(oob|ipmi|bmc|mgmt|management)"));
    static const QRegularExpression managementAddress(
        QStringLiteral(R"((leaf|spine|tor|core|gpu|dgx|node|server)\D?\d+[-_]mgmt$)"));
    static const QRegularExpression core(QStringLiteral("super[-_]?spine|(?<![a-z])core(?![a-z])"));
    static const QRegularExpression spine(QStringLiteral("spine"));
    static const QRegularExpression leaf(QStringLiteral("leaf|(?<![a-z])(tor|exit|border)(?![a-z])"));
    name = name.substr(0, name.find('.'));
    if (fitsHint(name, management) && !fitsHint(name, managementAddress))
        return Tier::Management;
    if (fitsHint(name, core))
        return Tier::Core;
    if (fitsHint(name, spine))
        return Tier::Spine;
    return fitsHint(name, leaf) ? std::optional(Tier::Leaf) : std::nullopt;
}

DeviceRole ownerSuggestedByPort(std::string_view port)
{
    static const QRegularExpression ofSwitch(QStringLiteral(
        R"(^(swp\d|etp\d|ethernet[- ]?\d|(eth?|e|gi|te|fo|hu)\d+[-/]\d|(ge|xe|et)-\d|[a-z-]*gig(abit)?e(thernet)? ?\d|\d+ge\d))"));
    static const QRegularExpression ofHost(
        QStringLiteral(R"(^(en[ops]\d|enx[[:xdigit:]]|ib[ps]?\d|mlx\d|rdma\d|roce|rail\d|eth_|vmnic\d))"));
    if (fitsHint(port, ofSwitch))
        return DeviceRole::Switch;
    return fitsHint(port, ofHost) ? DeviceRole::Host : DeviceRole::Unknown;
}

bool isManagementPortName(std::string_view port)
{
    static const QRegularExpression management(
        QStringLiteral(R"(^(mgmt|management|m-gig|(ma|me|fxp)\d|(bmc|ipmi|idrac|ilo|oob)\d*$))"));
    return fitsHint(port, management);
}

std::optional<Speed> speedSuggestedByPort(std::string_view port)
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

} // namespace faultmap
