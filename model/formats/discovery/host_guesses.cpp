#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"
#include "model/formats/discovery/found_hosts.h"
#include "model/formats/discovery/name_hints.h"

#include <set>

namespace faultmap {
namespace {

using NicKeys = std::vector<std::string>;

NicKeys sortedKeysOf(const FoundHost& host, std::string HostSlot::*field)
{
    NicKeys keys;
    for (const HostSlot& slot : host.nics)
        keys.push_back(slot.*field);
    sortUnique(keys);
    return keys;
}

bool isNamedAsService(const FoundHost& host)
{
    return hasWord(host.name.substr(0, host.name.find('.')), {"admin", "cpu", "head", "login", "master", "mds", "mgmt",
                                                              "mgt", "nfs", "oss", "stor", "storage", "ufm"});
}

bool isNamedAsGpuHost(const FoundHost& host)
{
    const std::string name = lowered(host.name.substr(0, host.name.find('.')));
    return std::ranges::any_of(std::array{"gpu", "dgx", "hgx"},
                               [&](const char* word) { return name.find(word) != std::string::npos; });
}

/// The named hosts that have the same NICs.
struct HostShape {
    NicKeys keys;
    std::vector<FoundHost*> hosts;
    std::set<std::string> families;
};

/// The commonest first.
std::vector<HostShape> shapesOf(const std::vector<FoundHost*>& hosts, std::string HostSlot::*field)
{
    std::map<NicKeys, HostShape> byKeys;
    for (FoundHost* host : hosts) {
        HostShape& shape = byKeys[sortedKeysOf(*host, field)];
        shape.hosts.push_back(host);
        shape.families.insert(nameFamily(host->name));
    }
    std::vector<HostShape> shapes;
    for (auto& [keys, shape] : byKeys) {
        shape.keys = keys;
        shapes.push_back(std::move(shape));
    }
    std::ranges::stable_sort(shapes, std::greater(),
                             [](const HostShape& shape) { return shape.hosts.size() * shape.keys.size(); });
    return shapes;
}

/// Those that are on the compute fabric, or have GPUs and so should be.
std::vector<FoundHost*> namedHostsOf(std::vector<FoundHost>& hosts)
{
    std::vector<FoundHost*> named;
    for (FoundHost& host : hosts)
        if (!host.original.empty() && (!host.nics.empty() || host.facts.gpus > 0))
            named.push_back(&host);
    return named;
}

/// Whether `host`, of shape `own`, is more likely one of `full` with links down than a kind of its own.
bool isDamaged(const FoundHost& host, const HostShape& own, const HostShape& full)
{
    if (own.keys.size() >= full.keys.size() || !std::ranges::includes(full.keys, own.keys))
        return false;
    // A dead leaf takes one adapter from many hosts, even from most.
    const bool nearlyWhole = own.keys.size() * 4 >= full.keys.size() * 3;
    if (full.hosts.size() * (nearlyWhole ? 4 : 1) < own.hosts.size())
        return false;
    return full.families.contains(nameFamily(host.name)) ||
           (own.keys.size() * 2 > full.keys.size() && !isNamedAsService(host));
}

void completeLike(FoundHost& host, const FoundHost& model)
{
    std::vector<HostSlot> nics = model.nics;
    for (HostSlot& slot : nics) {
        slot.found = {};
        if (const auto own = std::ranges::find(host.nics, slot.key, &HostSlot::key); own != host.nics.end())
            slot = *own;
    }
    std::erase_if(nics, [&](const HostSlot& slot) {
        return std::ranges::find(host.sideNics, slot.key, &HostSlot::key) != host.sideNics.end();
    });
    host.nics = std::move(nics);
}

/// The commonest come first, and the list is kept short, since every host is compared with all of it.
void keepAmongTheCommonest(std::vector<HostShape>& models, HostShape shape)
{
    constexpr std::size_t mostModels = 64;
    const auto place =
        std::ranges::find_if(models, [&](const HostShape& model) { return model.hosts.size() < shape.hosts.size(); });
    models.insert(place, std::move(shape));
    models.resize(std::min(models.size(), mostModels));
}

std::size_t adapterCount(const FoundHost& host)
{
    return sortedKeysOf(host, &HostSlot::adapter).size();
}

/// Hosts with many adapters or a telling name and, unless those are the evident GPU hosts, the commonest kind.
std::vector<FoundHost*> likelyGpuHosts(std::vector<FoundHost*> hosts)
{
    constexpr std::size_t many = 4;
    constexpr std::size_t beyondDoubt = 8;
    std::erase_if(hosts, [](FoundHost* host) { return isNamedAsService(*host) && adapterCount(*host) < beyondDoubt; });
    if (hosts.empty())
        return hosts;
    const auto isEvident = [](FoundHost* host) { return adapterCount(*host) >= many || isNamedAsGpuHost(*host); };
    const HostShape commonest = shapesOf(hosts, &HostSlot::adapter).front();
    const bool commonestToo = std::ranges::count_if(hosts, isEvident) < 2 ||
                              (commonest.keys.size() > 1 &&
                               std::ranges::none_of(hosts, [](FoundHost* host) { return isNamedAsGpuHost(*host); }));
    std::erase_if(hosts, [&](FoundHost* host) {
        const NicKeys adapters = sortedKeysOf(*host, &HostSlot::adapter);
        const bool likeCommonest = adapters == commonest.keys || (adapters.size() >= commonest.keys.size() &&
                                                                  commonest.families.contains(nameFamily(host->name)));
        return !isEvident(host) && !(commonestToo && likeCommonest);
    });
    return hosts;
}

} // namespace

void addMissingAdapters(std::vector<FoundHost>& hosts, Discovery& found)
{
    std::vector<HostShape> shapes = shapesOf(namedHostsOf(hosts), &HostSlot::key);
    // The fullest first, so that only whole hosts become models.
    std::ranges::stable_sort(shapes, std::greater(), [](const HostShape& shape) { return shape.keys.size(); });
    std::vector<HostShape> models;
    std::vector<std::string> completed;
    for (HostShape& own : shapes) {
        std::vector<FoundHost*> whole;
        for (FoundHost* host : own.hosts) {
            const auto full =
                std::ranges::find_if(models, [&](const HostShape& model) { return isDamaged(*host, own, model); });
            if (full == models.end()) {
                whole.push_back(host);
                continue;
            }
            completeLike(*host, *full->hosts.front());
            completed.push_back(host->name);
        }
        own.hosts = std::move(whole);
        if (!own.hosts.empty())
            keepAmongTheCommonest(models, std::move(own));
    }
    if (!completed.empty())
        found.report(Diagnostic::Level::Note,
                     Message("an adapter that similar hosts have is missing, and is shown uncabled, on %1 (%2 in all)",
                             briefList(completed), completed.size()));
}

void guessGpus(std::vector<FoundHost>& hosts, std::optional<int> gpusPerHost)
{
    for (FoundHost* host : likelyGpuHosts(namedHostsOf(hosts)))
        host->gpus = gpusPerHost.value_or(std::min(static_cast<int>(adapterCount(*host)), mostGpusPerImportedHost));
}

} // namespace faultmap
