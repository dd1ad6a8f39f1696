#include "model/cluster/algorithms.h"
#include "model/cluster/references.h"
#include "model/health/xid_table.h"
#include "model/wording/phrases.h"
#include "model/wording/shell_words.h"
#include "model/wording/triage/cause_to_tell.h"
#include "model/wording/words.h"

#include <QRegularExpression>

namespace faultmap {
namespace {

QString hostNameOf(const Cluster& cluster, HostId host)
{
    return QString::fromStdString(cluster.hosts[host].name);
}

QString runOnHost(const Cluster& cluster, HostId host, const QString& command)
{
    return host ? "ssh " + shellOperands({hostNameOf(cluster, host), command}) : QString();
}

class RemedyList {
public:
    explicit RemedyList(const CauseToTell& told)
        : m_told(told), m_cluster(told.cluster), m_cause(told.cause), m_host(told.cluster.hostOf(told.cause.component))
    {
    }

    std::vector<Remedy> take() &&
    {
        const Check check = m_told.first().check;
        if (m_cause.kind == RootCause::Kind::NoSource || check == Check::BusbwLow)
            forUnknownSource();
        else if (m_cause.kind == RootCause::Kind::Outage)
            forOutage();
        else if (m_told.shows(Symptom::HostTrouble) || check == Check::HostDown)
            forHost();
        else if (check == Check::GpuTemperature || check == Check::GpuThrottled)
            forHeat();
        else if (contains(std::array{Check::GpuXid, Check::GpuEcc, Check::GpuLost, Check::PcieDowngraded,
                                     Check::NvlinkErrors},
                          check))
            forGpu();
        else if (check == Check::PfcPause)
            forPause();
        else if (check == Check::Straggler || (check == Check::CollectiveFailed && !m_told.shows(Symptom::PortEvent)))
            forRank();
        else if (check == Check::KvCacheFull)
            say(Words::tr("Add replicas beside %1, or limit the length and number of its requests."));
        else if (check == Check::EcmpImbalance)
            say(Words::tr("Spread the flows that cross %1: use more queue pairs, or adaptive routing."),
                "export NCCL_IB_QPS_PER_CONNECTION=4");
        else
            forLink();
        return std::move(m_remedies);
    }

private:
    /// %1 is the part at fault.
    void say(const QString& pattern, const QString& command = {})
    {
        m_remedies.push_back({Sentence::fill(pattern, {phrases::name(m_cluster, m_cause.component)}), command});
    }
    QString onHost(const QString& command) const { return runOnHost(m_cluster, m_host, command); }

    /// nvidia-smi's choice of the GPU at fault, if it is one.
    QString gpuOption() const
    {
        const auto gpu = m_cause.component.as<GpuId>();
        return gpu ? " -i " + QString::number(m_cluster.gpus[gpu].index) : QString();
    }

    std::vector<Part> hostsAtFault() const
    {
        std::vector<Part> hosts;
        if (const auto domain = m_cause.component.as<NvlinkId>())
            return asParts(m_cluster.nvlinks[domain].hosts);
        if (m_host)
            return {Part(m_host)};
        std::ranges::copy_if(m_cause.members, std::back_inserter(hosts),
                             [](Part part) { return part.kind() == PartKind::Host; });
        return hosts;
    }

    void drain()
    {
        std::vector<Part> hosts = hostsAtFault();
        if (hosts.empty())
            return;
        sortUnique(hosts);
        QStringList names;
        for (const Part host : hosts)
            names << hostNameOf(m_cluster, host.as<HostId>());
        const Sentence named = Sentence::naming(m_cluster, hosts);
        const QString reason = QString::fromStdString(referenceTo(m_cluster, m_cause.component) + ' ' +
                                                      std::string(keyOf(m_told.first().check)));
        m_remedies.push_back(
            {Sentence::fill(Words::tr("With Slurm, drain %1."), {named}),
             "scontrol update NodeName=" + shellWord(QString::fromStdString(foldedReference(m_cluster, hosts))) +
                 " State=DRAIN Reason=" + shellWord(reason)});
        m_remedies.push_back({Sentence::fill(Words::tr("With Kubernetes, cordon %1."), {named}),
                              "kubectl cordon " + shellOperands(names)});
    }

