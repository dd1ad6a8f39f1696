#include "model/formats/registry.h"

#include "model/formats/cluster_file/cluster_file.h"
#include "model/formats/ibnetdiscover/ibnetdiscover.h"
#include "model/formats/prometheus/prometheus.h"

namespace faultmap {

std::span<const Format> allFormats()
{
    static const std::vector<Format> formats{
        {.key = "cluster",
         .description = Message("a cluster file (YAML)"),
         .recognises = looksLikeClusterFile,
         .readCluster = [](const InputText& input, const ImportOptions&) { return readClusterFile(input); }},
        {.key = "ibnetdiscover",
         .description = Message("the output of ibnetdiscover"),
         .recognises = looksLikeIbnetdiscover,
         .readCluster = importIbnetdiscover},
        {.key = "prometheus",
         .description = Message("Prometheus text (counters from dcgm-exporter or node_exporter)"),
         .recognises = looksLikePrometheus,
         .addReadings = readPrometheus},
    };
    return formats;
}

const Format& clusterFileFormat()
{
    return allFormats().front();
}

const Format* formatOf(std::string_view text)
{
    const auto formats = allFormats();
    const auto found = std::ranges::find_if(formats, [&](const Format& format) { return format.recognises(text); });
    return found == formats.end() ? nullptr : &*found;
}

} // namespace faultmap
