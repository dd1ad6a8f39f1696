#include "app/commands/fault_options.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/fault_spelling.h"
#include "model/cluster/names.h"

namespace faultmap {
namespace {

QString optionNameOf(FaultKind kind)
{
    return QString::fromStdString(std::string(keyOf(kind)));
}

Option faultOption(FaultKind kind, const QString& valueName, const QString& help)
{
    return {optionNameOf(kind), Option::Takes::ValueEachTime, valueName, help};
}

Parsed<Faults> scenarioFaults(const Cluster& cluster, const std::string& name)
{
    NearestName nearest(name);
    for (const Scenario& scenario : cluster.scenarios) {
        if (scenario.name == name)
            return scenario.faults;
        nearest.consider(scenario.name);
    }
    if (cluster.scenarios.empty())
        return Message("there is no scenario \"%1\": this cluster has no saved scenarios", name);
    return nearest.suggest(Message("there is no scenario \"%1\"", name));
}

/// None for an option that is not about faults.
Parsed<Faults> faultsOf(const Invocation::GivenOption& option, const Cluster& cluster)
{
    const std::string value = option.value.toStdString();
    if (option.name == "scenario")
        return scenarioFaults(cluster, value);
    for (const FaultKind kind : allFaultKinds) {
        if (option.name != optionNameOf(kind))
            continue;
        const Parsed<Fault> fault = parseFault(cluster, kind, value);
        if (!fault)
            return Message("--%1 %2: %3", keyOf(kind), value, fault.error());
        return Faults{*fault};
    }
    return Faults();
}

} // namespace

Options faultOptions()
{
    return {
        faultOption(FaultKind::Fail, "X", CommandLine::tr("X is dead: leaf3-0, gpu[01-04]/nic2, leaf1--spine1.")),
        faultOption(FaultKind::Degrade, "X=V", CommandLine::tr("X works at a share of its speed (50%), or at 200G.")),
        faultOption(FaultKind::Flap, "X=T", CommandLine::tr("X is dead for a time (10s), then back.")),
        faultOption(FaultKind::Loss, "X=S", CommandLine::tr("X drops a share of packets (0.1%).")),
        faultOption(FaultKind::Jitter, "X=SxN",
                    CommandLine::tr("A share of operations through X take N times as long (5%x10).")),
        faultOption(FaultKind::Pause, "X@P[=S]",
                    CommandLine::tr("X sends PFC pause for priority P, always or a share of the time.")),
        faultOption(FaultKind::Overload, "X=N", CommandLine::tr("Service or replica X is offered N times its load.")),
        {"scenario", Option::Takes::ValueEachTime, "NAME",
         CommandLine::tr("The faults saved under NAME in the cluster file. Faults add up.")},
    };
}

Parsed<Faults> faultsFrom(const Invocation& invocation, const Cluster& cluster)
{
    Faults faults;
    for (const Invocation::GivenOption& option : invocation.options) {
        const Parsed<Faults> more = faultsOf(option, cluster);
        if (!more)
            return more.error();
        for (const Fault& fault : *more)
            if (!contains(faults, fault))
                faults.push_back(fault);
    }
    return faults;
}

} // namespace faultmap
