#include "model/formats/prometheus/labelled.h"

#include "model/cluster/algorithms.h"
#include "model/formats/ibnetdiscover/descriptions.h"
#include "model/health/identity.h"

#include <charconv>
#include <cmath>
#include <limits>

namespace faultmap::prometheus {
namespace {

std::optional<int> labelAsIndex(const std::string& text)
{
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() && number >= 0 ? std::optional(number)
                                                                                   : std::nullopt;
}

/// The most trustworthy first.
std::vector<std::string> hostNamesIn(const Labels& labels)
{
    std::vector<std::string> names;
    for (const std::string_view label :
         {"hostname", "nodename", "node", "node_name", "kubernetes_node", "host", "exported_instance", "instance"}) {
        if (std::string name = labels.first({label}); !name.empty() && !contains(names, name))
            names.push_back(std::move(name));
    }
    if (names.size() > 1)
        std::stable_partition(names.begin(), names.end(),
                              [](const std::string& name) { return !isAnonymousHost(name); });
    return names;
}

std::string engineIn(const Labels& labels)
{
    if (std::string engine = labels.first({"engine", "dp_rank"}); !engine.empty())
        return engine;
    const std::string address = labels.first({"exported_instance", "instance"});
    const std::size_t colon = address.rfind(':');
    return colon != address.npos && labelAsIndex(address.substr(colon + 1)) ? address.substr(colon + 1) : std::string();
}

} // namespace

Labelled labelledBy(const Labels& labels, DeviceKind kind)
{
    Labelled labelled;
    Device& device = labelled.device;
    device.kind = kind;
    if (kind == DeviceKind::SwitchPort || kind == DeviceKind::FabricPort) {
        // Their host labels are the exporter's, which speaks for the whole fabric.
        device.uniqueId = labels.first({"guid"});
        device.port = labels.first({"port"});
        if (kind == DeviceKind::FabricPort && device.port.empty())
            device.port = "1";
        applyNodeDescription(device, labels.first({"switch", "hca"}));
        return labelled;
    }

    device.hosts = hostNamesIn(labels);
    if (kind == DeviceKind::Host) {
        device.name = labels.first({"job"});
    } else if (kind == DeviceKind::Gpu) {
        // `device` is left alone: nvidiaN is the minor number, which is not the index.
        device.index = labelAsIndex(labels.first({"gpu"}));
        device.uniqueId = labels.first({"uuid", "gpu_uuid"});
        device.pci = labels.first({"pci_bus_id"});
        device.model = labels.first({"modelname"});
        labelled.isMigInstance = !labels.first({"gpu_i_id"}).empty();
    } else if (kind == DeviceKind::NvSwitch) {
        const std::string name = labels.first({"nvswitch"});
        device.name = labelAsIndex(name) ? "nvswitch" + name : name;
    } else if (kind == DeviceKind::Server) {
        device.name = labels.first({"model_name"});
        device.port = engineIn(labels);
        if (const auto bound = parseSampleValue(labels.first({"le"})); bound && !std::isnan(bound->value))
            labelled.upTo = bound->value;
    } else {
        device.name = labels.first({"device"});
        device.port = labels.first({"port"});
    }
    if (const auto link = labelAsIndex(labels.first({"nvlink"}));
        link && *link <= std::numeric_limits<std::int8_t>::max())
        labelled.lane = static_cast<std::int8_t>(*link);
    return labelled;
}

void applyNodeDescription(Device& device, std::string_view description)
{
    if (description.empty())
        return;
    if (device.kind == DeviceKind::SwitchPort) {
        // The chips of a director share its name, and their port numbers repeat.
        if (const SwitchDescription parts = parseSwitchDescription(description);
            !parts.name.empty() && parts.board.empty())
            device.hosts = {std::string(parts.name)};
    } else if (const AdapterDescription parts = parseAdapterDescription(description);
               !parts.host.empty() && !parts.adapter.empty()) {
        device.kind = DeviceKind::RdmaPort;
        device.hosts = {std::string(parts.host)};
        device.name = parts.adapter;
    }
}

} // namespace faultmap::prometheus
