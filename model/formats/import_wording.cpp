#include "model/formats/import_wording.h"

namespace faultmap {

std::string_view keyOf(Gap gap)
{
    return std::array{"cabling", "speeds", "gpu_counts", "gpu_nic_map", "racks", "power", "workloads", "qos"}
        [static_cast<std::size_t>(gap)];
}

GapWording wordingOf(Gap gap)
{
    switch (gap) {
    case Gap::Cabling:
        return {Message("Cabling"), Message("The real cables are not known, so network faults cannot be judged well."),
                Message("Add the output of \"ibnetdiscover\", each switch's \"lldpctl -f json\", or a cabling sheet.")};
    case Gap::Speeds:
        return {Message("Speeds"), Message("Some cable speeds are assumed, and so are the slowdowns that they give."),
                Message("State the speed (--speed 400G), or add a file that has it.")};
    case Gap::GpuCounts:
        return {Message("GPU counts"), Message("The number of GPUs in a host is a guess."),
                Message("State it (--gpus-per-host 8), or add a host's \"nvidia-smi topo -m\".")};
    case Gap::GpuNicMap:
        return {Message("GPU-to-NIC map"), Message("GPUs are taken to use the NICs in order."),
                Message("Add \"nvidia-smi topo -m\" from one host of each kind.")};
    case Gap::Racks:
        return {Message("Racks"), Message("No racks are known, so the loss of one cannot be tried."),
                Message("Add NetBox's export of devices, or take the rack from the names (--rack-pattern).")};
    case Gap::Power:
        return {Message("Power"), Message("No power feeds are known, so the loss of one cannot be tried."),
                Message("Add NetBox's export of cables, or list \"feeds\" in the cluster file.")};
    case Gap::Workloads:
        return {Message("Workloads"), Message("No jobs or services are known, so a fault shows no harm to work."),
                Message("Add \"scontrol -d show job\" or \"kubectl get pods -A -o json\".")};
    case Gap::Qos:
        return {Message("QoS"), Message("Only priority 3 is taken to be lossless."),
                Message("On Ethernet, add a SONiC switch's config_db.json, or write \"qos\" in the cluster file.")};
    }
    return {};
}

} // namespace faultmap
