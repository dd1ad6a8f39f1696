#include "model/wording/templates/template_wording.h"

#include "model/wording/figures.h"
#include "model/wording/sentence.h"
#include "model/wording/terms.h"

#include <QCoreApplication>

namespace faultmap {
namespace {

struct TemplateWords {
    Q_DECLARE_TR_FUNCTIONS(TemplateWords)
};

QString templateTotalText(std::size_t total, const std::vector<Sentence>& parts)
{
    return parts.size() == 1 ? parts.front().plain()
                             : filled(TemplateWords::tr("%1: %2"), {figures::count(total), Sentence::listing(parts)});
}

QString templateSwitchesText(const TemplatePlan& plan, const Cluster& cluster)
{
    if (const auto* dragonfly = std::get_if<DragonflyShape>(&plan.shape))
        return filled(TemplateWords::tr("%1, in %2 groups of %3"),
                      {figures::count(cluster.switches.size()), figures::count(cluster.pods.size()),
                       figures::count(dragonfly->switchesPerGroup)});
    std::vector<Sentence> tiers;
    for (const Tier tier : {Tier::Leaf, Tier::Spine, Tier::Core})
        if (const auto count = std::ranges::count(cluster.switches, tier, &Switch::tier))
            tiers.emplace_back(counted(count, tier));
    const QString switches = templateTotalText(cluster.switches.size(), tiers);
    return plan.planes == 1
               ? switches
               : filled(TemplateWords::tr("%1, in %2 separate networks"), {switches, figures::count(plan.planes)});
}

QString templateCablesText(const Cluster& cluster)
{
    enum Stretch : std::uint8_t { ToHosts, ToSpines, ToCores, InGroups, BetweenGroups };
    const std::array patterns{TemplateWords::tr("%1 to hosts"), TemplateWords::tr("%1 from leaves to spines"),
                              TemplateWords::tr("%1 from spines to cores"), TemplateWords::tr("%1 within groups"),
                              TemplateWords::tr("%1 between groups")};
    std::array<std::size_t, BetweenGroups + 1> counts{};
    for (const Cable& cable : cluster.cables) {
        const auto from = cable.from.device.as<SwitchId>();
        const Switch& to = cluster.switches[cable.to.device.as<SwitchId>()];
        if (!from)
            ++counts[ToHosts];
        else if (to.tier == Tier::Leaf)
            ++counts[cluster.switches[from].pod == to.pod ? InGroups : BetweenGroups];
        else
            ++counts[to.tier == Tier::Spine ? ToSpines : ToCores];
    }
    std::vector<Sentence> parts;
    for (std::size_t stretch = 0; stretch < counts.size(); ++stretch)
        if (counts[stretch] > 0)
            parts.emplace_back(filled(patterns[stretch], {figures::count(counts[stretch])}));
    return templateTotalText(cluster.cables.size(), parts);
}

} // namespace

QString titleOf(TemplateKind kind)
{
    return std::array{TemplateWords::tr("Rail-optimized"), TemplateWords::tr("Top of rack"),
                      TemplateWords::tr("Dual ToR"),       TemplateWords::tr("Rail-only"),
                      TemplateWords::tr("Multi-plane"),    TemplateWords::tr("Dragonfly"),
                      TemplateWords::tr("NVL72")}[static_cast<std::size_t>(kind)];
}

QString purposeOf(TemplateKind kind)
{
    return std::array{
        TemplateWords::tr("A leaf for each rail: the usual choice for training"),
        TemplateWords::tr("Short cables, but a leaf takes its rack along"),
        TemplateWords::tr("Two leaves for each NIC: jobs outlive either"),
        TemplateWords::tr("Fewest switches: rails meet only inside hosts"),
        TemplateWords::tr("Separate planes: two tiers reach much further"),
        TemplateWords::tr("Meshed groups with no spines above them"),
        TemplateWords::tr("72 GPUs on one NVLink: for wide expert groups"),
    }[static_cast<std::size_t>(kind)];
}

Message tellRefusal(const TemplateRefusal& refusal)
{
    const NearestSizes& sizes = refusal.sizes;
    if (sizes.below && sizes.above)
        return Message("%1; the nearest possible sizes are %2 and %3", refusal.reason, *sizes.below, *sizes.above);
    if (sizes.below || sizes.above)
        return Message("%1; the nearest possible size is %2", refusal.reason,
                       sizes.below ? *sizes.below : *sizes.above);
    if (refusal.radix)
        return Message("%1; the nearest possible radix is %2", refusal.reason, *refusal.radix);
    return refusal.reason;
}

std::vector<SummaryLine> tellTemplateCounts(const TemplatePlan& plan, const Cluster& cluster)
{
    std::vector<RackId> withHosts;
    for (const Host& host : cluster.hosts)
        if (withHosts.empty() || withHosts.back() != host.rack)
            withHosts.push_back(host.rack);
    std::vector<SummaryLine> lines{
        {TemplateWords::tr("GPUs"),
         filled(TemplateWords::tr("%1, in %2"),
                {figures::count(cluster.gpus.size()), counted(cluster.hosts.size(), PartKind::Host)})},
        {TemplateWords::tr("Switches"), templateSwitchesText(plan, cluster)},
        {TemplateWords::tr("Cables"), templateCablesText(cluster)},
        {TemplateWords::tr("Racks"), filled(TemplateWords::tr("%1: %2 for hosts and %3 for switches or storage"),
                                            {figures::count(cluster.racks.size()), figures::count(withHosts.size()),
                                             figures::count(cluster.racks.size() - withHosts.size())})},
    };
    if (plan.request.exampleLoad)
        lines.push_back({TemplateWords::tr("Load"), filled(TemplateWords::tr("%1 and %2 with %3, all invented"),
                                                           {counted(cluster.jobs.size(), PartKind::Job),
                                                            counted(cluster.services.size(), PartKind::Service),
                                                            counted(cluster.replicas.size(), PartKind::Replica)})});
    return lines;
}

} // namespace faultmap
