#include "model/wording/drills/drill_steps.h"

#include "model/cluster/fault_spelling.h"
#include "model/cluster/references.h"
#include "model/wording/figures.h"
#include "model/wording/sentence.h"
#include "model/wording/shell_words.h"
#include "model/wording/words.h"

#include <QRegularExpression>

#include <cmath>

namespace faultmap {
namespace {

constexpr int drillSeconds = 300;

QString requiredVariable(const QString& name)
{
    return "\"${" + name + ":?}\"";
}

/// For a word that passes through this shell and then the remote one.
QString remoteWord(const QString& text)
{
    return shellWord(shellWord(text));
}

QString firstMatching(const std::vector<std::string>& names, const char* pattern)
{
    const QRegularExpression expression(pattern);
    for (const std::string& name : names)
        if (QString text = QString::fromStdString(name); expression.match(text).hasMatch())
            return text;
    return {};
}

QString nicNameMatching(const NicSlot& slot, const char* pattern)
{
    std::vector<std::string> names = slot.aliases;
    names.push_back(slot.name);
    return firstMatching(names, pattern);
}

QString interfaceWord(const NicSlot& slot)
{
    const QString name = nicNameMatching(slot, "^(eth|en[opsx]|bond)");
    return name.isEmpty() ? requiredVariable("INTERFACE") : remoteWord(name);
}

class DrillProcedureWriter {
public:
    DrillProcedureWriter(const Cluster& cluster, const Drill& drill)
        : m_cluster(cluster), m_fault(drill.faults.front()), m_target(m_fault.parts.front()),
          m_name(QString::fromStdString(drill.prediction.target)), m_isInfiniBand(isKnownInfiniBand(cluster))
    {
    }

    DrillProcedure host() const
    {
        const QString power = "ipmitool -I lanplus -H " + requiredVariable("BMC") + " -U " +
                              requiredVariable("BMC_USER") + " -E chassis power ";
        return {{{about(Words::tr("Cut the power of %1 from its BMC, without draining it. The password is taken from "
                                  "IPMI_PASSWORD.")),
                  {power + "off"}}},
                {{about(Words::tr("Power %1 on.")), {power + "on"}},
                 {Words::tr("When it has booted and passed its checks, return it to the scheduler. With Slurm:"),
                  {"scontrol update NodeName=" + shellWord(m_name) + " State=RESUME"}}}};
    }

    DrillProcedure gpu() const
    {
        const QString on = ssh(m_cluster.hostOf(m_target));
        const QString index = QString::number(m_cluster.gpus[m_target.as<GpuId>()].index);
        const QString smi = "nvidia-smi -i " + index;
        return {{{about(Words::tr("Make DCGM report Xid 79, \"fallen off the bus\", for %1.")),
                  {on + "dcgmi test --inject --gpuid " + index + " -f 230 -v 79"}},
                 {Words::tr("That stops no work, so bar the GPU to new processes and kill those that use it."),
                  {on + "sudo " + smi + " -c PROHIBITED",
                   on + shellWord(smi + " --query-compute-apps=pid --format=csv,noheader | xargs -r sudo kill -9")}}},
                {{Words::tr("Open the GPU again, and restart DCGM so that it forgets the error."),
                  {on + "sudo " + smi + " -c DEFAULT", on + "sudo systemctl restart nvidia-dcgm"}}}};
    }

    DrillProcedure rail() const
    {
        if (m_target.as<SwitchId>())
            return {{{about(Words::tr("Cut the power of %1 at its PDU, on every power supply."))}},
                    {{about(Words::tr("Power %1 on, and wait until all its links are up."))}}};
        std::map<HostTypeId, std::vector<NicId>> byType;
        for (const NicId nic : m_cluster.rails[m_target.as<RailId>()])
            if (m_cluster.isCabled(nic))
                byType[m_cluster.hosts[m_cluster.nics[nic].host].type].push_back(nic);
        DrillStep down{about(Words::tr("Take the NIC of %1 down on every host, over the management network."))};
        DrillStep up{Words::tr("Bring the NICs up again.")};
        for (const auto& [type, nics] : byType) {
            std::vector<Part> hosts;
            for (const NicId nic : nics)
                hosts.emplace_back(m_cluster.nics[nic].host);
            const QString on = "clush -w " + shellWord(QString::fromStdString(foldedReference(m_cluster, hosts)));
            down.commands << on + " sudo " + nicCommand(m_cluster.slotOf(nics.front()), false);
            up.commands << on + " sudo " + nicCommand(m_cluster.slotOf(nics.front()), true);
        }
        return {{down}, {up}};
    }

