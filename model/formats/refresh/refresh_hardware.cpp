#include "model/cluster/algorithms.h"
#include "model/cluster/references.h"
#include "model/formats/cluster_file/writing.h"
#include "model/formats/refresh/section_editing.h"
#include "model/formats/refresh/steps.h"

namespace faultmap::refresh {
namespace {

using cluster_file::allIdsOf;

template <class IdType>
EntryWriter<IdType> entryWriterFor(YamlOutput (*write)(const Cluster&, std::span<const IdType>), const Cluster& cluster)
{
    return [write, &cluster](std::span<const IdType> ids) { return write(cluster, ids); };
}

EntryWriter<CableId> cableWriterFor(const Cluster& cluster, std::set<CableId> missing)
{
    return [&cluster, missing = std::move(missing)](std::span<const CableId> ids) {
        return cluster_file::cableEntries(cluster, ids, missing);
    };
}

void editHostTypes(const Cluster& base, const Cluster& now, YamlRewriter& rewriter)
{
    const auto entryAt = [](const Cluster& cluster, std::size_t index) {
        const HostType& type = cluster.hostTypes[HostTypeId(index)];
        return YamlOutput::map().set(type.name, cluster_file::hostTypeKeys(type));
    };
    YamlRewrite rewrite{.replacement = [&](std::size_t index) { return entryAt(now, index); },
                        .appended = YamlOutput::map()};
    for (std::size_t index = 0; index < now.hostTypes.size(); ++index) {
        if (index < base.hostTypes.size())
            rewrite.changed.push_back(entryAt(base, index) != entryAt(now, index));
        else
            rewrite.appended.setAll(entryAt(now, index));
    }
    rewriter.rewrite("host_types", rewrite);
}

/// What a part of the base is called after the refresh; empty if it is gone.
std::string referenceAfter(const Cluster& base, const RefreshedHardware& now, Part part)
{
    if (const auto same = now.ofBase.find(part); same != now.ofBase.end())
        return referenceTo(now.cluster, same->second);
    if (part.kind() == PartKind::Cable || part.kind() == PartKind::Switch)
        return {};
    if (const HostId host = base.hostOf(part)) {
        const auto same = now.ofBase.find(host);
        const auto gpu = part.as<GpuId>();
        if (same == now.ofBase.end() ||
            (gpu && base.gpus[gpu].index >= now.cluster.typeOf(same->second.as<HostId>()).gpus))
            return {};
    }
    return referenceTo(base, part);
}

/// A new chassis becomes a risk group, and a known one gets its new boards. The rest is the user's.
void editRiskGroups(const Cluster& base, const Survey& survey, const RefreshedHardware& now, YamlRewriter& rewriter)
{
    std::vector<std::vector<std::string>> gained(base.riskGroups.size());
    const auto entryFor = [](const std::string& name, std::span<const std::string> members) {
        return YamlOutput::map().set("name", YamlOutput::text(name)).set("members", cluster_file::hostlistOf(members));
    };
    YamlRewrite rewrite;
    for (const RiskGroup& group : survey.found.riskGroups) {
        std::vector<std::string> added;
        for (const Part member : group.members)
            if (const auto id = member.as<SwitchId>();
                id && now.ofFound.contains(id) && !survey.diff.inPlan.switches[id])
                added.push_back(referenceTo(now.cluster, now.ofFound.at(id)));
        const auto known = base.partsByName.find(group.name);
        if (known != base.partsByName.end() && known->second.as<RiskGroupId>())
            gained[known->second.index()] = std::move(added);
        else if (!added.empty() && !now.cluster.partsByName.contains(group.name) && known == base.partsByName.end())
            rewrite.appended.add(entryFor(group.name, added));
    }
    for (const std::vector<std::string>& added : gained)
        rewrite.changed.push_back(!added.empty());
    rewrite.replacement = [&](std::size_t index) {
        const RiskGroup& group = base.riskGroups[RiskGroupId(index)];
        std::vector<std::string> members;
        members.reserve(group.members.size());
        for (const Part member : group.members)
            members.push_back(referenceAfter(base, now, member));
        members.insert(members.end(), gained[index].begin(), gained[index].end());
        YamlOutput entries = YamlOutput::list();
        YamlOutput entry = entryFor(group.name, members);
        if (group.feed)
            entry.set("feed", YamlOutput::text(base.feeds[group.feed].name));
        entries.add(entry);
        return entries;
    };
    rewriter.rewrite("risk_groups", rewrite);
}

/// A part keeps its ids, but for one that has turned up on another part. Returns whether any part got a new one.
bool editIds(const EditedFile& file, const Survey& survey, const RefreshedHardware& now, YamlRewriter& rewriter)
{
    const Cluster& base = file.cluster;
    std::map<Part, std::vector<std::string>> found;
    std::unordered_map<std::string, std::vector<Part>> owners;
    for (const auto& [part, ids] : survey.found.externalIds) {
        const auto gpu = part.as<GpuId>();
        const auto same = now.ofFound.find(gpu ? Part(survey.found.gpus[gpu].host) : part);
        if (same == now.ofFound.end())
            continue;
        Part owner = same->second;
        if (gpu) {
            const IdRange<GpuId> gpus = now.cluster.hosts[owner.as<HostId>()].gpus;
            if (gpus.size() != survey.found.hosts[survey.found.gpus[gpu].host].gpus.size())
                continue;
            owner = gpus[survey.found.gpus[gpu].index];
        }
        found[owner] = ids;
        for (const std::string& id : ids)
            owners[id].push_back(owner);
    }

    bool anyNew = false;
    std::vector<YamlOutput> entries;
    YamlRewrite rewrite{.replacement = [&](std::size_t index) { return entries[index]; },
                        .appended = YamlOutput::map()};
    for (const YamlEntry& entry : file.entriesOf("ids")) {
        const Part old = (*resolveReference(base, entry.key->text)).front();
        const std::string reference = referenceAfter(base, now, old);
        const auto written = base.externalIds.find(old);
        const auto before = written == base.externalIds.end() ? std::vector<std::string>() : written->second;
        std::vector<std::string> ids = reference.empty() ? std::vector<std::string>() : before;
        const auto resolved = resolveReference(now.cluster, reference);
        const Part part = resolved && !resolved->empty() ? resolved->front() : Part();
        std::erase_if(ids,
                      [&](const std::string& id) { return owners.contains(id) && !contains(owners.at(id), part); });
        if (const auto more = found.extract(part))
            std::ranges::copy_if(more.mapped(), std::back_inserter(ids),
                                 [&](const std::string& id) { return !contains(before, id); });
        anyNew = anyNew || (!ids.empty() && ids != before);
        const bool isRenamed = old.kind() == PartKind::Cable && reference != entry.key->text &&
                               (reference != referenceTo(base, old) || !resolveReference(now.cluster, entry.key->text));
        rewrite.changed.push_back(ids != before || reference.empty() || isRenamed);
        entries.push_back(ids.empty() ? YamlOutput::map() : YamlOutput::map().set(reference, YamlOutput::texts(ids)));
    }
    for (const auto& [part, ids] : found)
        rewrite.appended.setUnlessEmpty(referenceTo(now.cluster, part), YamlOutput::texts(ids));
    rewriter.rewrite("ids", rewrite);
    return anyNew || !rewrite.appended.empty();
}

YamlOutput hardwareAsWritten(Cluster cluster)
{
    cluster.riskGroups = {};
    YamlOutput file = YamlOutput::map();
    cluster_file::writeHardware(cluster, file);
    file.set("cables", cluster_file::cableEntries(cluster, allIdsOf(cluster.cables)));
    file.setFlag("approximate", cluster.approximate);
    return file;
}

} // namespace

bool refreshHardware(EditedFile& file, const Survey& survey, const Discoveries& files, Report& report)
{
    using namespace cluster_file;
    const Cluster& base = file.cluster;
    const RefreshedHardware refreshed = refreshedHardware(file, survey, files, report);
    const Cluster& now = refreshed.cluster;
    tellHardwareChanges(base, refreshed, report);

    YamlRewriter rewriter = file.rewriter();
    if (now.approximate && !base.approximate)
        rewriter.set("approximate", YamlOutput::word("true"));
    else if (base.approximate && !now.approximate)
        rewriter.remove("approximate");
    if (now.feeds.size() != base.feeds.size())
        rewriter.set("feeds", hostlistOf(now, asParts(now.feeds.ids())));
    editSection(file, "racks", originsInPlace<RackId>(base.racks.size(), now.racks.size()),
                entryWriterFor(rackEntries, base), entryWriterFor(rackEntries, now), rewriter);
    editRiskGroups(base, survey, refreshed, rewriter);
    editHostTypes(base, now, rewriter);
    editSection(file, "hosts", refreshed.hosts, entryWriterFor(hostEntries, base), entryWriterFor(hostEntries, now),
                rewriter);
    editSection(file, "switches", refreshed.switches, entryWriterFor(switchEntries, base),
                entryWriterFor(switchEntries, now), rewriter);
    editSection(file, "cables", refreshed.cables, cableWriterFor(base, file.missingCables()),
                cableWriterFor(now, refreshed.missing), rewriter);
    if (editIds(file, survey, refreshed, rewriter))
        report.changes.emplace_back("Updated the ids by which counters know the parts.");
    return file.apply(
        std::move(rewriter), [&](const Cluster& read) { return hardwareAsWritten(read) == hardwareAsWritten(now); },
        report);
}

} // namespace faultmap::refresh
