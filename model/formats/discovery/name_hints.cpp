#include "model/formats/discovery/name_hints.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"
#include "model/formats/discovery/known_devices.h"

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
    const std::string stem = leadingLetters(port);
    if (isOneOfWords(stem, {"swp", "ethernet", "etp", "et", "xe", "ge"}) || stem.ends_with("gige") ||
        stem.ends_with("gigabitethernet"))
        return DeviceRole::Switch;
    if (isOneOfWords(stem, {"mlx", "hca", "ib", "ibp", "ibs", "enp", "ens", "eno", "nic", "rdma", "rocep"}))
        return DeviceRole::Host;
    return DeviceRole::Unknown;
}

std::optional<Tier> tierByName(std::string_view name)
{
    name = shortDeviceName(name);
    if (hasWord(name, {"oob", "mgmt", "mgt", "management", "ipmi", "bmc"}))
        return Tier::Management;
    if (hasFragment(name, {"leaf"}) || hasWord(name, {"tor", "lf"}))
        return Tier::Leaf;
    if (hasFragment(name, {"super"}) || hasWord(name, {"core"}))
        return Tier::Core;
    return hasFragment(name, {"spine"}) ? std::optional(Tier::Spine) : std::nullopt;
}

bool isManagementPort(std::string_view port, DeviceRole of)
{
    if (hasWord(port, {"mgmt", "mgt", "management", "oob", "ipmi", "bmc", "idrac", "ilo"}))
        return true;
    return of == DeviceRole::Switch && isOneOfWords(port, {"eth0", "me0", "em0", "fxp0", "ma1"});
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