    DrillProcedure uplink() const
    {
        DrillProcedure procedure;
        const bool isUnknown = !m_isInfiniBand && !m_cluster.qos.stated;
        if (m_isInfiniBand || isUnknown) {
            procedure.inject.push_back(
                {about(Words::tr("On InfiniBand, disable the ports of %1.")), portCommands(true, "disable")});
            procedure.undo.push_back({Words::tr("On InfiniBand, enable the ports."), portCommands(true, "enable")});
        }
        if (!m_isInfiniBand) {
            procedure.inject.push_back({about(Words::tr("On Ethernet, shut the ports of %1 down. With SONiC:")),
                                        portCommands(false, "shutdown")});
            procedure.undo.push_back({Words::tr("On Ethernet, start the ports."), portCommands(false, "startup")});
        }
        return procedure;
    }

    DrillProcedure pfc() const
    {
        const auto& pause = std::get<Pause>(m_fault.effect);
        const QString on = ssh(m_cluster.hostOf(m_target));
        DrillStep storm{filled(Words::tr("Make %1 pause priority %2 for %3 of the time, with a traffic generator in "
                                         "its place or with pfc_gen.py from sonic-mgmt. Check on the switch that the "
                                         "pause frames arrive, since a NIC may filter them."),
                               {m_name, QString::number(pause.priority), figures::percent(pause.share)})};
        if (pause.share >= 1)
            storm.commands << on + "sudo timeout " + QString::number(drillSeconds) + " python3 pfc_gen.py -i " +
                                  interfaceWord(m_cluster.slotOf(m_target.as<NicId>())) + " -p " +
                                  QString::number(1 << pause.priority) + " -t 65535 -n 1000000000";
        return {{storm},
                {{Words::tr("Stop the pause frames, and check that the switch's PFC counters stand still."),
                  {on + "sudo pkill -f pfc_gen.py"}}}};
    }

    DrillProcedure overload() const
    {
        const double times = std::get<Overload>(m_fault.effect).times;
        const std::optional<double> usual = usualRequestRate();
        const QString text = usual ? Words::tr("Raise the load on %1 to %2 its usual %3 requests a second, with "
                                               "requests like its real ones. URL is its own endpoint.")
                                   : Words::tr("Raise the load on %1 to %2 its usual rate. URL is its own endpoint, "
                                               "and RATE the requests a second to add.");
        const double extra = usual.value_or(0) * (times - 1);
        const QString amount = extra > 0 ? QString::number(extra) + " --num-prompts " +
                                               QString::number(std::llround(std::ceil(extra * drillSeconds)))
                                         : requiredVariable("RATE") + " --num-prompts " + requiredVariable("PROMPTS");
        return {{{filled(text, {m_name, figures::factor(times), figures::number(usual.value_or(0))}),
                  {"vllm bench serve --base-url " + requiredVariable("URL") + " --model " + requiredVariable("MODEL") +
                   " --dataset-name random --request-rate " + amount}}},
                {{Words::tr("Stop the load with Ctrl+C, and wait until no requests are queued.")}}};
    }

    DrillProcedure slowStorage() const
    {
        const double share = degradedHealth(m_cluster, std::get<Degrade>(m_fault.effect), m_target);
        const auto system = m_target.as<StorageId>();
        std::map<Speed, std::vector<Part>> bySpeed;
        for (const EgressId id : system ? m_cluster.storage[system].egresses : std::vector{m_target.as<EgressId>()})
            bySpeed[m_cluster.egresses[id].speed * share].emplace_back(id);
        const QString tc = "ssh " + requiredVariable("SERVER") + " sudo tc ";
        const QString device = " dev " + requiredVariable("INTERFACE");
        DrillProcedure procedure;
        for (const auto& [speed, egresses] : bySpeed) {
            const QString rate = " rate " + QString::number(std::max(1LL, std::llround(speed.gbps() * 1000))) + "mbit";
            procedure.inject.push_back(
                {filled(Words::tr("On each server behind %1, limit reads and writes to %2."),
                        {Sentence::naming(m_cluster, egresses), figures::speed(speed)}),
                 {tc + "qdisc add" + device + " root tbf" + rate + " burst 32mb latency 50ms",
                  tc + "qdisc add" + device + " ingress",
                  tc + "filter add" + device + " parent ffff: matchall action police" + rate + " burst 32mb drop"}});
        }
        procedure.inject.push_back({Words::tr("RDMA passes tc by. For such storage, use its own limiter instead, such "
                                              "as Lustre's TBF policy.")});
        procedure.undo.push_back({Words::tr("Remove the limits on each server."),
                                  {tc + "qdisc del" + device + " root", tc + "qdisc del" + device + " ingress"}});
        return procedure;
    }

private:
    QString about(const QString& pattern) const { return filled(pattern, {m_name}); }

