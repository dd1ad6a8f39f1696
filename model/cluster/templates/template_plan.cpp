#include "model/cluster/templates/template_plan.h"

#include <algorithm>
#include <vector>

namespace faultmap {
namespace {

constexpr int traysInNvl72 = 18;
constexpr int usualHostsPerRack = 4;

/// Finds the plan for any number of hosts, under the other settings of one request.
class TemplateSizer {
public:
    explicit TemplateSizer(const TemplateRequest& request) : m_request(request), m_unitSizes(findUnitSizes()) {}

    int gpusPerHost() const { return is(TemplateKind::Nvl72) ? 4 : 8; }
    /// In hosts, the preferred one first. None if no leaf can be cabled as asked.
    const std::vector<int>& unitSizes() const { return m_unitSizes; }

    std::optional<TemplatePlan> plan(int hosts) const
    {
        if (m_unitSizes.empty() || hosts < 2 || hosts > mostHosts())
            return std::nullopt;
        if (is(TemplateKind::Dragonfly))
            return planDragonfly(hosts);
        if (is(TemplateKind::RailOnly) && hosts <= m_request.radix)
            return planClos(hosts, hosts);
        for (const int unit : m_unitSizes)
            if (auto found = hosts % unit == 0 ? planClos(hosts, unit) : std::nullopt)
                return found;
        return is(TemplateKind::TopOfRack) || is(TemplateKind::Nvl72) ? std::nullopt : planSmallUnit(hosts);
    }

    NearestSizes nearest() const
    {
        NearestSizes sizes;
        const int gpus = std::clamp(m_request.gpus, 0, mostTemplateGpus + 1);
        for (int hosts = (gpus - 1) / gpusPerHost(); hosts > 0 && !sizes.below; --hosts)
            if (plan(hosts))
                sizes.below = hosts * gpusPerHost();
        for (int hosts = gpus / gpusPerHost() + 1; hosts <= mostHosts() && !sizes.above; ++hosts)
            if (plan(hosts))
                sizes.above = hosts * gpusPerHost();
        return sizes;
    }

private:
    bool is(TemplateKind kind) const { return m_request.kind == kind; }
    int mostHosts() const { return mostTemplateGpus / gpusPerHost(); }
    int downlinksFor(int hosts) const { return is(TemplateKind::TopOfRack) ? hosts * gpusPerHost() : hosts; }

    /// Of a leaf that serves so many hosts; 0 unless they are a whole number, two at least, and fit in the switch.
    int uplinksFor(int hosts) const
    {
        const int down = downlinksFor(hosts);
        const Oversubscription ratio = m_request.oversubscription;
        // The two cables of a dual-ToR NIC have half the speed of an uplink.
        const int divisor = ratio.down * (is(TemplateKind::DualTor) ? 2 : 1);
        const int up = down * ratio.up / divisor;
        return down * ratio.up % divisor == 0 && up >= 2 && down + up <= m_request.radix ? up : 0;
    }

    std::vector<int> findUnitSizes() const
    {
        const int radix = m_request.radix;
        std::vector<int> fitting;
        for (int hosts = radix; hosts > 0; --hosts)
            if (uplinksFor(hosts) > 0)
                fitting.push_back(hosts);
        const auto largestUpTo = [&](int most) {
            const auto found = std::ranges::find_if(fitting, [&](int hosts) { return hosts <= most; });
            return found == fitting.end() ? std::vector<int>() : std::vector{*found};
        };
        if (fitting.empty())
            return {};
        switch (m_request.kind) {
        case TemplateKind::TopOfRack:
            if (const std::optional<int> stated = m_request.hostsPerRack)
                return uplinksFor(*stated) > 0 ? std::vector{*stated} : std::vector<int>();
            return largestUpTo(std::max(usualHostsPerRack, fitting.back()));
        case TemplateKind::Nvl72:
            std::erase_if(fitting, [](int hosts) { return hosts % traysInNvl72 != 0; });
            return fitting;
        case TemplateKind::Dragonfly:
            // A balanced Dragonfly gives a quarter of its ports to hosts, and half to its own group.
            return radix / 2 >= gpusPerHost() - 1 ? largestUpTo(radix / 4) : std::vector<int>();
        default:
            // A full leaf, or the unit of the non-blocking design with fewer uplinks, which keeps its round sizes.
            if (fitting.front() != radix / 2 && uplinksFor(radix / 2) > 0)
                return {fitting.front(), radix / 2};
            return {fitting.front()};
        }
    }

