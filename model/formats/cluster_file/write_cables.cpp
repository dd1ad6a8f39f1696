#include "model/cluster/hostlist.h"
#include "model/formats/cluster_file/writing.h"

// The entries depend only on what is cabled to what, and on the order of the cables between each two devices. So a
// cluster gives the same ones however its cables were listed, and `A--B#2` stays the same cable.

namespace faultmap::cluster_file {
namespace {

/// Keeps the port lists of one entry short enough to review.
constexpr std::size_t mostPortsInEntry = 64;

/// What all cables of an entry have in common.
struct CableStyle {
    Speed speed;
    bool transit = true;
    bool missing = false;
    bool hasFromPort = false;
    bool hasToPort = false;

    CableStyle(const Cable& cable, bool isMissing)
        : speed(cable.speed), transit(cable.transit), missing(isMissing), hasFromPort(!cable.from.port.empty()),
          hasToPort(!cable.to.port.empty())
    {
    }
    auto operator<=>(const CableStyle&) const = default;
};

/// Sorts devices as the file lists them: NICs, switches, then each storage system's egresses.
using DeviceOrder = std::tuple<PartKind, StorageId, Part>;

DeviceOrder orderOf(const Cluster& cluster, Part device)
{
    const auto egress = device.as<EgressId>();
    return {device.kind(), egress ? cluster.egresses[egress].storage : StorageId(), device};
}

/// Consecutive cables between two devices that one `count` can stand for.
struct CableRun {
    std::size_t turn = 0; ///< How many runs between the same two devices come before it.
    DeviceOrder from;
    DeviceOrder to;
    CableStyle style;
    std::span<const CableId> cables;

    auto fanKey() const { return std::tuple(turn, from, style, cables.size()); }
};

std::pair<Part, Part> endsOf(const Cable& cable)
{
    return std::minmax(cable.from.device, cable.to.device);
}

/// `byEnds` must outlive the runs.
std::vector<CableRun> cableRuns(const Cluster& cluster, std::span<const CableId> byEnds,
                                const std::set<CableId>& missing)
{
    std::vector<CableRun> runs;
    for (std::size_t index = 0; index < byEnds.size(); ++index) {
        const Cable& cable = cluster.cables[byEnds[index]];
        const Cable* before = index > 0 ? &cluster.cables[byEnds[index - 1]] : nullptr;
        const CableStyle style(cable, missing.contains(byEnds[index]));
        const bool sameEnds = before && endsOf(*before) == endsOf(cable);
        if (sameEnds && before->from.device == cable.from.device && runs.back().style == style)
            runs.back().cables = {runs.back().cables.data(), runs.back().cables.size() + 1};
        else
            runs.push_back({sameEnds ? runs.back().turn + 1 : 0, orderOf(cluster, cable.from.device),
                            orderOf(cluster, cable.to.device), style, byEnds.subspan(index, 1)});
    }
    std::ranges::sort(runs, {}, [](const CableRun& run) { return std::pair(run.fanKey(), run.to); });
    return runs;
}

/// Every `from` to every `to`, with the cables in the order in which the entry makes them.
struct CableBlock {
    CableStyle style;
    std::size_t count = 1;
    std::vector<Part> to;
    std::vector<Part> from;
    std::vector<CableId> cables;
};

/// Joins the runs of one `from` into a fan, and the fans that reach the same devices into a block.
std::vector<CableBlock> cableBlocks(std::span<const CableRun> runs)
{
    std::vector<CableBlock> blocks;
    std::map<std::tuple<std::size_t, CableStyle, std::size_t, std::vector<Part>>, std::size_t> openBlocks;
    for (std::size_t first = 0, end = 0; first < runs.size(); first = end) {
        const CableRun& run = runs[first];
        std::vector<Part> to;
        for (; end < runs.size() && runs[end].fanKey() == run.fanKey(); ++end)
            to.push_back(std::get<Part>(runs[end].to));
        const std::size_t count = run.cables.size();
        auto [open, isNew] = openBlocks.try_emplace({run.turn, run.style, count, to});
        const bool hasPorts = run.style.hasFromPort || run.style.hasToPort;
        if (isNew || (hasPorts && blocks[open->second].cables.size() + to.size() * count > mostPortsInEntry)) {
            open->second = blocks.size();
            blocks.push_back({run.style, count, std::move(to)});
        }
        CableBlock& block = blocks[open->second];
        block.from.push_back(std::get<Part>(run.from));
        for (const CableRun& member : runs.subspan(first, end - first))
            block.cables.insert(block.cables.end(), member.cables.begin(), member.cables.end());
    }
    return blocks;
}

YamlOutput portsOf(const Cluster& cluster, const CableBlock& block, CableEnd Cable::*end)
{
    std::vector<std::string> ports;
    ports.reserve(block.cables.size());
    for (const CableId cable : block.cables)
        ports.push_back((cluster.cables[cable].*end).port);
    if (const auto back = expandHostlist(foldHostlist(ports), ports.size()); back && *back == ports)
        return hostlistOf(ports);
    YamlOutput list = YamlOutput::list();
    for (const std::string& port : ports) {
        const auto back = expandHostlist(port, 1);
        const YamlOutput text = YamlOutput::text(port);
        list.add(back && back->front() == port ? text : YamlOutput::map().set("literal", text));
    }
    return list;
}

} // namespace

YamlOutput cableEntries(const Cluster& cluster, std::span<const CableId> ids, const std::set<CableId>& missing)
{
    std::vector<CableId> byEnds(ids.begin(), ids.end());
    std::ranges::stable_sort(byEnds, {}, [&](CableId cable) { return endsOf(cluster.cables[cable]); });
    YamlOutput entries = YamlOutput::list();
    for (const CableBlock& block : cableBlocks(cableRuns(cluster, byEnds, missing))) {
        YamlOutput entry = YamlOutput::map();
        entry.set("from", hostlistOf(cluster, block.from)).set("to", hostlistOf(cluster, block.to));
        if (block.count > 1)
            entry.set("count", YamlOutput::number(block.count));
        entry.set("speed", YamlOutput::word(spell(block.style.speed)));
        entry.setFlag("missing", block.style.missing);
        if (!block.style.transit && !block.style.missing)
            entry.set("transit", YamlOutput::word("false"));
        if (block.style.hasFromPort)
            entry.set("from_port", portsOf(cluster, block, &Cable::from));
        if (block.style.hasToPort)
            entry.set("to_port", portsOf(cluster, block, &Cable::to));
        entries.add(std::move(entry));
    }
    return entries;
}

} // namespace faultmap::cluster_file
