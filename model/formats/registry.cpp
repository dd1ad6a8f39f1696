#include "model/formats/registry.h"

#include "model/formats/cluster_file/cluster_file.h"
#include "model/formats/pasted_text.h"
#include "model/formats/ports/formats.h"
#include "model/formats/prometheus/api_reply.h"
#include "model/formats/prometheus/prometheus.h"

namespace faultmap {

std::span<const Format> allFormats()
{
    static const std::vector<Format> formats{
        {.key = "cluster", .description = Message("a cluster file (YAML)"), .recognises = looksLikeClusterFile},
        ibnetdiscoverFormat(),
        {.key = "prometheus",
         .description = Message("Prometheus text (counters from an exporter or an inference server)"),
         .recognises = looksLikePrometheus,
         .addReadings = readPrometheus},
        prometheusApiFormat(),
        iblinkinfoFormat(),
        nvidiaSmiXmlFormat(),
        ncclTopologyFormat(),
        lldpJsonFormat(),
        sonicConfigFormat(),
        slurmJsonFormat(),
        kubernetesFormat(),
        containerlabFormat(),
        slurmTopologyYamlFormat(),
        dotFormat(),
        lldpKeyValueFormat(),
        sonicLldpTableFormat(),
        nvidiaSmiTopoFormat(),
        slurmTopologyFormat(),
        scontrolFormat(),
        squeueFormat(),
        sinfoFormat(),
        ncclTestsWithLogFormat(),
        ncclTestsFormat(),
        ncclLogFormat(),
        kernelLogFormat(),
        plainCsvFormat(),
        rankCsvFormat(),
        ethtoolFormat(),
        perfqueryFormat(),
        ibqueryerrorsFormat(),
        ibstatFormat(),
        mlxlinkFormat(),
        sonicCountersFormat(),
        nvidiaSmiCsvFormat(),
        netboxCablesFormat(),
        netboxDevicesFormat(),
        netboxRacksFormat(),
        cablingSheetFormat(),
    };
    return formats;
}

const Format& clusterFileFormat()
{
    return allFormats().front();
}

const Format* formatOf(std::string_view text)
{
    const std::optional<std::string> repaired = repairedPaste(text);
    if (repaired)
        text = *repaired;
    const auto formats = allFormats();
    const auto found = std::ranges::find_if(formats, [&](const Format& format) { return format.recognises(text); });
    return found == formats.end() ? nullptr : &*found;
}

} // namespace faultmap