    /// The name by which the RDMA tools and NCCL know a NIC, as far as the files tell.
    QString adapterName(NicId nic) const
    {
        static const QRegularExpression rdmaName("^(mlx\\d|bnxt_re|ionic_|irdma|hfi1_|roce[pP]|rdmap)");
        const NicSlot& slot = m_cluster.slotOf(nic);
        std::vector<std::string> names = slot.aliases;
        names.insert(names.begin(), slot.name);
        for (const Reading& reading : m_told.assessment.readingsOf(nic))
            names.push_back(reading.device.substr(reading.device.rfind('/') + 1));
        for (const std::string& name : names)
            if (const QString text = QString::fromStdString(name); rdmaName.match(text).hasMatch())
                return text.section(u':', 0, 0);
        return QString::fromStdString(slot.name);
    }

    /// Only where the job keeps some other NIC.
    void avoidNics()
    {
        std::vector<Part> nics = m_cause.members;
        nics.push_back(m_cause.component);
        std::map<QString, NicId> adapters;
        std::vector<std::pair<HostTypeId, int>> slotsSeen;
        for (const Part part : nics) {
            const auto nic = part.as<NicId>();
            if (!nic || m_cluster.nics[nic].role != NicRole::Compute)
                continue;
            const std::pair slot(m_cluster.hosts[m_cluster.nics[nic].host].type, m_cluster.nics[nic].slot);
            if (!contains(slotsSeen, slot)) {
                slotsSeen.push_back(slot);
                adapters.try_emplace(adapterName(nic), nic);
            }
        }
        if (adapters.empty() ||
            adapters.size() >= m_cluster.typeOf(m_cluster.nics[adapters.begin()->second].host).railSlots.size())
            return;
        QStringList names;
        for (const auto& [name, nic] : adapters)
            names << name;
        m_remedies.push_back({filled(Words::tr("Until it is mended, start jobs without %1."), {names.join(", ")}),
                              "export NCCL_IB_HCA=^=" + shellWord(names.join(u','))});
    }

    void forOutage()
    {
        switch (m_cause.component.kind()) {
        case PartKind::Switch:
            say(m_told.isDead() ? Words::tr("Check the power and the console of %1; restart or replace it.")
                                : Words::tr("%1 still answers: check its ports' settings and its log."));
            break;
        case PartKind::Rail:
            say(Words::tr("Look for a change to the switches or the NICs of %1."));
            break;
        case PartKind::Host:
            drain();
            say(m_told.isDead() ? Words::tr("Check the power and the console of %1 through its BMC.")
                                : Words::tr("Read the kernel log of %1, then restart it."),
                m_told.isDead() ? QString() : onHost("journalctl -k -b"));
            break;
        default:
            drain();
            say(Words::tr("Check the power, the cooling and the management network of %1."));
        }
        avoidNics();
    }

    void forHost()
    {
        if (!m_told.shows(Symptom::HostTrouble) && m_told.shows(Symptom::ExporterDown))
            return say(Words::tr("Restart the exporter on %1, and collect again."), onHost("systemctl --failed"));
        say(Words::tr("Look at the memory and the stuck tasks of %1."), onHost("free -h; journalctl -k -b"));
        drain();
    }

    void forHeat()
    {
        say(m_told.isHot() ? Words::tr("Check the cooling of %1: fans, airflow or coolant.")
                           : Words::tr("Check the power supply and the power limit of %1."),
            onHost("nvidia-smi" + gpuOption() + " -q -d TEMPERATURE,POWER,PERFORMANCE"));
        if (m_cause.severity == Condition::Critical || !m_cause.faults.empty())
            drain();
    }

    void forGpu()
    {
        const Finding& first = m_told.first();
        const bool isXid = first.symptom == Symptom::Xid || first.symptom == Symptom::LastXid;
        const XidAction action = isXid ? xidInfo(first).action : XidAction::Investigate;
        if (action == XidAction::RestartApplication)
            say(Words::tr("Restart the application on %1."));
        else if (m_cause.severity == Condition::Critical || first.check == Check::PcieDowngraded)
            drain();
        say(Words::tr("Keep a bug report on %1 for the vendor, before any reset."),
            onHost("sudo nvidia-bug-report.sh"));
        if (action == XidAction::RestartHost || first.symptom == Symptom::Unreachable)
            say(Words::tr("Once it is drained, restart the host: a reset cannot reach %1."));
        else if (first.check == Check::PcieDowngraded)
            say(Words::tr("Reseat %1 and its riser."));
        else if (first.check == Check::NvlinkErrors)
            say(Words::tr("Check the NVLinks of %1, and Fabric Manager's log."), onHost("nvidia-smi nvlink -s"));
        else if (first.severity == Condition::Critical)
            say(Words::tr("Once it is drained, reset %1."), onHost("sudo nvidia-smi --gpu-reset" + gpuOption()));
    }