    QString ssh(Part device) const
    {
        return "ssh " + shellOperands({QString::fromStdString(referenceTo(m_cluster, device))}) + u' ';
    }

    QString nicCommand(const NicSlot& slot, bool up) const
    {
        QString device = nicNameMatching(slot, "^mlx5_");
        if (device.isEmpty() && m_isInfiniBand)
            device = QString::fromStdString(slot.pci);
        if (device.isEmpty() && m_cluster.qos.stated && !m_isInfiniBand)
            return "ip link set dev " + interfaceWord(slot) + (up ? " up" : " down");
        return "mlxlink -d " + (device.isEmpty() ? requiredVariable("DEVICE") : remoteWord(device)) + " --port_state " +
               (up ? "UP" : "DN");
    }

    std::vector<std::string> idsOf(Part part) const
    {
        const auto ids = m_cluster.externalIds.find(part);
        return ids == m_cluster.externalIds.end() ? std::vector<std::string>() : ids->second;
    }

    QStringList portCommands(bool onInfiniBand, const QString& verb) const
    {
        QStringList commands;
        for (const Part part : m_fault.parts) {
            // At the upper end, since a leaf whose uplinks are down may be out of the subnet manager's reach.
            const Cable& cable = m_cluster.cables[part.as<CableId>()];
            const auto tierAt = [&](const CableEnd& end) { return m_cluster.switches[end.device.as<SwitchId>()].tier; };
            const CableEnd& end = tierAt(cable.from) > tierAt(cable.to) ? cable.from : cable.to;
            const QString name = QString::fromStdString(referenceTo(m_cluster, end.device));
            const QString anyPort = requiredVariable("PORT" + QString::number(commands.size() + 1));
            if (!onInfiniBand) {
                commands << ssh(end.device) + "sudo config interface " + verb + u' ' +
                                (end.port.empty() ? anyPort : remoteWord(QString::fromStdString(end.port)));
                continue;
            }
            const QString guid = firstMatching(idsOf(end.device), "^0x[0-9a-fA-F]{16}$");
            const QString number = firstMatching({end.port}, "^[0-9]+$");
            // A switch of several chips has a GUID for each, and numbers its ports chip by chip.
            QString address;
            for (const std::string& id : idsOf(end.device))
                for (const std::string& port : idsOf(part))
                    if (port.starts_with(id + ':'))
                        address = firstMatching({port}, "^0x[0-9a-fA-F]{16}:[0-9]+$").replace(u':', u' ');
            if (address.isEmpty())
                address = (guid.isEmpty() ? requiredVariable("SWITCH_GUID") : guid) + u' ' +
                          (number.isEmpty() ? anyPort : number);
            commands << "sudo ibportstate -G " + address + u' ' + verb + " # " + name.simplified();
        }
        return commands;
    }

    /// A replica gets its share of its pool's nominal capacity.
    std::optional<double> usualRequestRate() const
    {
        const auto id = m_target.as<ReplicaId>();
        const Service& service = m_cluster.services[id ? m_cluster.replicas[id].service : m_target.as<ServiceId>()];
        if (!id || !service.rps)
            return service.rps;
        double pool = 0;
        for (const ReplicaId other : service.replicas)
            if (m_cluster.replicas[other].role == m_cluster.replicas[id].role)
                pool += m_cluster.replicas[other].rps.value_or(1);
        return pool > 0 ? std::optional(*service.rps * m_cluster.replicas[id].rps.value_or(1) / pool) : std::nullopt;
    }

    const Cluster& m_cluster;
    const Fault& m_fault;
    Part m_target;
    QString m_name;
    bool m_isInfiniBand;
};

} // namespace

DrillProcedure drillProcedure(const Cluster& cluster, const Drill& drill)
{
    const DrillProcedureWriter writer(cluster, drill);
    switch (drill.kind) {
    case DrillKind::Host:
        return writer.host();
    case DrillKind::Gpu:
        return writer.gpu();
    case DrillKind::Rail:
        return writer.rail();
    case DrillKind::Uplink:
        return writer.uplink();
    case DrillKind::Pfc:
        return writer.pfc();
    case DrillKind::DecodeOverload:
        return writer.overload();
    case DrillKind::SlowStorage:
        break;
    }
    return writer.slowStorage();
}

QString drillScript(const std::vector<DrillStep>& steps)
{
    QStringList lines;
    for (const DrillStep& step : steps)
        lines << "# " + step.text.simplified() << step.commands;
    return lines.join(u'\n') + u'\n';
}

} // namespace faultmap
