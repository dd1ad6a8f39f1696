#include "model/cluster/algorithms.h"
#include "model/domains/sharing.h"
#include "model/review/rules/inquiry.h"

namespace faultmap::rules {

void checkFeeds(Inquiry& inquiry)
{
    const Cluster& cluster = inquiry.cluster;
    if (cluster.racks.empty())
        return inquiry.skip(Rule::SingleFeed, Reason::NoRacks);
    std::vector<Part> unfed;
    for (const RackId id : cluster.racks.ids()) {
        const Rack& rack = cluster.racks[id];
        std::vector<FeedId> feeds = rack.feeds;
        sortUnique(feeds);
        if (feeds.empty())
            unfed.emplace_back(id);
        if (feeds.empty() || std::ssize(feeds) > rack.needs)
            continue;
        std::vector<HostId> hosts;
        for (const Part part : rack.contents)
            if (const auto host = part.as<HostId>())
                hosts.push_back(host);
        inquiry.report({.rule = Rule::SingleFeed,
                        .parts = {id},
                        .workloads = workloadsOnHosts(cluster, hosts),
                        .subjects = {id},
                        .breach = breach::FeedsNeeded{feeds},
                        .scenario = faultOn(feeds.front())});
    }
    inquiry.skipSome(Rule::SingleFeed, Reason::NoFeeds, unfed, unfed.size() < cluster.racks.size());
}

} // namespace faultmap::rules
