#include "model/formats/discovery/placement.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"

namespace faultmap {

RackPlan::RackPlan(std::span<const Discovery> files, const std::string& pattern, Discovery& found)
    : m_found(found), m_pattern(QString::fromStdString(pattern))
{
    for (const Discovery& file : files) {
        for (const FoundRack& said : file.racks) {
            if (said.name.empty())
                continue;
            PlannedRack& rack = rackNamed(said.name);
            if (rack.row.empty())
                rack.row = said.row;
            rack.feeds.insert(said.feeds.begin(), said.feeds.end());
        }
    }
}

std::optional<Message> RackPlan::patternProblem(const std::string& pattern)
{
    const QRegularExpression expression(QString::fromStdString(pattern));
    if (!expression.isValid())
        return Message("the rack pattern is not a regular expression: %1", expression.errorString().toStdString());
    if (!pattern.empty() && expression.captureCount() == 0)
        return Message("the rack pattern needs parentheses around the rack's name, as in ^(r[0-9]+)-");
    return std::nullopt;
}

RackPlan::PlannedRack& RackPlan::rackNamed(const std::string& name)
{
    return m_racks.try_emplace(lowered(name), PlannedRack{name}).first->second;
}

void RackPlan::see(const std::string& name, const NamedDevice& facts)
{
    std::string rackName = facts.rack;
    if (!m_pattern.pattern().isEmpty()) {
        const std::string part = m_pattern.match(QString::fromStdString(name)).captured(1).toStdString();
        m_matched += part.empty() ? 0 : 1;
        if (rackName.empty())
            rackName = part;
    }
    if (facts.feeds.size() == 1)
        m_onSingleFeed[facts.feeds.front()].push_back(name);
    if (rackName.empty()) {
        m_unplaced.push_back(name);
        return;
    }
    PlannedRack& rack = rackNamed(rackName);
    rack.feeds.insert(facts.feeds.begin(), facts.feeds.end());
    m_rackOfDevice.emplace(name, &rack);
}

void RackPlan::addRacks(ClusterBuilder& builder, UniqueNames& names)
{
    std::vector<PlannedRack*> racks;
    std::vector<std::string> feedNames;
    for (auto& [key, rack] : m_racks) {
        racks.push_back(&rack);
        feedNames.insert(feedNames.end(), rack.feeds.begin(), rack.feeds.end());
    }
    std::ranges::sort(racks, naturalLess, &PlannedRack::name);
    sortUnique(feedNames);
    std::ranges::sort(feedNames, naturalLess);
    for (const std::string& feed : feedNames)
        m_feeds[feed] = builder.addFeed(names.claim(feed));
    for (PlannedRack* planned : racks) {
        Rack rack{.name = names.claim(planned->name), .row = planned->row};
        for (const std::string& feed : planned->feeds)
            rack.feeds.push_back(m_feeds[feed]);
        std::ranges::sort(rack.feeds);
        planned->id = builder.addRack(std::move(rack));
    }

    if (!m_pattern.pattern().isEmpty() && m_matched == 0)
        m_found.report(Diagnostic::Level::Warning, Message("the rack pattern matches the name of no host or switch"));
    else if (!racks.empty() && !m_unplaced.empty())
        m_found.report(Diagnostic::Level::Note,
                       Message("in no known rack, so no rack's fault reaches them: %1 (%2 in all)",
                               briefList(m_unplaced), m_unplaced.size()));
}

RackId RackPlan::rackOf(const std::string& name) const
{
    const auto rack = m_rackOfDevice.find(name);
    return rack == m_rackOfDevice.end() ? RackId() : rack->second->id;
}

void RackPlan::addSingleFeedGroups(ClusterBuilder& builder, UniqueNames& names)
{
    for (auto& [feed, devices] : m_onSingleFeed) {
        std::erase_if(devices, [&](const std::string& name) {
            return rackOf(name) && m_rackOfDevice.at(name)->feeds.size() == 1;
        });
        if (devices.empty())
            continue;
        if (!m_feeds.contains(feed))
            m_feeds[feed] = builder.addFeed(names.claim(feed));
        RiskGroup group{.name = names.claim(feed + "-only"), .feed = m_feeds[feed]};
        for (const std::string& name : devices)
            group.members.push_back(builder.cluster().partsByName.at(name));
        std::ranges::sort(group.members);
        m_found.report(Diagnostic::Level::Note,
                       Message("only feed %1 powers %2, so they fail with it, as the risk group %3", feed,
                               briefList(devices), group.name));
        builder.addRiskGroup(std::move(group));
    }
}

} // namespace faultmap
