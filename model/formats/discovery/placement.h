#pragma once

#include "model/cluster/builder.h"
#include "model/formats/discovery/known_devices.h"
#include "model/formats/discovery/unique_names.h"

#include <QRegularExpression>

#include <set>

namespace faultmap {

/// Racks, their rows and their feeds, and which device stands where.
class RackPlan {
public:
    /// `pattern` gives the rack of a device that no file places; it may be empty.
    RackPlan(std::span<const Discovery> files, const std::string& pattern, Discovery& found);

    /// Why this cannot be a rack pattern, if so.
    static std::optional<Message> patternProblem(const std::string& pattern);

    /// Shows it a device, under its name in the cluster. All come before addRacks.
    void see(const std::string& name, const NamedDevice& facts);
    void addRacks(ClusterBuilder& builder, UniqueNames& names);
    RackId rackOf(const std::string& name) const;
    /// A rack outlives the loss of one feed, so the devices that hang on a single one become a risk group.
    void addSingleFeedGroups(ClusterBuilder& builder, UniqueNames& names);

private:
    struct PlannedRack {
        std::string name;
        std::string row;
        std::set<std::string> feeds;
        RackId id;
    };

    PlannedRack& rackNamed(const std::string& name);

    Discovery& m_found;
    QRegularExpression m_pattern;
    std::size_t m_matched = 0;
    std::map<std::string, PlannedRack> m_racks; ///< By their names in lower case.
    std::unordered_map<std::string, const PlannedRack*> m_rackOfDevice;
    std::map<std::string, std::vector<std::string>> m_onSingleFeed;
    std::map<std::string, FeedId> m_feeds;
    std::vector<std::string> m_unplaced;
};

} // namespace faultmap
