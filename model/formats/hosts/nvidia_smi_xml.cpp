#include "model/cluster/algorithms.h"
#include "model/formats/hosts/host_outputs.h"
#include "model/formats/hosts/nvidia_smi_log.h"
#include "model/formats/hosts/smi_recorder.h"
#include "model/formats/registry.h"
#include "model/formats/saved/time_zones.h"

#include <QUuid>

#include <array>

namespace faultmap {
namespace {

/// The cluster's UUID and the clique, as Kubernetes labels spell them. Empty outside a multi-node NVLink fabric.
std::string nvlinkDomainOfSmiGpu(const hosts::SmiGpu& gpu)
{
    const std::string cluster(gpu.values.text("fabric/clusterUuid"));
    const std::string clique(gpu.values.text("fabric/cliqueId"));
    bool numbered = false;
    QString::fromStdString(clique).toUInt(&numbered);
    return numbered && !QUuid::fromString(QString::fromStdString(cluster)).isNull() ? cluster + '.' + clique : "";
}

/// Keeps the first value that there is.
bool agreesWithFirstGpu(std::string& first, std::string_view own)
{
    if (first.empty())
        first = own;
    return own.empty() || own == first;
}

HostInside insideOfSmiLog(const hosts::SmiLog& log, Discovery& found)
{
    HostInside inside{.hostNames = log.hostNames, .line = log.line};
    for (const hosts::SmiGpu& gpu : log.gpus) {
        if (gpu.isLost())
            found.report(
                Diagnostic::Level::Warning,
                Message("GPU %1 was lost when this file was made; it is imported like the others", inside.gpus.size()),
                gpu.line);
        const std::string_view uuid = gpu.values.text("uuid");
        inside.gpus.push_back({.pci = gpu.pci, .uuid = std::string(uuid.starts_with("GPU-") ? uuid : "")});

        constexpr std::array noValue{"N/A", "GPU is lost", "Unknown Error", "Insufficient Permissions"};
        const std::string_view model = gpu.values.text("product_name");
        if (!contains(noValue, model) && !agreesWithFirstGpu(inside.gpuModel, model))
            found.report(
                Diagnostic::Level::Warning,
                Message("this GPU's model is %1, but a host has one model, and %2 is used", model, inside.gpuModel),
                gpu.line);
        if (const std::string domain = nvlinkDomainOfSmiGpu(gpu); !agreesWithFirstGpu(inside.nvlinkDomain, domain))
            found.report(Diagnostic::Level::Warning,
                         Message("this GPU is in the NVLink domain %1, but a host is in one, and %2 is used", domain,
                                 inside.nvlinkDomain),
                         gpu.line);
    }
    return inside;
}

Discovery discoverSmiXml(const InputText& input, const FileOptions& options)
{
    // One capture may hold the output of both commands.
    const Format topo = nvidiaSmiTopoFormat();
    Discovery found = topo.recognises(input.text) ? topo.discover(input, options) : Discovery{.path = input.path};
    for (const hosts::SmiLog& log : hosts::readSmiLogs(input, options.host, found.diagnostics)) {
        if (log.gpus.empty())
            found.report(Diagnostic::Level::Error, Message("nvidia-smi lists no GPU here"), log.line);
        else
            found.insides.push_back(insideOfSmiLog(log, found));
    }
    hosts::excuseBrokenOutputs(found);
    return found;
}

void recordSmiLog(const hosts::SmiLog& log, hosts::SmiRecorder& recorder)
{
    const std::optional<Timestamp> time = hosts::parseSmiTime(log.values.text("timestamp"));
    // Of a choice of GPUs, the order does not give the indices.
    const std::string_view attached = log.values.text("attached_gpus");
    const bool listsAll = attached.empty() || attached == std::to_string(log.gpus.size());
    for (std::size_t index = 0; index < log.gpus.size(); ++index) {
        const hosts::SmiGpu& gpu = log.gpus[index];
        Device device{.index = listsAll ? std::optional(static_cast<int>(index)) : std::nullopt, .pci = gpu.pci};
        if (const std::string_view uuid = gpu.values.text("uuid"); uuid.starts_with("GPU-"))
            device.uniqueId = uuid;
        if (gpu.isLost()) {
            recorder.recordLost(std::move(device), time, gpu.line);
            continue;
        }
        device.model = gpu.values.text("product_name");
        const bool needsReset = std::ranges::any_of(
            gpu.values.byPath, [](const auto& entry) { return entry.second.text == "GPU requires reset"; });
        recorder.record(std::move(device), time, hosts::SmiSpelling::XmlPath,
                        [&](std::string_view path) -> std::optional<hosts::SmiValue> {
                            if (needsReset && path == "gpu_recovery_action")
                                return hosts::SmiValue{"Reset", gpu.line};
                            const auto found = gpu.values.byPath.find(path);
                            return found == gpu.values.byPath.end() ? std::nullopt : std::optional(found->second);
                        });
    }
}

bool hasPowerElement(const hosts::SmiGpu& gpu)
{
    return std::ranges::any_of(gpu.values.byPath, [](const auto& entry) {
        return entry.first.ends_with("power_draw") &&
               (entry.first.starts_with("gpu_power_readings/") || entry.first.starts_with("power_readings/"));
    });
}

std::vector<Diagnostic> addSmiXmlReadings(const InputText& input, const ReadingOptions& options, Readings& readings)
{
    std::vector<Diagnostic> diagnostics;
    const std::vector<hosts::SmiLog> logs = hosts::readEverySmiLog(input, diagnostics);
    hosts::SmiRecorder recorder(input, options, readings);
    const bool severalHosts = std::ranges::any_of(logs, [&](const hosts::SmiLog& log) {
        return log.hostNames.size() > 1 || (!log.hostNames.empty() && log.hostNames != logs.front().hostNames);
    });
    for (const hosts::SmiLog& log : logs) {
        if (log.gpus.empty())
            diagnostics.push_back(
                {Diagnostic::Level::Error, {input.path, log.line}, Message("nvidia-smi lists no GPU here")});
        for (const std::string& host : log.hostNames.empty() ? std::vector{std::string()} : log.hostNames) {
            recorder.startSweep(host, severalHosts);
            recordSmiLog(log, recorder);
        }
    }
    if (recorder.isEmpty())
        return diagnostics;
    for (Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.level == Diagnostic::Level::Error)
            diagnostic = {Diagnostic::Level::Warning, diagnostic.where,
                          Message("part of the file is skipped: %1", diagnostic.message)};
    }
    const auto isDated = [](const hosts::SmiLog& log) {
        return hosts::parseSmiTime(log.values.text("timestamp")).has_value();
    };
    if (const auto dated = std::ranges::find_if(logs, isDated); dated != logs.end())
        diagnostics.push_back(zonelessTimesNote({input.path, dated->line}));
    if (std::ranges::none_of(logs,
                             [](const hosts::SmiLog& log) { return std::ranges::any_of(log.gpus, hasPowerElement); }))
        diagnostics.push_back(
            {Diagnostic::Level::Note, {input.path}, Message("no GPU's power draw was found in this file")});
    return diagnostics;
}

} // namespace

Format nvidiaSmiXmlFormat()
{
    return {.key = "nvidia-smi-xml",
            .description = Message("the output of nvidia-smi -q -x"),
            .recognises = hosts::looksLikeSmiLog,
            .discover = discoverSmiXml,
            .addReadings = addSmiXmlReadings};
}

} // namespace faultmap
