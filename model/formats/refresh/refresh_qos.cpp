#include "model/formats/cluster_file/writing.h"
#include "model/formats/discovery/enrichment.h"
#include "model/formats/discovery/unique_names.h"
#include "model/formats/refresh/section_editing.h"
#include "model/formats/refresh/steps.h"

namespace faultmap::refresh {
namespace {

/// A switch does not know which traffic uses which priority, so written classes stay.
void keepTrafficClasses(const Qos& written, Qos& found)
{
    if (!written.stated)
        return;
    found.training = written.training;
    found.inference = written.inference;
    found.storage = written.storage;
    found.management = written.management ? written.management : found.management;
    found.cnp = written.cnp ? written.cnp : found.cnp;
}

/// The files' settings, and the cluster's once for each other switch, so that one odd switch does not speak for all.
std::vector<Discovery> qosOfAllSwitches(const Cluster& base, const Discoveries& files)
{
    std::vector<Discovery> all;
    std::size_t named = 0;
    for (const Discovery& file : files.found) {
        all.push_back({.path = file.path, .qos = file.qos});
        for (FoundQos& found : all.back().qos) {
            keepTrafficClasses(base.qos, found.qos);
            named += !found.device.empty();
        }
    }
    if (base.qos.stated && named > 0 && base.switches.size() > 2 * named)
        all.push_back({.qos = std::vector(base.switches.size() - named, FoundQos{.qos = base.qos})});
    return all;
}

} // namespace

bool refreshQos(EditedFile& file, const Discoveries& files, Report& report)
{
    using namespace cluster_file;
    if (std::ranges::all_of(files.found, [](const Discovery& found) { return found.qos.empty(); }))
        return true;
    const Cluster& base = file.cluster;
    const Cluster now = withDiscoveredQos(base, qosOfAllSwitches(base, files), report.diagnostics);

    YamlRewriter rewriter = file.rewriter();
    if (qosKeys(now.qos) != qosKeys(base.qos)) {
        rewriter.set("qos", qosKeys(now.qos));
        report.changes.emplace_back("Updated the cluster's QoS.");
    }
    const EntryWriter<SwitchId> before = [&](std::span<const SwitchId> ids) { return switchEntries(base, ids); };
    const EntryWriter<SwitchId> after = [&](std::span<const SwitchId> ids) { return switchEntries(now, ids); };
    std::vector<std::string> changed;
    for (const SwitchId id : now.switches.ids())
        if (before(std::array{id}) != after(std::array{id}))
            changed.push_back(now.switches[id].name);
    if (!changed.empty())
        report.changes.emplace_back("Updated the QoS of %1.", briefList(changed));
    editSection(file, "switches", originsInPlace<SwitchId>(base.switches.size(), base.switches.size()), before, after,
                rewriter);
    const auto isRight = [&](const Cluster& read) {
        return qosKeys(read.qos) == qosKeys(now.qos) &&
               switchEntries(read, allIdsOf(read.switches)) == after(allIdsOf(now.switches));
    };
    return file.apply(std::move(rewriter), isRight, report);
}

} // namespace faultmap::refresh