    void forPause()
    {
        say(m_host
                ? Words::tr("Find out why %1 cannot take in its traffic: look at its PCIe link, driver and firmware. "
                            "Shutting its switch port ends the storm at once.")
                : Words::tr("Look at the buffers and the PFC settings of %1, and at what it sends to."));
        drain();
        avoidNics();
        if (!m_cluster.qos.watchdog)
            say(Words::tr("Turn on the switches' PFC watchdog, so that one port cannot stall the rest."));
    }

    void forRank()
    {
        if (!m_host)
            return say(Words::tr("Read the first error in the log of %1, and look for a recent change to its code."));
        if (m_told.first().check == Check::Straggler) {
            say(Words::tr("Compare the clock, the host's load and the input of %1 with those of its peers."),
                onHost("nvidia-smi" + gpuOption() + " -q -d CLOCK,PERFORMANCE"));
        } else {
            say(Words::tr("Before the job is restarted, see what the process on %1 is doing, or why it ended."),
                onHost("for p in $(nvidia-smi" + gpuOption() +
                       " --query-compute-apps=pid --format=csv,noheader); do sudo py-spy dump --pid $p; done"));
        }
        drain();
    }

    void forLink()
    {
        const auto nic = m_cause.component.as<NicId>();
        const QString look = nic ? onHost("sudo mlxlink -d " + shellWord(adapterName(nic)) + " -m -c") : QString();
        if (m_cause.kind == RootCause::Kind::Shared)
            say(Words::tr("Look at what the links of %1 share: its temperature, its firmware and its settings."));
        else if (m_told.first().check == Check::Discards)
            say(Words::tr("Check that both ends of %1 agree on PFC, MTU and buffers."), look);
        else if (m_told.first().symptom == Symptom::FecBeyondPeers)
            return say(Words::tr("Plan to replace the cable and the modules of %1."), look);
        else
            say(Words::tr("Clean and reseat the cable of %1 at both ends; replace it if that does not help."), look);
        avoidNics();
        if (m_host && m_cause.severity == Condition::Critical)
            drain();
    }

    void forUnknownSource()
    {
        switch (m_told.first().check) {
        case Check::CollectiveFailed:
            return say(Words::tr("Work through the steps for a hang, and collect what they lack."));
        case Check::PfcPause:
        case Check::EcnMarks:
        case Check::QueueDepth:
            return say(Words::tr("Collect the PFC counters of every switch and NIC twice, to find who sends pause."),
                       "show pfc counters");
        case Check::TtftHigh:
            return say(Words::tr("Compare the load of %1 with its capacity, and collect its hosts' counters."));
        case Check::StepJitter:
            return say(Words::tr("Collect each rank's compute and wait times, and the counters of the hosts of %1."));
        default:
            say(Words::tr("Run the test again on each half of its hosts, and collect their counters."));
        }
    }

    const CauseToTell& m_told;
    const Cluster& m_cluster;
    const RootCause& m_cause;
    HostId m_host;
    std::vector<Remedy> m_remedies;
};

} // namespace

std::vector<Remedy> causeRemedies(const CauseToTell& told)
{
    return RemedyList(told).take();
}

std::vector<Remedy> hangRemedies(const Cluster& cluster, const HangStep& step)
{
    if (step.state != HangStep::State::NoData)
        return {};
    const Sentence hosts = step.hostsToAsk.empty() ? Sentence(Words::tr("the job's hosts"))
                                                   : Sentence::naming(cluster, asParts(step.hostsToAsk));
    const auto ask = [&](const QString& pattern, const QString& command) {
        return Remedy{Sentence::fill(pattern, {hosts}),
                      step.hostsToAsk.size() == 1 ? runOnHost(cluster, step.hostsToAsk.front(), command) : command};
    };
    switch (step.kind) {
    case HangStep::Kind::HardwareXids:
        return {ask(Words::tr("Collect the kernel log of %1. One without any Xid rules this out."),
                    "journalctl -k -b -o short-iso")};
    case HangStep::Kind::HostAndLoader:
        return {ask(Words::tr("On %1, look for a data loader that was killed or is stuck on storage."),
                    "free -h; ps -eo pid,stat,wchan:20,args")};
    case HangStep::Kind::NcclLog:
        return {{Words::tr("Collect the log of every rank, with NCCL's own lines turned on."),
                 "export NCCL_DEBUG=INFO TORCH_NCCL_DUMP_ON_TIMEOUT=1 TORCH_NCCL_TRACE_BUFFER_SIZE=2000"}};
    case HangStep::Kind::PauseAndDiscards:
        return {ask(Words::tr("Collect the NICs' counters of %1 twice, a minute apart."),
                    "curl -s localhost:9100/metrics")};
    }
    return {};
}

} // namespace faultmap
