#include "model/health/checks.h"
#include "model/health/identity.h"

#include <algorithm>

namespace faultmap {
namespace {

Finding failedGpuFinding(const CheckContext& context, const Subject& gpu, const Sample& sample, Symptom symptom)
{
    Finding finding = findingFrom(context, gpu, sample, symptom, Condition::Critical);
    if (finding.component.as<GpuId>())
        finding.fault = Fault{{finding.component}, Fail{}, FaultOrigin::Observed};
    return finding;
}

std::optional<Finding> memoryFinding(const CheckContext& context, const Subject& gpu)
{
    if (const Sample* failed = gpu.latest(Metric::GpuRemapFailed); failed && failed->value != 0)
        return failedGpuFinding(context, gpu, *failed, Symptom::RemapFailed);
    std::optional<Finding> old;
    for (const Metric metric : {Metric::GpuDoubleBitErrors, Metric::GpuUncorrectableRows}) {
        bool readTwice = false;
        for (const Series& series : gpu.seriesOf(metric)) {
            const std::optional<Rise> rise = series.rise();
            readTwice = readTwice || rise;
            if (rise && rise->amount > 0) {
                Finding finding = failedGpuFinding(context, gpu, series.latest(), Symptom::DoubleBitErrors);
                finding.value = rise->amount;
                finding.over = rise->over;
                return finding;
            }
        }
        if (const Sample* only = gpu.latest(metric); only && only->value > 0 && !readTwice && !old)
            old = findingFrom(context, gpu, *only, Symptom::CounterOld, Condition::Info);
    }
    return old;
}

/// The same for the subjects of one machine, whether or not a cluster has it.
std::string machineOfSubject(const Subject& subject)
{
    if (subject.match.host)
        return '#' + std::to_string(subject.match.host.index());
    const std::string key = hostKey(subject.device->host());
    return key.empty() ? subject.device->hostFile : std::string(withoutDomain(key));
}

/// One PCIe figure of the GPUs that are alike: of one model, in hosts of one type or, without a cluster, in one host.
class PciePeers {
public:
    PciePeers(const CheckContext& context, Metric metric) : m_context(context), m_metric(metric)
    {
        for (const Subject& gpu : context.subjects) {
            if (const Sample* sample = comparable(gpu))
                m_values[familyOf(gpu)].push_back(sample->value);
        }
        for (auto& [family, values] : m_values)
            std::ranges::sort(values);
    }

    /// Their median; none for a GPU that cannot be compared, or has no peer.
    std::optional<double> usualFor(const Subject& gpu) const
    {
        if (!comparable(gpu))
            return std::nullopt;
        const std::vector<double>& values = m_values.at(familyOf(gpu));
        return values.size() < 2 ? std::nullopt : std::optional(values[values.size() / 2]);
    }

private:
    /// An idle GPU lowers its generation to save power.
    const Sample* comparable(const Subject& gpu) const
    {
        const Sample* sample = gpu.latest(m_metric);
        const bool counts =
            sample && (m_metric == Metric::PcieWidth || isGpuBusy(gpu, m_context.thresholds).value_or(false));
        return counts ? sample : nullptr;
    }

    std::pair<std::string, std::string> familyOf(const Subject& gpu) const
    {
        const bool typed = m_context.cluster && gpu.match.host;
        return {typed ? m_context.cluster->typeOf(gpu.match.host).name : machineOfSubject(gpu), gpu.device->model};
    }

