#include "app/window/samples.h"

#include <QCoreApplication>

namespace faultmap {
namespace {

struct SampleWords {
    Q_DECLARE_TR_FUNCTIONS(SampleWords)
};

SampleSet incidentSample(const QString& folder, const QString& title, const QString& shows)
{
    return {title, shows, {":/samples/atlas.yaml", ":/samples/incidents/" + folder}};
}

SampleSet clusterSample(const QString& name, const QString& shows)
{
    return {name, shows, {":/samples/" + name + ".yaml"}};
}

} // namespace

std::vector<SampleSet> sampleIncidents()
{
    return {
        incidentSample("dead-leaf", SampleWords::tr("A dead leaf"),
                       SampleWords::tr("Eight links go down at once, and one switch explains them all.")),
        incidentSample("gpu-off-the-bus", SampleWords::tr("A GPU off the bus"),
                       SampleWords::tr("A job hangs: 127 ranks time out, and a kernel log says why.")),
        incidentSample("pause-storm", SampleWords::tr("A pause storm"),
                       SampleWords::tr("Fifteen NICs are paused, and the one that sends pause is to blame.")),
        incidentSample("straggler", SampleWords::tr("A straggler"),
                       SampleWords::tr("Steps take 30% longer, and the rank that waits least is the slow one.")),
        incidentSample("two-faults", SampleWords::tr("Two faults at once"),
                       SampleWords::tr("A hot GPU and a dead leaf have nothing to do with each other.")),
    };
}

std::vector<SampleSet> sampleClusters()
{
    return {
        clusterSample("atlas", SampleWords::tr("256 GPUs on RoCE rails, with two jobs and two services.")),
        clusterSample("superpod-1024",
                      SampleWords::tr("1,024 GPUs with power feeds, storage, four tenants and spares.")),
        clusterSample("inference-pd", SampleWords::tr("Separate prefill and decode pools, with KV shards.")),
        clusterSample("dragonfly-moe", SampleWords::tr("A Dragonfly of five groups with two mixture-of-experts jobs.")),
        clusterSample("nvl72", SampleWords::tr("Four NVL72 racks, for training and inference.")),
    };
}

} // namespace faultmap