    TemplatePlan planHosts(int hosts, int unit) const
    {
        TemplatePlan made{.gpusPerHost = gpusPerHost(),
                          .hosts = hosts,
                          .hostsPerUnit = unit,
                          .hostsPerRack = m_request.hostsPerRack.value_or(usualHostsPerRack),
                          .leavesPerUnit = gpusPerHost() * (is(TemplateKind::DualTor) ? 2 : 1),
                          .uplinks = uplinksFor(unit)};
        if (is(TemplateKind::TopOfRack)) {
            made.hostsPerRack = unit;
            made.leavesPerUnit = 1;
        } else if (is(TemplateKind::Nvl72)) {
            made.hostsPerRack = traysInNvl72;
        } else if (is(TemplateKind::RailOnly)) {
            made.planes = gpusPerHost();
        } else if (is(TemplateKind::MultiPlane)) {
            made.planes = m_request.planes;
        }
        return made;
    }

    /// The fewest switches, and at least `least`, that take an equal share of each lower switch's uplinks.
    int switchesAbove(int lower, int uplinks, int least) const
    {
        for (int above = least; above < uplinks; ++above)
            if (uplinks % above == 0 && lower * (uplinks / above) <= m_request.radix)
                return above;
        return uplinks;
    }

    std::optional<TemplatePlan> planClos(int hosts, int unit) const
    {
        TemplatePlan made = planHosts(hosts, unit);
        const int radix = m_request.radix;
        const int leaves = made.leaves() / made.planes;
        if (leaves == 1) {
            made.uplinks = 0;
            made.shape = ClosShape{1};
        } else if (leaves <= radix) {
            made.shape = ClosShape{leaves, switchesAbove(leaves, made.uplinks, 2)};
        } else {
            // Half of a spine's ports go up. A block is whole units, or else an equal part of one.
            const int ofUnit = made.leavesPerUnit / made.planes;
            int block = radix / 2;
            while (block % ofUnit != 0 && ofUnit % block != 0)
                --block;
            if (leaves % block != 0 || leaves / block > radix)
                return std::nullopt;
            made.shape = ClosShape{block, made.uplinks, switchesAbove(leaves / block, block, 1)};
        }
        return made;
    }

    /// One unit that is not full, unless its uplinks divide only over a crowd of nearly empty spines.
    std::optional<TemplatePlan> planSmallUnit(int hosts) const
    {
        if (hosts > m_unitSizes.front() || uplinksFor(hosts) == 0)
            return std::nullopt;
        std::optional<TemplatePlan> made = planClos(hosts, hosts);
        if (!made)
            return std::nullopt;
        const ClosShape shape = std::get<ClosShape>(made->shape);
        const int fullSpines = shape.leavesPerBlock * made->uplinks / m_request.radix;
        return shape.spinesPerBlock <= 2 * fullSpines + 3 ? made : std::nullopt;
    }

    /// The smallest groups in which every switch reaches every other group; failing that, the largest that fit.
    std::optional<TemplatePlan> planDragonfly(int hosts) const
    {
        TemplatePlan made = planHosts(hosts, m_unitSizes.front());
        const int localPorts = m_request.radix - 2 * made.hostsPerUnit;
        std::optional<TemplatePlan> found;
        for (int size = made.leavesPerUnit; size - 1 <= localPorts; size *= 2) {
            const int groups = made.leaves() / size;
            if (hosts % made.hostsPerUnit != 0 || made.leaves() % size != 0 || groups < 3)
                break;
            const bool reachesAll = groups - 1 <= made.uplinks;
            const int stride = reachesAll ? 1 : (groups + made.uplinks - 1) / made.uplinks;
            if (stride > size)
                continue;
            made.shape =
                DragonflyShape{size, localPorts / (size - 1), reachesAll ? made.uplinks / (groups - 1) : 1, stride};
            found = made;
            if (reachesAll)
                break;
        }
        return found;
    }

