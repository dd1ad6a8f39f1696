#include "model/cluster/algorithms.h"
#include "model/formats/discovery/found_hosts.h"
#include "model/formats/discovery/name_hints.h"

#include <set>

namespace faultmap {
namespace {

int gpuCountOf(const HostInside& inside)
{
    return static_cast<int>(std::min<std::size_t>(inside.gpus.size(), mostGpusPerImportedHost));
}

/// What hosts of one make have in common.
std::vector<std::string> makeOf(const FoundHost& host)
{
    std::vector<std::string> make{nameFamily(host.name)};
    for (const HostSlot& slot : host.nics)
        make.push_back(slot.key);
    return make;
}

/// A view of a machine's inside, with the host that it is of, if that is here.
struct OfferedInside {
    InsideSource source;
    FoundHost* owner = nullptr;
    bool incomplete = false;
    std::vector<std::string> borrowers;
};

std::vector<OfferedInside> offeredInsides(std::vector<FoundHost>& hosts, std::span<const Discovery> files,
                                          const KnownDevices& known)
{
    std::unordered_map<std::string_view, FoundHost*> byName;
    for (FoundHost& host : hosts)
        byName.emplace(host.original, &host);
    std::vector<OfferedInside> offers;
    for (const Discovery& file : files) {
        for (const HostInside& inside : file.insides) {
            if (inside.gpus.empty())
                continue;
            OfferedInside& offer = offers.emplace_back(OfferedInside{{&inside, &file}});
            for (const std::string& name : inside.hostNames)
                if (const KnownId id = known.find(name); id && !offer.owner && byName.contains(known[id].name))
                    offer.owner = byName[known[id].name];
        }
    }
    return offers;
}

void giveToOwner(OfferedInside& offer, Discovery& found)
{
    FoundHost& host = *offer.owner;
    const HostInside& inside = *offer.source.inside;
    const int gpus = gpuCountOf(inside);
    // The higher count stands: a GPU that has fallen off the bus is missing from the view.
    offer.incomplete = gpus < host.gpus && (!host.gpusGuessed || (gpus * 4 >= host.gpus * 3 && gpus % 4 != 0));
    if (offer.incomplete) {
        found.diagnostics.push_back(
            {Diagnostic::Level::Warning,
             {offer.source.file->path, inside.line},
             Message("this file is not used: it shows %1 GPUs in %2, which is taken to have %3, so one may have failed",
                     gpus, host.name, host.gpus)});
        return;
    }
    if (!host.gpusGuessed && host.gpus != gpus) {
        found.diagnostics.push_back({Diagnostic::Level::Warning,
                                     {offer.source.file->path, inside.line},
                                     Message("the number of GPUs of %1 is %2 here, but %3 in another file; %4 is kept",
                                             host.name, gpus, host.gpus, gpus)});
        host.insides.clear();
    }
    host.gpus = gpus;
    host.gpusGuessed = false;
    host.insides.push_back({&inside, offer.source.file, true});
    if (host.facts.nvlinkDomain.empty())
        host.facts.nvlinkDomain = inside.nvlinkDomain;
}

bool fitsHost(const OfferedInside& offer, const FoundHost& host)
{
    const HostInside& inside = *offer.source.inside;
    const bool sameCount = host.gpus == gpuCountOf(inside);
    if (!sameCount && !host.gpusGuessed)
        return false;
    if (offer.owner && makeOf(*offer.owner) == makeOf(host))
        return true;
    if (host.gpus == 0)
        return false;
    const auto isListed = [&](const HostSlot& slot) {
        return std::ranges::any_of(inside.nics,
                                   [&](const InsideNic& nic) { return portKey(nic.name) == slot.adapter; });
    };
    if (std::ranges::any_of(host.nics, isListed))
        return std::ranges::all_of(host.nics, isListed) && (sameCount || host.nics.size() * 2 >= inside.nics.size());
    // Nothing but numbers to go by, which is too little if the view has a host of another make.
    return !offer.owner && (sameCount || host.nics.size() == inside.nics.size());
}

/// A host may borrow one view with NICs, and one without.
void lendInsides(std::vector<FoundHost>& hosts, std::vector<OfferedInside>& offers)
{
    constexpr std::size_t mostLenders = 64;
    std::vector<OfferedInside*> lenders;
    std::set<std::tuple<std::vector<std::string>, std::size_t, std::size_t>> seen;
    for (OfferedInside& offer : offers) {
        const HostInside& inside = *offer.source.inside;
        if (lenders.size() < mostLenders && !offer.incomplete &&
            (!offer.owner || seen.emplace(makeOf(*offer.owner), inside.gpus.size(), inside.nics.size()).second))
            lenders.push_back(&offer);
    }
    for (FoundHost& host : hosts) {
        for (OfferedInside* offer : lenders) {
            const HostInside& inside = *offer->source.inside;
            const bool hasSuch = std::ranges::any_of(
                host.insides, [&](const InsideSource& has) { return has.inside->nics.empty() == inside.nics.empty(); });
            if (hasSuch || host.original.empty() || !fitsHost(*offer, host))
                continue;
            host.gpus = gpuCountOf(inside);
            host.gpusGuessed = false;
            host.insides.push_back(offer->source);
            offer->borrowers.push_back(host.name);
        }
    }
}

void reportLending(const std::vector<OfferedInside>& offers, Discovery& found)
{
    for (const OfferedInside& offer : offers) {
        const SourceLocation where{offer.source.file->path, offer.source.inside->line};
        if (!offer.borrowers.empty())
            found.diagnostics.push_back(
                {Diagnostic::Level::Note, where,
                 Message("these hosts are taken to be built like the one in this file: %1 (%2 in all)",
                         briefList(offer.borrowers), offer.borrowers.size())});
        else if (!offer.owner)
            found.diagnostics.push_back(
                {Diagnostic::Level::Warning, where,
                 Message("this machine is not used: it is none of the hosts, and fits none that lacks such a file")});
    }
}

/// Workloads show that a host has at least so many GPUs, and then so have the others of its make.
void raiseToGpusInUse(std::vector<FoundHost>& hosts)
{
    std::map<std::vector<std::string>, int> inUse;
    for (const FoundHost& host : hosts)
        if (host.gpusGuessed && host.facts.gpusInUse > 0)
            inUse[makeOf(host)] = std::max(inUse[makeOf(host)], host.facts.gpusInUse);
    for (FoundHost& host : hosts)
        if (const auto used = inUse.find(makeOf(host)); used != inUse.end() && host.gpusGuessed)
            host.gpus = std::clamp(used->second, host.gpus, mostGpusPerImportedHost);
}

void takeUsersCounts(std::vector<FoundHost>& hosts, const ImportOptions& options)
{
    std::unordered_map<std::string_view, FoundHost*> byName;
    for (FoundHost& host : hosts) {
        byName.emplace(host.name, &host);
        if (host.gpus > 0)
            host.gpus = options.gpusPerHost.value_or(host.gpus);
    }
    for (const Correction& correction : options.corrections) {
        for (const std::string& name : correction.names) {
            const auto host = byName.find(name);
            if (host == byName.end())
                continue;
            if (correction.gpus) {
                host->second->gpus = *correction.gpus;
                host->second->gpusGuessed = false;
            }
            if (!correction.typeName.empty())
                host->second->typeName = correction.typeName;
        }
    }
    for (FoundHost& host : hosts)
        std::erase_if(host.insides, [&](const InsideSource& one) { return gpuCountOf(*one.inside) != host.gpus; });
}

void reportGpuGuesses(const std::vector<FoundHost>& hosts, bool countGiven, Discovery& found)
{
    std::map<std::pair<int, bool>, std::vector<std::string>, std::greater<>> byGpus;
    for (const FoundHost& host : hosts)
        if (!host.original.empty() && host.gpusGuessed)
            byGpus[{host.gpus, !countGiven && host.gpus > std::ssize(host.nics)}].push_back(host.name);
    for (const auto& [kind, names] : byGpus) {
        const auto [gpus, byUse] = kind;
        const std::string list = briefList(names);
        Message message("taken to have no GPUs: %1 (%2 in all)", list, names.size());
        if (gpus > 0 && countGiven)
            message = Message("taken to be GPU hosts: %1 (%2 in all)", list, names.size());
        else if (byUse)
            message = Message("taken to be %1-GPU hosts, since workloads hold that many on one: %2 (%3 in all)", gpus,
                              list, names.size());
        else if (gpus > 0)
            message =
                Message("taken to be %1-GPU hosts, one GPU for each adapter: %2 (%3 in all)", gpus, list, names.size());
        found.report(Diagnostic::Level::Note, message);
    }
}

} // namespace

void countGpus(std::vector<FoundHost>& hosts, std::span<const Discovery> files, const KnownDevices& known,
               const ImportOptions& options, Discovery& found)
{
    guessGpus(hosts, options.gpusPerHost);
    for (FoundHost& host : hosts) {
        if (host.facts.gpus) {
            host.gpus = std::clamp(*host.facts.gpus, 0, mostGpusPerImportedHost);
            host.gpusGuessed = false;
        }
    }
    std::vector<OfferedInside> offers = offeredInsides(hosts, files, known);
    for (OfferedInside& offer : offers)
        if (offer.owner)
            giveToOwner(offer, found);
    raiseToGpusInUse(hosts);
    lendInsides(hosts, offers);
    reportLending(offers, found);
    takeUsersCounts(hosts, options);
    reportGpuGuesses(hosts, options.gpusPerHost.has_value(), found);
}

} // namespace faultmap
