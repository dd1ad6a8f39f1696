#include "model/health/logged_ranks.h"

#include <set>

namespace faultmap {
namespace {

void addRankEvent(LoggedRanks& group, int number, const Event& event)
{
    LoggedRanks::Rank& rank = group.ranks[number];
    if (!rank.any)
        rank.any = &event;
    if (event.kind == Event::Kind::RankStarted) {
        group.size = std::max(group.size, static_cast<std::size_t>(event.code));
        return;
    }
    group.events.push_back(&event);
    if (event.kind == Event::Kind::WatchdogTimeout)
        rank.timeout = rank.timeout ? rank.timeout : &event;
    else if (event.kind == Event::Kind::RankError)
        rank.failure = rank.failure ? rank.failure : &event;
    else
        rank.complained = true;
}

} // namespace

std::vector<int> LoggedRanks::silentAmong(std::size_t all, const Readings& readings) const
{
    std::map<ScrapeId, std::pair<int, int>> spans; // The lowest and highest rank that timed out, by file.
    std::size_t timedOut = 0;
    for (const auto& [number, rank] : ranks) {
        if (!rank.timeout)
            continue;
        ++timedOut;
        spans.try_emplace(rank.timeout->scrape, number, number).first->second.second = number;
    }
    if (2 * timedOut < all)
        return {};

    std::vector<int> silent;
    std::set<std::string> hosts;
    for (int number = 0; static_cast<std::size_t>(number) < all; ++number) {
        const auto rank = ranks.find(number);
        if (rank != ranks.end() && (rank->second.timeout || rank->second.failure || rank->second.complained))
            continue;
        silent.push_back(number);
        hosts.insert(rank == ranks.end() ? std::string() : readings.devices[rank->second.any->device].host());
    }
    const bool oneHost = hosts.size() == 1 && !hosts.contains({});
    if (silent.size() > std::max<std::size_t>(1, all / 8) && !oneHost)
        return {};

    const int margin = silent.size() == 1 ? 1 : 0;
    const auto hasItsLog = [&](int number) {
        return ranks.contains(number) || std::ranges::any_of(spans, [&](const auto& file) {
                   const auto [lowest, highest] = file.second;
                   return lowest < highest && lowest - margin <= number && number <= highest + margin;
               });
    };
    return std::ranges::all_of(silent, hasItsLog) ? silent : std::vector<int>();
}

std::vector<LoggedRanks> gatherLoggedRanks(const Readings& readings)
{
    std::map<std::string_view, LoggedRanks> named;
    std::map<ScrapeId, std::vector<const Event*>> namelessByFile;
    LoggedRanks ofHosts;
    const auto rankOf = [&](const Event* event) { return readings.devices[event->device].index.value_or(0); };
    for (const Event& event : readings.events) {
        const Device& device = readings.devices[event.device];
        if (event.kind == Event::Kind::Xid || event.kind == Event::Kind::Sxid || event.kind == Event::Kind::HostTrouble)
            continue;
        if (device.kind != DeviceKind::Rank)
            ofHosts.events.push_back(&event);
        else if (device.name.empty())
            namelessByFile[event.scrape].push_back(&event);
        else
            addRankEvent(named[device.name], rankOf(&event), event);
    }

    // Files that name no communicator are taken as one job's, unless they speak of the same ranks.
    std::vector<LoggedRanks> groups;
    for (const auto& file : namelessByFile) {
        auto group = std::ranges::find_if(groups, [&](const LoggedRanks& each) {
            return std::ranges::none_of(file.second,
                                        [&](const Event* event) { return each.ranks.contains(rankOf(event)); });
        });
        if (group == groups.end())
            group = groups.emplace(groups.end());
        for (const Event* event : file.second)
            addRankEvent(*group, rankOf(event), *event);
    }
    for (auto& [name, group] : named)
        groups.push_back(std::move(group));
    groups.push_back(std::move(ofHosts));
    return groups;
}

} // namespace faultmap
