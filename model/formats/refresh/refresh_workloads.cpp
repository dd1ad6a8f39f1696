#include "model/formats/cluster_file/writing.h"
#include "model/formats/discovery/enrichment.h"
#include "model/formats/discovery/unique_names.h"
#include "model/formats/refresh/steps.h"

namespace faultmap::refresh {
namespace {

struct WorkloadChanges {
    std::vector<std::string> added;
    std::vector<std::string> removed;
    std::vector<std::string> moved;
};

/// Returns the entries that the list is to have.
template <class IdType, class Workload>
std::vector<YamlOutput> editWorkloads(std::string_view key, IdVector<IdType, Workload> Cluster::*list,
                                      YamlOutput (*write)(const Cluster&, const Workload&), const Cluster& base,
                                      const Cluster& now, YamlRewriter& rewriter, WorkloadChanges& changes)
{
    std::unordered_map<std::string_view, const Workload*> found;
    for (const Workload& workload : now.*list)
        if (workload.discovered)
            found[workload.name] = &workload;
    std::vector<YamlOutput> all;
    std::vector<YamlOutput> items;
    YamlRewrite rewrite{.replacement = [&](std::size_t index) { return items[index]; }};
    for (const Workload& old : base.*list) {
        const YamlOutput before = write(base, old);
        std::optional<YamlOutput> after = before;
        if (const auto same = found.extract(old.name); same && old.discovered)
            after = write(now, *same.mapped());
        else if (old.discovered)
            after.reset();
        rewrite.changed.push_back(after != before);
        if (after != before)
            (after ? changes.moved : changes.removed).push_back(old.name);
        items.push_back(YamlOutput::list());
        if (after)
            items.back().add(all.emplace_back(std::move(*after)));
    }
    for (const Workload& workload : now.*list) {
        if (!found.contains(workload.name))
            continue;
        rewrite.appended.add(all.emplace_back(write(now, workload)));
        changes.added.push_back(workload.name);
    }
    rewriter.rewrite(key, rewrite);
    return all;
}

} // namespace

bool refreshWorkloads(EditedFile& file, const Discoveries& files, Report& report)
{
    using namespace cluster_file;
    if (std::ranges::none_of(files.found, [](const Discovery& found) {
            return found.listsWorkloads || !found.workloads.empty() || !found.communicators.empty();
        }))
        return true;
    const Cluster& base = file.cluster;
    const Cluster now = withDiscoveredWorkloads(base, files.found, report.diagnostics);

    YamlRewriter rewriter = file.rewriter();
    WorkloadChanges changes;
    const auto jobs = editWorkloads("jobs", &Cluster::jobs, jobEntry, base, now, rewriter, changes);
    const auto services = editWorkloads("services", &Cluster::services, serviceEntry, base, now, rewriter, changes);
    if (!changes.added.empty())
        report.changes.emplace_back("Workloads added: %1.", briefList(changes.added));
    if (!changes.removed.empty())
        report.changes.emplace_back("Workloads removed: %1.", briefList(changes.removed));
    if (!changes.moved.empty())
        report.changes.emplace_back("Workloads updated: %1.", briefList(changes.moved));
    const auto isRight = [&](const Cluster& read) {
        return std::ranges::equal(jobs, read.jobs, {}, {}, [&](const Job& job) { return jobEntry(read, job); }) &&
               std::ranges::equal(services, read.services, {}, {},
                                  [&](const Service& service) { return serviceEntry(read, service); });
    };
    return file.apply(std::move(rewriter), isRight, report);
}

} // namespace faultmap::refresh