    const TemplateRequest& m_request;
    std::vector<int> m_unitSizes;
};

std::optional<Message> problemWithTemplateSettings(const TemplateRequest& request)
{
    if (request.radix < leastTemplateRadix || request.radix > mostTemplateRadix)
        return Message("a switch has from %1 to %2 ports, not %3", leastTemplateRadix, mostTemplateRadix,
                       request.radix);
    if (request.speed < Speed::fromGbps(1) || request.speed > Speed::fromGbps(100'000))
        return Message("the speed of a NIC is from 1G to 100T, not %1", spell(request.speed));
    const int inRack = request.hostsPerRack.value_or(traysInNvl72);
    if (inRack < 1 || inRack > mostHostsPerRack)
        return Message("a rack holds from 1 to %1 hosts, not %2", mostHostsPerRack, inRack);
    if (request.kind == TemplateKind::Nvl72 && inRack != traysInNvl72)
        return Message("an NVL72 rack holds %1 hosts, not %2", traysInNvl72, inRack);
    if (request.kind == TemplateKind::MultiPlane && request.planes != 2 && request.planes != 4 && request.planes != 8)
        return Message("the 8 NICs of a host divide over 2, 4 or 8 planes, not %1", request.planes);
    return std::nullopt;
}

TemplateRefusal refuseTemplateSwitches(const TemplateRequest& request)
{
    TemplateRefusal refusal{Message("%1 cannot be built with %2-port switches at an oversubscription of %3",
                                    keyOf(request.kind), request.radix, spell(request.oversubscription))};
    if (request.kind == TemplateKind::TopOfRack && request.hostsPerRack)
        refusal.reason = Message("the %1 NICs of a rack and a whole number of uplinks at %2 do not fit one %3-port "
                                 "switch; try another number of hosts in a rack",
                                 *request.hostsPerRack * 8, spell(request.oversubscription), request.radix);
    for (TemplateRequest larger = request; ++larger.radix <= mostTemplateRadix && !refusal.radix;)
        if (!TemplateSizer(larger).unitSizes().empty())
            refusal.radix = larger.radix;
    return refusal;
}

Message whyNotThatSize(const TemplateRequest& request, const TemplateSizer& sizer, const NearestSizes& sizes)
{
    if (request.gpus > mostTemplateGpus)
        return Message("%1 GPUs are too many: a template makes at most %2", request.gpus, mostTemplateGpus);
    if (!sizes.above)
        return Message("%1 GPUs are too many for %2 with %3-port switches", request.gpus, keyOf(request.kind),
                       request.radix);
    if (!sizes.below)
        return Message("%1 GPUs are too few for %2", request.gpus, keyOf(request.kind));
    if (request.kind == TemplateKind::Dragonfly)
        return Message("%1 GPUs do not make whole groups", request.gpus);
    const auto fills = [&](int unit) { return request.gpus % (unit * sizer.gpusPerHost()) == 0; };
    if (std::ranges::any_of(sizer.unitSizes(), fills))
        return Message("%1 GPUs need three tiers, and do not fill whole blocks of leaves and spines", request.gpus);
    return Message("%1 GPUs do not fill whole leaves, which come in units of %2 GPUs", request.gpus,
                   sizer.unitSizes().back() * sizer.gpusPerHost());
}

} // namespace

std::variant<TemplatePlan, TemplateRefusal> planTemplate(const TemplateRequest& request)
{
    if (const std::optional<Message> problem = problemWithTemplateSettings(request))
        return TemplateRefusal{*problem};
    const TemplateSizer sizer(request);
    if (sizer.unitSizes().empty())
        return refuseTemplateSwitches(request);
    if (auto plan =
            request.gpus % sizer.gpusPerHost() == 0 ? sizer.plan(request.gpus / sizer.gpusPerHost()) : std::nullopt) {
        plan->request = request;
        return *plan;
    }
    const NearestSizes sizes = sizer.nearest();
    return TemplateRefusal{whyNotThatSize(request, sizer, sizes), sizes};
}

NearestSizes nearestSizes(const TemplateRequest& request)
{
    return problemWithTemplateSettings(request) ? NearestSizes() : TemplateSizer(request).nearest();
}

} // namespace faultmap