    const CheckContext& m_context;
    Metric m_metric;
    std::map<std::pair<std::string, std::string>, std::vector<double>> m_values;
};

struct ExportingHost {
    std::vector<const Subject*> exporters;
    std::vector<const Series*> ups; ///< Those of exporters that are still asked.
    bool hasFreshReading = false;
};

bool isExporterDown(const Subject& exporter)
{
    return exporter.latest(Metric::ExporterUp)->value == 0;
}

/// Marks the hosts, among those whose exporters are all down, that something else has heard from since.
void findFreshReadings(const CheckContext& context, std::map<std::string, ExportingHost>& darkHosts)
{
    for (const Subject& subject : context.subjects) {
        // A switch's port, a job or a test may speak of a host without having heard from it.
        const DeviceKind kind = subject.device->kind;
        if (subject.behind || kind == DeviceKind::FabricPort || kind == DeviceKind::Job || kind == DeviceKind::Rank)
            continue;
        const auto host = darkHosts.find(machineOfSubject(subject));
        if (host == darkHosts.end())
            continue;
        for (const Series& series : subject.series) {
            // A link that is named by reference may have been read at its other end.
            const bool fromEitherEnd = !subject.match.cables.empty() &&
                                       context.readings.devices[series.latest().device].kind == DeviceKind::Reference;
            if (series.metric() != Metric::ExporterUp && !fromEitherEnd &&
                !fellSilentSince(host->second.ups, series.latest(), context.thresholds))
                host->second.hasFreshReading = true;
        }
    }
}

} // namespace

Judgements checkGpuEcc(const CheckContext& context)
{
    Judgements judgements;
    for (const Subject& gpu : context.subjects) {
        if (gpu.has(Metric::GpuDoubleBitErrors) || gpu.has(Metric::GpuUncorrectableRows) ||
            gpu.has(Metric::GpuRemapFailed))
            judgements.push_back({&gpu, memoryFinding(context, gpu)});
    }
    return judgements;
}

Judgements checkGpuLost(const CheckContext& context)
{
    Judgements judgements;
    for (const Subject& gpu : context.subjects) {
        const Sample* lost = gpu.latest(Metric::GpuLost);
        const Sample* reset = gpu.latest(Metric::GpuResetRequired);
        if (lost && lost->value != 0)
            judgements.push_back({&gpu, failedGpuFinding(context, gpu, *lost, Symptom::Unreachable)});
        else if (reset && reset->value != 0 &&
                 !(lost && lost->scrape != reset->scrape && lost->moment() > reset->moment()))
            judgements.push_back({&gpu, failedGpuFinding(context, gpu, *reset, Symptom::NeedsReset)});
        else if (lost || reset)
            judgements.push_back({&gpu});
    }
    return judgements;
}

Judgements checkPcieDowngraded(const CheckContext& context)
{
    const PciePeers widths(context, Metric::PcieWidth);
    const PciePeers generations(context, Metric::PcieGeneration);
    Judgements judgements;
    for (const Subject& gpu : context.subjects) {
        const std::optional<double> width = widths.usualFor(gpu);
        const std::optional<double> generation = generations.usualFor(gpu);
        if (!width && !generation)
            continue;
        std::optional<Finding> finding;
        if (const Sample* own = gpu.latest(Metric::PcieWidth); width && own->value < *width) {
            finding = findingFrom(context, gpu, *own, Symptom::PcieNarrow, Condition::Warning);
            finding->expected = width;
        } else if (own = gpu.latest(Metric::PcieGeneration); generation && own->value < *generation) {
            finding = findingFrom(context, gpu, *own, Symptom::PcieSlow, Condition::Warning);
            finding->expected = generation;
        }
        judgements.push_back({&gpu, std::move(finding)});
    }
    return judgements;
}

Judgements checkHostDown(const CheckContext& context)
{
    Judgements judgements;
    std::map<std::string, ExportingHost> darkHosts;
    const auto judgeAlone = [&](const Subject& exporter) {
        judgements.push_back({&exporter});
        if (isExporterDown(exporter))
            judgements.back().finding = findingFrom(context, exporter, *exporter.latest(Metric::ExporterUp),
                                                    Symptom::ExporterDown, Condition::Warning);
    };
    for (const Subject& subject : context.subjects) {
        for (const Event* event : subject.events) {
            if (event->kind == Event::Kind::HostTrouble)
                judgements.push_back(
                    {&subject, findingFrom(context, subject, *event, Symptom::HostTrouble,
                                           event->beforeRestart ? Condition::Info : Condition::Warning)});
        }
        if (!subject.has(Metric::ExporterUp))
            continue;
        // A switch forwards whether or not its exporter answers.
        if (subject.match.part && !subject.match.part.as<HostId>())
            judgeAlone(subject);
        else
            darkHosts[machineOfSubject(subject)].exporters.push_back(&subject);
    }

    for (auto entry = darkHosts.begin(); entry != darkHosts.end();) {
        ExportingHost& host = entry->second;
        const bool anyAsked = std::ranges::any_of(host.exporters, [](const Subject* each) { return !each->behind; });
        std::erase_if(host.exporters,
                      [&](const Subject* each) { return anyAsked && each->behind && !isExporterDown(*each); });
        if (!std::ranges::all_of(host.exporters, [](const Subject* each) { return isExporterDown(*each); })) {
            for (const Subject* exporter : host.exporters)
                judgeAlone(*exporter);
            entry = darkHosts.erase(entry);
            continue;
        }
        for (const Subject* exporter : host.exporters) {
            for (const Series& series : exporter->seriesOf(Metric::ExporterUp))
                host.ups.push_back(&series);
        }
        ++entry;
    }
    if (!darkHosts.empty())
        findFreshReadings(context, darkHosts);

    for (const auto& [key, host] : darkHosts) {
        if (host.hasFreshReading) {
            for (const Subject* exporter : host.exporters)
                judgeAlone(*exporter);
            continue;
        }
        const Subject& first = *host.exporters.front();
        Finding finding =
            findingFrom(context, first, *first.latest(Metric::ExporterUp), Symptom::HostSilent, Condition::Critical);
        if (!first.device->hosts.empty())
            finding.device = first.device->host();
        if (finding.component)
            finding.fault = Fault{{finding.component}, Fail{}, FaultOrigin::Observed};
        judgements.push_back({&first, std::move(finding)});
    }
    return judgements;
}

} // namespace faultmap
