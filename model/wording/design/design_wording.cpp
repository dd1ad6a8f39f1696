#include "model/wording/design/design_wording.h"

#include "model/wording/figures.h"
#include "model/wording/terms.h"
#include "model/wording/words.h"

namespace faultmap {

QString termFor(Routing routing)
{
    return routing == Routing::Ecmp ? Words::tr("ECMP") : Words::tr("adaptive");
}

QString pluralLabel(PartKind kind)
{
    switch (kind) {
    case PartKind::Feed:
        return Words::tr("Feeds");
    case PartKind::Rack:
        return Words::tr("Racks");
    case PartKind::RiskGroup:
        return Words::tr("Risk groups");
    case PartKind::Host:
        return Words::tr("Hosts");
    case PartKind::Gpu:
        return Words::tr("GPUs");
    case PartKind::Nic:
        return Words::tr("NICs");
    case PartKind::Nvlink:
        return Words::tr("NVLink domains");
    case PartKind::Rail:
        return Words::tr("Rails");
    case PartKind::Switch:
        return Words::tr("Switches");
    case PartKind::Cable:
        return Words::tr("Cables");
    case PartKind::Storage:
        return Words::tr("Storage systems");
    case PartKind::Egress:
        return Words::tr("Storage egresses");
    default:
        return termFor(kind);
    }
}

QString pluralLabel(Tier tier)
{
    switch (tier) {
    case Tier::Leaf:
        return Words::tr("Leaves");
    case Tier::Spine:
        return Words::tr("Spines");
    case Tier::Core:
        return Words::tr("Cores");
    case Tier::Management:
        break;
    }
    return Words::tr("Management switches");
}

QString cablesLabel(CableTier tier)
{
    switch (tier) {
    case CableTier::Host:
        return Words::tr("Host to leaf");
    case CableTier::LeafToSpine:
        return Words::tr("Leaf to spine");
    case CableTier::SpineToCore:
        return Words::tr("Spine to core");
    case CableTier::WithinTier:
        return Words::tr("Within a tier");
    case CableTier::Storage:
        return Words::tr("Storage cables");
    case CableTier::Other:
        break;
    }
    return Words::tr("Other cables");
}

QString oversubscriptionLabel(Tier tier)
{
    return tier == Tier::Leaf ? Words::tr("Oversubscription at the leaves")
                              : Words::tr("Oversubscription at the spines");
}

std::vector<SummaryLine> tellDesignHardware(const DesignFigures& design)
{
    std::vector<SummaryLine> lines;
    const auto addCount = [&](const QString& label, std::size_t count) {
        if (count > 0)
            lines.push_back({label, figures::count(count)});
    };
    addCount(pluralLabel(PartKind::Gpu), design.gpus);
    addCount(pluralLabel(PartKind::Host), design.hosts);
    addCount(pluralLabel(PartKind::Nic), design.nics);

    std::vector<Sentence> tiers;
    for (const Tier tier : switchTiers)
        if (design.of(tier).switches > 0)
            tiers.emplace_back(counted(design.of(tier).switches, tier));
    if (!tiers.empty())
        lines.push_back({pluralLabel(PartKind::Switch),
                         filled(Words::tr("%1: %2"), {figures::count(design.switches), Sentence::listing(tiers)})});
    addCount(Words::tr("Switch ports in use"), design.switchPorts);

    addCount(pluralLabel(PartKind::Cable), design.cables);
    for (const CableTier tier : cableTiers) {
        std::vector<Sentence> speeds;
        for (const CableCount& count : design.cableCounts)
            if (count.tier == tier)
                speeds.emplace_back(
                    Words::tr("%1 at %2").arg(figures::count(count.cables), figures::speed(count.speed)));
        if (!speeds.empty())
            lines.push_back({cablesLabel(tier), Sentence::listing(speeds).plain()});
    }
    addCount(pluralLabel(PartKind::Rack), design.racks);
    addCount(pluralLabel(PartKind::Feed), design.feeds);
    addCount(pluralLabel(PartKind::Egress), design.egresses);
    return lines;
}

std::vector<SummaryLine> tellDesignFabric(const DesignFigures& design)
{
    if (design.switches == 0)
        return {};
    std::vector<SummaryLine> lines{{Words::tr("Pods"), figures::count(design.pods)},
                                   {pluralLabel(PartKind::Rail), figures::count(design.rails)}};
    if (design.gpus > 0)
        lines.push_back({Words::tr("Bandwidth for each GPU"),
                         figures::speed(design.computeBandwidth / static_cast<double>(design.gpus))});
    for (const Tier tier : switchTiers)
        if (const std::optional<double> ratio = design.of(tier).oversubscription)
            lines.push_back({oversubscriptionLabel(tier), figures::ratio(*ratio)});
    lines.push_back({Words::tr("Routing"), termFor(design.routing)});
    return lines;
}

} // namespace faultmap
