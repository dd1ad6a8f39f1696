#include "model/cluster/algorithms.h"
#include "model/formats/discovery/unique_names.h"
#include "model/formats/sheets/wiring.h"

#include <set>

namespace faultmap {

std::map<std::string, std::vector<std::string>> tracedToFeeds(const std::vector<Wire>& wires, Discovery& found)
{
    std::map<std::string, std::vector<const WireEnd*>> supplies;
    for (const Wire& wire : wires)
        for (std::size_t side = 0; side < 2; ++side) {
            const WireEnd& far = wire.ends[1 - side];
            if (wire.ends[side].socket == Socket::PowerInlet &&
                (far.socket == Socket::PowerOutlet || far.socket == Socket::PowerFeed))
                supplies[wire.ends[side].device].push_back(&far);
        }

    std::map<std::string, std::vector<std::string>> feeds;
    std::set<std::string> lastPdus;
    std::set<std::string> withoutPanel;
    std::vector<std::string> circular;
    for (const auto& [device, own] : supplies) {
        std::vector<std::string>& reached = feeds[device];
        std::set<std::string> seen{device};
        for (std::vector<const WireEnd*> open = own; !open.empty();) {
            const WireEnd& supply = *open.back();
            open.pop_back();
            // Feeds of one panel fail together, so the panel is the feed where it is known.
            if (supply.socket == Socket::PowerFeed)
                reached.push_back(supply.device.empty() ? *withoutPanel.insert(supply.port).first : supply.device);
            else if (const auto above = supplies.find(supply.device); above == supplies.end())
                reached.push_back(*lastPdus.insert(supply.device).first);
            else if (seen.insert(supply.device).second)
                open.insert(open.end(), above->second.begin(), above->second.end());
        }
        sortUnique(reached);
        if (reached.empty())
            circular.push_back(device);
    }

    if (!lastPdus.empty())
        found.report(Diagnostic::Level::Note,
                     Message("no cable shows what powers %1, so each is taken for a feed of its own",
                             briefList({lastPdus.begin(), lastPdus.end()})));
    if (!withoutPanel.empty())
        found.report(Diagnostic::Level::Note,
                     Message("the sheet gives no power panel for %1, so feeds of one name are taken for one feed, and "
                             "the others for independent ones",
                             briefList({withoutPanel.begin(), withoutPanel.end()})));
    if (!circular.empty())
        found.report(Diagnostic::Level::Warning,
                     Message("the power cables of %1 lead in a circle and reach no feed", briefList(circular)));
    return feeds;
}

} // namespace faultmap
