#include "model/cluster/algorithms.h"
#include "model/cluster/templates/template_site.h"

namespace faultmap {
namespace {

/// Named and grouped, but in no rack yet.
Switch templateLeaf(const TemplateSite& site, int unit, int place)
{
    const TemplatePlan& plan = site.plan;
    if (const auto* dragonfly = std::get_if<DragonflyShape>(&plan.shape)) {
        const int size = dragonfly->switchesPerGroup;
        const int index = unit * plan.leavesPerUnit + place;
        const std::string group = "g" + ordinalAmong(index / size, plan.leaves() / size);
        return {.name = group + "s" + ordinalAmong(index % size, size), .group = group};
    }
    const std::string name = "leaf" + ordinalAmong(unit, plan.units());
    if (site.is(TemplateKind::TopOfRack))
        return {.name = name};
    const std::string side = !site.is(TemplateKind::DualTor) ? "" : place < plan.gpusPerHost ? "a" : "b";
    return {.name = name + side + '-' + std::to_string(place % plan.gpusPerHost)};
}

void addTemplateLeaves(TemplateSite& site)
{
    const TemplatePlan& plan = site.plan;
    const auto sides = static_cast<int>(site.leafRacks.front().size());
    const int perSide = plan.leavesPerUnit / sides;
    site.leaves.resize(plan.leaves());
    // One side after the other, so that the names fold.
    for (int side = 0; side < sides; ++side) {
        for (int unit = 0; unit < plan.units(); ++unit) {
            for (int place = side * perSide; place < (side + 1) * perSide; ++place) {
                Switch leaf = templateLeaf(site, unit, place);
                leaf.rack = site.leafRacks[unit][side];
                site.leaves[unit * plan.leavesPerUnit + place] = site.builder.addSwitch(std::move(leaf));
            }
        }
    }
    for (int host = 0; host < plan.hosts; ++host) {
        const int firstLeaf = host / plan.hostsPerUnit * plan.leavesPerUnit;
        for (int rail = 0; rail < plan.gpusPerHost; ++rail)
            for (int side = 0; side < sides; ++side)
                site.join(site.builder.cluster().hosts[HostId(host)].nics[rail],
                          site.leaves[firstLeaf + side * perSide + rail % perSide], 1, plan.request.speed / sides);
    }
}

/// Adds a tier, given as sets of equally many switches that back each other up. No rack holds a whole set.
std::vector<std::vector<SwitchId>> addUpperTier(TemplateSite& site, const std::string& tier,
                                                const std::vector<std::vector<std::string>>& names)
{
    constexpr int switchesPerRack = 16;
    const auto setSize = static_cast<int>(names.front().size());
    const auto sets = static_cast<int>(names.size());
    const std::array bounds{0, (setSize + 1) / 2, setSize};
    const int racksPerHalf = (sets * bounds[1] + switchesPerRack - 1) / switchesPerRack;
    std::vector<std::vector<SwitchId>> added(sets);
    for (int half = 0; half < 2; ++half) {
        std::vector<RackId> racks(racksPerHalf);
        for (int rack = 0; rack < racksPerHalf; ++rack)
            racks[rack] =
                site.addRack(tier + "-r" + ordinalAmong(half * racksPerHalf + rack, 2 * racksPerHalf), sharedRow);
        const int inHalf = sets * (bounds[half + 1] - bounds[half]);
        int placed = 0;
        for (int set = 0; set < sets; ++set)
            for (int index = bounds[half]; index < bounds[half + 1]; ++index)
                added[set].push_back(site.builder.addSwitch(
                    {.name = names[set][index], .rack = racks[dealt(placed++, inHalf, racksPerHalf)]}));
    }
    return added;
}

/// Planes count from 0, as rails do.
std::string planePrefix(const TemplatePlan& plan, const std::string& tier, int plane)
{
    return plan.planes > 1 ? tier + "-p" + std::to_string(plane) + '-' : tier;
}

/// The n-th spine of every block of a plane goes to the n-th set of its cores.
void addTemplateCores(TemplateSite& site, const ClosShape& shape, const std::vector<std::vector<SwitchId>>& spines)
{
    const TemplatePlan& plan = site.plan;
    std::vector<std::vector<std::string>> names(plan.planes);
    for (int plane = 0; plane < plan.planes; ++plane)
        for (int spine = 0; spine < shape.spinesPerBlock; ++spine)
            for (int core = 0; core < shape.coresPerSpine; ++core)
                names[plane].push_back(planePrefix(plan, "core", plane) + ordinalAmong(spine, shape.spinesPerBlock) +
                                       '-' + ordinalAmong(core, shape.coresPerSpine));
    const std::vector<std::vector<SwitchId>> cores = addUpperTier(site, "core", names);
    for (std::size_t block = 0; block < spines.size(); ++block)
        for (int spine = 0; spine < shape.spinesPerBlock; ++spine)
            for (int core = 0; core < shape.coresPerSpine; ++core)
                site.join(spines[block][spine],
                          cores[dealt(block, spines.size(), plan.planes)][spine * shape.coresPerSpine + core],
                          shape.leavesPerBlock / shape.coresPerSpine, plan.request.speed);
}

void addTemplateSpines(TemplateSite& site, const ClosShape& shape)
{
    if (shape.spinesPerBlock == 0)
        return;
    const TemplatePlan& plan = site.plan;
    const int blocks = plan.leaves() / plan.planes / shape.leavesPerBlock;
    std::vector<std::vector<std::string>> names;
    for (int plane = 0; plane < plan.planes; ++plane) {
        for (int block = 0; block < blocks; ++block) {
            const std::string prefix =
                planePrefix(plan, "spine", plane) + (blocks > 1 ? ordinalAmong(block, blocks) + '-' : "");
            names.emplace_back();
            for (int spine = 0; spine < shape.spinesPerBlock; ++spine)
                names.back().push_back(prefix + ordinalAmong(spine, shape.spinesPerBlock));
        }
    }
    const std::vector<std::vector<SwitchId>> spines = addUpperTier(site, "spine", names);

    std::vector<int> leavesInPlane(plan.planes);
    for (int leaf = 0; leaf < plan.leaves(); ++leaf) {
        const std::size_t plane = dealt(leaf % plan.leavesPerUnit, plan.leavesPerUnit, plan.planes);
        for (const SwitchId spine : spines[plane * blocks + leavesInPlane[plane]++ / shape.leavesPerBlock])
            site.join(site.leaves[leaf], spine, plan.uplinks / shape.spinesPerBlock, plan.request.speed);
    }
    if (shape.coresPerSpine > 0)
        addTemplateCores(site, shape, spines);
}

/// Every two switches of a group are joined, and every two groups, between switches that have the same number.
void joinDragonfly(TemplateSite& site, const DragonflyShape& shape)
{
    const int size = shape.switchesPerGroup;
    const int groups = site.plan.leaves() / size;
    const Speed speed = site.plan.request.speed;
    for (int group = 0; group < groups; ++group) {
        for (int place = 0; place < size; ++place) {
            const SwitchId from = site.leaves[group * size + place];
            for (int peer = place + 1; peer < size; ++peer)
                site.join(from, site.leaves[group * size + peer], shape.localCables, speed);
            for (int other = group + 1; other < groups; ++other)
                if ((group + other) % shape.stride == place % shape.stride)
                    site.join(from, site.leaves[other * size + place], shape.globalCables, speed);
        }
    }
}

} // namespace

void addTemplateFabric(TemplateSite& site)
{
    addTemplateLeaves(site);
    if (const auto* dragonfly = std::get_if<DragonflyShape>(&site.plan.shape))
        joinDragonfly(site, *dragonfly);
    else
        addTemplateSpines(site, std::get<ClosShape>(site.plan.shape));
}

} // namespace faultmap
