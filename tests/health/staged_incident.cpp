#include "tests/health/staged_incident.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/references.h"
#include "model/formats/checks_file.h"
#include "model/formats/loading.h"
#include "model/impact/engine.h"

namespace faultmap::test {

StagedIncident::StagedIncident(const QString& name)
{
    auto loaded = loadCluster(dataFile("triage/" + name + ".yaml"));
    if (!loaded.value)
        qFatal("The test's cluster is wrong: %s", loaded.diagnostics.back().message.text().c_str());
    cluster = std::make_shared<const Cluster>(std::move(loaded.value->cluster));
}

std::vector<Part> StagedIncident::parts(const QString& reference) const
{
    return reference.isEmpty() ? std::vector<Part>() : *resolveReference(*cluster, reference.toStdString());
}

QString StagedIncident::nameOf(Part part) const
{
    return QString::fromStdString(referenceTo(*cluster, part));
}

StagedIncident& StagedIncident::mark(PartSet& set, const QString& reference)
{
    for (const Part part : parts(reference))
        set.insert(part);
    return *this;
}

StagedIncident& StagedIncident::kill(const QString& reference)
{
    return mark(m_dead, reference);
}
StagedIncident& StagedIncident::omit(const QString& hosts)
{
    return mark(m_omitted, hosts);
}
StagedIncident& StagedIncident::hide(const QString& gpu)
{
    return mark(m_omitted, gpu);
}
StagedIncident& StagedIncident::heat(const QString& reference)
{
    return mark(m_hot, reference);
}
StagedIncident& StagedIncident::idle(const QString& hosts)
{
    return mark(m_idle, hosts);
}
StagedIncident& StagedIncident::corrupt(const QString& nics)
{
    return mark(m_corrupt, nics);
}
StagedIncident& StagedIncident::slow(const QString& nics)
{
    return mark(m_slow, nics);
}
StagedIncident& StagedIncident::sendPause(const QString& nics)
{
    return mark(m_sending, nics);
}
StagedIncident& StagedIncident::receivePause(const QString& nics)
{
    return mark(m_paused, nics);
}

StagedIncident& StagedIncident::xid(const QString& gpus, int code, int second)
{
    for (const Part part : parts(gpus)) {
        const Gpu& gpu = cluster->gpus[part.as<GpuId>()];
        m_files["kernel.log"] +=
            QString("2027-01-15T08:00:%1+0000 %2 kernel: NVRM: Xid (PCI:0000:%3:00): %4, pid=9, name=python\n")
                .arg(second, 2, 10, QChar('0'))
                .arg(nameOf(gpu.host))
                .arg((gpu.index + 1) * 10)
                .arg(code);
    }
    return *this;
}

StagedIncident& StagedIncident::straggle(const QString& gpu)
{
    const Job& job = cluster->jobs[JobId(0)];
    QString& text = m_files["ranks.csv"] = "job,rank,compute_ms,wait_ms\n";
    for (std::size_t rank = 0; rank < job.gpus.size(); ++rank) {
        const std::size_t compute = nameOf(job.gpus[rank]) == gpu ? 9000 : 6000 + rank;
        text += QString("train,%1,%2,%3\n").arg(rank).arg(compute).arg(10000 - compute);
    }
    return *this;
}

StagedIncident& StagedIncident::hang(const QString& gpus)
{
    const Job& job = cluster->jobs[JobId(0)];
    QString starts;
    QString timeOuts;
    for (std::size_t rank = 0; rank < job.gpus.size(); ++rank) {
        const Gpu& gpu = cluster->gpus[job.gpus[rank]];
        starts += QString("%1:%2:7 [%3] NCCL INFO comm 0x1%2 rank %4 nranks %5 cudaDev %3 nvmlDev %3 busId %6 "
                          "commId 0xabc - Init COMPLETE\n")
                      .arg(nameOf(gpu.host))
                      .arg(100 + rank)
                      .arg(gpu.index)
                      .arg(rank)
                      .arg(job.gpus.size())
                      .arg((gpu.index + 1) * 10000);
        if (!contains(parts(gpus), Part(job.gpus[rank]))) {
            timeOuts +=
                QString("[rank%1]:[E ProcessGroupNCCL.cpp:1] [Rank %1] Watchdog caught collective operation "
                        "timeout: WorkNCCL(SeqNum=7, OpType=ALLREDUCE, NumelIn=8, NumelOut=8, Timeout(ms)=600000) "
                        "ran for 600001 milliseconds before timing out.\n")
                    .arg(rank);
        }
    }
    m_files["job.log"] = starts + timeOuts;
    return *this;
}

StagedIncident& StagedIncident::state(const QString& component, const QString& metricAndValue)
{
    QString& text = m_files.try_emplace("other.csv", "time,component,metric,value\n").first->second;
    for (const Part part : parts(component))
        text += "2027-01-15T08:01:00Z," + nameOf(part) + ',' + metricAndValue + '\n';
    return *this;
}

QString StagedIncident::scrape(int minute) const
{
    QString text;
    const auto add = [&](const QString& series, const QString& labels, double value) {
        text += series + '{' + labels + "} " + QString::number(value, 'f', 0) + ' ' +
                QString::number(1'800'000'000'000 + minute * 60'000LL) + '\n';
    };
    for (const HostId host : cluster->hosts.ids()) {
        if (m_omitted.contains(host))
            continue;
        const QString instance = "instance=\"" + nameOf(host) + ":9100\"";
        const bool dark = m_dead.contains(host) || m_dead.contains(cluster->hosts[host].rack);
        add("up", instance, dark ? 0 : 1);
        if (dark)
            continue;
        for (const GpuId gpu : cluster->hosts[host].gpus) {
            if (m_omitted.contains(gpu))
                continue;
            const QString labels =
                QString("gpu=\"%1\",Hostname=\"%2\"").arg(cluster->gpus[gpu].index).arg(nameOf(host));
            const bool idles = m_idle.contains(host);
            const bool hot = m_hot.contains(gpu) || m_hot.contains(host);
            add("DCGM_FI_DEV_GPU_TEMP", labels, idles ? 30 : hot ? 88 : 60);
            add("DCGM_FI_DEV_SM_CLOCK", labels, idles ? 345 : hot ? 1100 : 1800);
            add("DCGM_FI_DEV_GPU_UTIL", labels, idles ? 0 : 99);
        }
        for (const NicId nic : cluster->hosts[host].nics) {
            const QString device = "device=\"" + QString::fromStdString(cluster->slotOf(nic).name) + "\"," + instance;
            const bool down = m_dead.contains(nic) || m_dead.contains(cluster->switchesAt(nic).front());
            add("node_infiniband_state_id", device, down ? 1 : 4);
            add("node_infiniband_rate_bytes_per_second", device, m_slow.contains(nic) ? 2.5e10 : 5e10);
            add("node_infiniband_symbol_error_total", device, 7 + (m_corrupt.contains(nic) ? 90 * minute : 0));
            add("node_ethtool_transmitted_prio3_pause_duration", device, m_sending.contains(nic) ? 2e7 * minute : 0);
            add("node_ethtool_received_prio3_pause_duration", device, m_paused.contains(nic) ? 3e7 * minute : 0);
        }
    }
    return text;
}

QStringList StagedIncident::causes()
{
    const ScratchFolder folder;
    QStringList paths{folder.write("0.prom", scrape(0).toUtf8()), folder.write("1.prom", scrape(1).toUtf8())};
    for (const auto& [name, text] : m_files)
        paths << folder.write(name, text.toUtf8());
    const Loaded<Readings> readings = loadReadings(paths, {});
    if (!readings.value)
        return {QString::fromStdString(readings.diagnostics.back().message.text())};
    const Assessment assessment = assess(*cluster, *readings.value, defaultThresholds());
    diagnosis = diagnose(*cluster, *readings.value, assessment);
    const Impact impact = (*Engine::create(cluster))->evaluate(diagnosis.observedFaults());
    story = tellTriage(*cluster, *readings.value, assessment, diagnosis, impact);

    QStringList names;
    for (const RootCause& cause : diagnosis.causes)
        names << nameOf(cause.component);
    names.sort();
    return names;
}

} // namespace faultmap::test
