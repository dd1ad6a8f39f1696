#include "model/cluster/algorithms.h"
#include "model/formats/hosts/host_outputs.h"
#include "model/formats/hosts/nvidia_smi_log.h"
#include "model/formats/registry.h"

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

} // namespace

Format nvidiaSmiXmlFormat()
{
    return {.key = "nvidia-smi-xml",
            .description = Message("the output of nvidia-smi -q -x"),
            .recognises = hosts::looksLikeSmiLog,
            .discover = discoverSmiXml};
}

} // namespace faultmap
