#include "model/formats/prometheus/series.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"
#include "model/health/identity.h"

#include <charconv>
#include <cmath>

namespace faultmap::prometheus {
namespace {

using SeriesTable = std::unordered_map<std::string, SeriesMeaning>;

double bytesToGbps(double bytesPerSecond)
{
    return bytesPerSecond * 8 / 1e9;
}

void addDcgmSeries(SeriesTable& table)
{
    const auto add = [&](Metric metric, std::initializer_list<const char*> fields) {
        for (const char* field : fields)
            table[std::string("dcgm_fi_dev_") + field] = {DeviceKind::Gpu, metric};
    };
    add(Metric::GpuTemperature, {"gpu_temp", "gpu_temp_celsius"});
    add(Metric::GpuMemoryTemperature, {"memory_temp", "memory_temp_celsius"});
    add(Metric::GpuClock, {"sm_clock"});
    add(Metric::GpuMemoryClock, {"mem_clock"});
    add(Metric::GpuClockEvents, {"clocks_event_reasons", "clock_throttle_reasons"});
    add(Metric::GpuPower, {"power_usage", "board_power_watts"});
    add(Metric::GpuUtilization, {"gpu_util", "gpu_util_ratio"}); // One field, from 0 to 100 under both names.
    add(Metric::GpuLastXid, {"xid_errors", "xid_error"});
    add(Metric::GpuDoubleBitErrors, {"ecc_dbe_vol_total"});
    add(Metric::GpuUncorrectableRows, {"uncorrectable_remapped_rows", "row_remap_uncorrectable_total"});
    add(Metric::GpuRemapFailed, {"row_remap_failure", "row_remap_failed"});
    add(Metric::PcieReplays, {"pcie_replay_counter", "pcie_replay_total"});
    add(Metric::NvlinkFlitErrors, {"nvlink_crc_flit_error_count_total"});
    add(Metric::NvlinkDataErrors, {"nvlink_crc_data_error_count_total"});
    add(Metric::NvlinkReplays, {"nvlink_replay_error_count_total"});
    add(Metric::NvlinkRecoveries, {"nvlink_recovery_error_count_total"});
    table["dcgm_fi_dev_fb_used"] = {DeviceKind::Gpu, Metric::GpuMemoryUsed, nullptr, true};
    table["dcgm_fi_prof_gr_engine_active"] = {DeviceKind::Gpu, Metric::GpuEngineActive,
                                              [](double share) { return share * 100; }, true};
}

void addNodeExporterSeries(SeriesTable& table)
{
    const auto port = [&](const char* name, Metric metric, double (*convert)(double) = nullptr) {
        table[std::string("node_infiniband_") + name] = {DeviceKind::RdmaPort, metric, convert};
    };
    // The states are 1 Down, 2 Init, 3 Armed, 4 Active and 5 ActiveDefer; the physical state 5 is LinkUp.
    port("state_id", Metric::LinkUp, [](double state) { return state == 4 || state == 5 ? 1.0 : 0.0; });
    port("physical_state_id", Metric::LinkCarrier, [](double state) { return state == 5 ? 1.0 : 0.0; });
    port("rate_bytes_per_second", Metric::LinkRate, bytesToGbps);
    port("link_downed_total", Metric::LinkDowned);
    port("symbol_error_total", Metric::SymbolErrors);
    port("port_errors_received_total", Metric::ReceiveErrors);
    port("port_discards_transmitted_total", Metric::TransmitDiscards);
    port("port_transmit_wait_total", Metric::TransmitWait);
    port("port_data_transmitted_bytes_total", Metric::BytesSent);
    port("port_data_received_bytes_total", Metric::BytesReceived);

    table["node_network_up"] = {DeviceKind::Interface, Metric::InterfaceUp};
    table["node_network_carrier"] = {DeviceKind::Interface, Metric::LinkCarrier};
    table["node_network_speed_bytes"] = {DeviceKind::Interface, Metric::LinkRate, bytesToGbps};

    const auto toSeconds = [](double microseconds) { return microseconds / 1e6; };
    for (const char priority : std::string_view("01234567")) {
        const auto named = [&](std::string pattern) { return pattern.replace(pattern.find('#'), 1, 1, priority); };
        table[named("node_ethtool_transmitted_prio#_pause_duration")] = {DeviceKind::Interface, Metric::PauseSent,
                                                                         toSeconds};
        table[named("node_ethtool_received_prio#_pause_duration")] = {DeviceKind::Interface, Metric::PauseReceived,
                                                                      toSeconds};
    }
}

/// DCGM's stand-ins for "no value", "not found", "not supported" and "no permission", in each of its number types.
bool isDcgmBlank(double value)
{
    const auto isFrom = [&](double first) { return value >= first && value <= first + 3; };
    return isFrom(2147483632.0) || isFrom(140737488355328.0) || isFrom(9223372036854775792.0);
}

} // namespace

std::optional<double> SeriesMeaning::valueOf(double raw) const
{
    if (!std::isfinite(raw) || (kind == DeviceKind::Gpu && isDcgmBlank(raw)))
        return std::nullopt;
    const double value = convert ? convert(raw) : raw;
    return isPlausible(metric, value) ? std::optional(value) : std::nullopt;
}

const SeriesMeaning* meaningOf(std::string_view name)
{
    static const SeriesTable table = [] {
        SeriesTable series{{"up", {DeviceKind::Host, Metric::ExporterUp}}};
        addDcgmSeries(series);
        addNodeExporterSeries(series);
        return series;
    }();
    const auto entry = table.find(lowered(name));
    return entry == table.end() ? nullptr : &entry->second;
}

std::vector<std::string> hostNamesIn(const Labels& labels)
{
    std::vector<std::string> names;
    for (const char* label :
         {"hostname", "nodename", "node", "node_name", "kubernetes_node", "host", "exported_instance", "instance"}) {
        if (std::string name = labels.first({label}); !name.empty() && !contains(names, name))
            names.push_back(std::move(name));
    }
    std::stable_partition(names.begin(), names.end(), [](const std::string& name) { return !isAnonymousHost(name); });
    return names;
}

Device deviceIn(const Labels& labels, DeviceKind kind)
{
    Device device{kind, hostNamesIn(labels)};
    if (kind == DeviceKind::Host) {
        device.name = labels.first({"job"});
    } else if (kind == DeviceKind::Gpu) {
        // `device` is left alone: nvidiaN is the minor number, which is not the index.
        const std::string index = labels.first({"gpu"});
        int number = 0;
        const auto [end, error] = std::from_chars(index.data(), index.data() + index.size(), number);
        if (error == std::errc() && end == index.data() + index.size() && number >= 0)
            device.index = number;
        device.uniqueId = labels.first({"uuid", "gpu_uuid"});
        device.pci = labels.first({"pci_bus_id"});
        device.model = labels.first({"modelname"});
    } else {
        device.name = labels.first({"device"});
        device.port = labels.first({"port"});
    }
    return device;
}

} // namespace faultmap::prometheus
