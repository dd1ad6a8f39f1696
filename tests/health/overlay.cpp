#include "tests/health/overlay.h"

#include "model/cluster/fault_spelling.h"
#include "model/cluster/references.h"
#include "model/formats/checks_file.h"

namespace faultmap::test {
namespace {

template <class T>
T mustLoad(Loaded<T> loaded)
{
    if (!loaded.value)
        qFatal("The test's own input is wrong: %s", loaded.diagnostics.back().message.text().c_str());
    return std::move(*loaded.value);
}

} // namespace

Overlay::Overlay(const QByteArray& clusterYaml)
{
    const QString path =
        clusterYaml.isEmpty() ? dataFile("counters/fern.yaml") : m_folder.write("cluster.yaml", clusterYaml);
    cluster = mustLoad(loadCluster(path)).cluster;
}

Overlay& Overlay::add(const QByteArray& text, const QString& name, const ReadingOptions& options)
{
    m_files << m_folder.write(name, text);
    result = assess(cluster, mustLoad(loadReadings(m_files, options)), defaultThresholds());
    return *this;
}

Part Overlay::part(const char* reference) const
{
    return resolveReference(cluster, reference)->front();
}

QStringList Overlay::findings() const
{
    QStringList lines;
    for (const Finding& finding : result.findings) {
        lines << QString::fromStdString(std::string(keyOf(finding.severity)) + ' ' + std::string(keyOf(finding.check)) +
                                        ' ' + referenceTo(cluster, finding.component));
    }
    return lines;
}

QStringList Overlay::faults() const
{
    QStringList lines;
    for (const Fault& fault : result.observedFaults())
        lines << QString::fromStdString(std::string(keyOf(fault.kind())) + ' ' + spellFault(cluster, fault));
    return lines;
}

QStringList Overlay::unmatched() const
{
    QStringList reasons;
    for (const Unmatched& group : result.unmatched)
        reasons << QString::fromStdString(std::string(keyOf(group.reason)));
    return reasons;
}

QByteArray gpuLine(const char* field, const char* host, int gpu, const QByteArray& value, const char* moreLabels)
{
    return QString::asprintf("DCGM_FI_DEV_%s{gpu=\"%d\",Hostname=\"%s\",%s} %s\n", field, gpu, host, moreLabels,
                             value.constData())
        .toUtf8();
}

QByteArray portLine(const char* series, const char* host, const char* device, const QByteArray& value, int port)
{
    return QString::asprintf("node_infiniband_%s{device=\"%s\",port=\"%d\",instance=\"%s\"} %s\n", series, device, port,
                             host, value.constData())
        .toUtf8();
}

QByteArray interfaceLine(const char* series, const char* host, const char* device, const QByteArray& value)
{
    return QString::asprintf("node_%s{device=\"%s\",instance=\"%s\"} %s\n", series, device, host, value.constData())
        .toUtf8();
}

} // namespace faultmap::test
