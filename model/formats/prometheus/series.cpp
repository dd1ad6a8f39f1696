#include "model/formats/prometheus/series.h"

#include "model/cluster/names.h"

#include <QtGlobal>

#include <algorithm>
#include <cmath>
#include <limits>
#include <unordered_map>

namespace faultmap::prometheus {
namespace {

using SeriesTable = std::unordered_map<std::string, SeriesMeaning>;

/// Enters the series of one exporter whose names start alike.
struct SeriesFamily {
    SeriesTable& table;
    std::string prefix;
    DeviceKind kind{};

    void operator()(Metric metric, std::initializer_list<std::string> names, SeriesMeaning meaning = {}) const
    {
        meaning.kind = kind;
        meaning.metric = metric;
        for (const std::string& name : names) {
            meaning.number = table.size();
            table.emplace(prefix + name, meaning);
        }
    }
};

double bytesToGbps(double bytesPerSecond)
{
    return bytesPerSecond * 8 / 1e9;
}

double shareToPercent(double share)
{
    return share * 100;
}

double fromMillionths(double millionths)
{
    return millionths / 1e6;
}

void addDcgmSeries(SeriesTable& table)
{
    const SeriesFamily gpu{table, "dcgm_fi_dev_", DeviceKind::Gpu};
    gpu(Metric::GpuTemperature, {"gpu_temp", "gpu_temp_celsius"});
    gpu(Metric::GpuMemoryTemperature, {"memory_temp", "memory_temp_celsius"}, {.oftenBlank = true});
    gpu(Metric::GpuClock, {"sm_clock"});
    gpu(Metric::GpuClock, {"sm_clock_hertz"}, {.convert = fromMillionths});
    gpu(Metric::GpuMemoryClock, {"mem_clock"});
    gpu(Metric::GpuMemoryClock, {"memory_clock_hertz"}, {.convert = fromMillionths});
    gpu(Metric::GpuClockEvents, {"clocks_event_reasons", "clock_throttle_reasons"});
    gpu(Metric::GpuPower, {"power_usage", "board_power_watts"});
    gpu(Metric::GpuUtilization, {"gpu_util"});
    gpu(Metric::GpuUtilization, {"gpu_util_ratio"}, {.role = SeriesRole::PercentOrShare});
    gpu(Metric::GpuMemoryUsed, {"fb_used"}, {.perMigInstance = true});
    gpu(Metric::GpuMemoryUsed, {"fb_used_bytes"},
        {.convert = [](double bytes) { return bytes / 0x1p20; }, .perMigInstance = true});
    gpu(Metric::GpuLastXid, {"xid_errors", "xid_error"});
    gpu(Metric::GpuSingleBitErrors, {"ecc_sbe_vol_total"});
    gpu(Metric::GpuSingleBitErrors, {"ecc_sbe_agg_total"}, {.superseded = true});
    gpu(Metric::GpuDoubleBitErrors, {"ecc_dbe_vol_total"});
    gpu(Metric::GpuDoubleBitErrors, {"ecc_dbe_agg_total"}, {.superseded = true});
    gpu(Metric::GpuUncorrectableRows, {"uncorrectable_remapped_rows", "row_remap_uncorrectable_total"});
    gpu(Metric::GpuRemapFailed, {"row_remap_failure", "row_remap_failed"});
    gpu(Metric::PcieReplays, {"pcie_replay_counter", "pcie_replay_total"});
    gpu(Metric::PcieWidth, {"pcie_link_width"});
    gpu(Metric::PcieMaxWidth, {"pcie_max_link_width"});
    gpu(Metric::PcieGeneration, {"pcie_link_gen"});
    gpu(Metric::PcieMaxGeneration, {"pcie_max_link_gen"});

    const SeriesFamily profiled{table, "dcgm_fi_prof_", DeviceKind::Gpu};
    const SeriesMeaning activeShare{.convert = shareToPercent, .perMigInstance = true};
    profiled(Metric::GpuEngineActive, {"gr_engine_active", "gr_engine_util_ratio"}, activeShare);
    profiled(Metric::GpuTensorActive, {"pipe_tensor_active", "tensor_util_ratio"}, activeShare);
    profiled(Metric::GpuMemoryActive, {"dram_active", "dram_util_ratio"}, activeShare);
}

void addNvlinkSeries(SeriesTable& table)
{
    constexpr std::int8_t linksOfAGpu = 18;
    const SeriesFamily gpu{table, "dcgm_fi_dev_nvlink_", DeviceKind::Gpu};
    const SeriesFamily nvswitch{table, "dcgm_fi_dev_nvswitch_link_", DeviceKind::NvSwitch};
    const auto errors = [&](Metric metric, const std::string& atGpu, const std::string& atSwitch) {
        gpu(metric, {atGpu + "_error_count_total", atGpu + "_error_total"});
        for (std::int8_t link = 0; link < linksOfAGpu; ++link) {
            const std::string number = std::to_string(link);
            gpu(metric,
                {std::string(atGpu).append("_error_count_l").append(number),
                 std::string(atGpu).append("_error_l").append(number).append("_total")},
                {.lane = link, .superseded = true});
        }
        nvswitch(metric, {atSwitch + "_errors"});
    };
    errors(Metric::NvlinkFlitErrors, "crc_flit", "flit");
    errors(Metric::NvlinkDataErrors, "crc_data", "crc");
    errors(Metric::NvlinkReplays, "replay", "replay");
    errors(Metric::NvlinkRecoveries, "recovery", "recovery");
    // 2 is Active and 3 is Error. A link that is off may just be unused.
    const auto isUp = [](double status) {
        return status == 2 ? 1.0 : status == 3 ? 0.0 : std::numeric_limits<double>::quiet_NaN();
    };
    nvswitch(Metric::NvlinkUp, {"status"}, {.convert = isUp, .oftenBlank = true});
}

/// The counters of an InfiniBand port, which two exporters name differently.
void addInfinibandCounters(SeriesTable& table)
{
    const SeriesFamily node{table, "node_infiniband_", DeviceKind::RdmaPort};
    const SeriesFamily switches{table, "infiniband_switch_port_", DeviceKind::SwitchPort};
    const SeriesFamily adapters{table, "infiniband_hca_port_", DeviceKind::FabricPort};
    const auto counter = [&](Metric metric, const std::string& atNode, const std::string& atFabric, double ceiling) {
        node(metric, {atNode + "_total"}, {.ceiling = ceiling});
        switches(metric, {atFabric + "_total"}, {.ceiling = ceiling});
        adapters(metric, {atFabric + "_total"}, {.ceiling = ceiling});
    };
    constexpr double most32 = 0xFFFF'FFFF;
    counter(Metric::LinkIntegrityErrors, "local_link_integrity_errors", "local_link_integrity_errors", 0xF);
    counter(Metric::LinkDowned, "link_downed", "link_downed", 0xFF);
    counter(Metric::LinkRecoveries, "link_error_recovery", "link_error_recovery", 0xFF);
    counter(Metric::SymbolErrors, "symbol_error", "symbol_error", 0xFFFF);
    counter(Metric::ReceiveErrors, "port_errors_received", "receive_errors", 0xFFFF);
    counter(Metric::TransmitDiscards, "port_discards_transmitted", "transmit_discards", 0xFFFF);
    counter(Metric::TransmitWait, "port_transmit_wait", "transmit_wait", most32);
    counter(Metric::PacketsSent, "port_packets_transmitted", "transmit_packets", most32);
    counter(Metric::PacketsReceived, "port_packets_received", "receive_packets", most32);
    // The exporters have turned 4-byte words into bytes already.
    counter(Metric::BytesSent, "port_data_transmitted_bytes", "transmit_data_bytes", most32 * 4);
    counter(Metric::BytesReceived, "port_data_received_bytes", "receive_data_bytes", most32 * 4);
    node(Metric::ReceiveDiscards, {"port_discards_received_total"}, {.ceiling = 0xFFFF});
    node(Metric::EcnMarked, {"np_ecn_marked_roce_packets_received_total"});
    node(Metric::CnpSent, {"np_cnp_packets_sent_total"});
    node(Metric::CnpReceived, {"rp_cnp_packets_handled_total"});
}

void addLinkStates(SeriesTable& table)
{
    // The states are 1 Down, 2 Init, 3 Armed, 4 Active and 5 ActiveDefer; the physical state 5 is LinkUp.
    const SeriesFamily port{table, "node_infiniband_", DeviceKind::RdmaPort};
    port(Metric::LinkUp, {"state_id"}, {.convert = [](double state) { return state == 4 || state == 5 ? 1.0 : 0.0; }});
    port(Metric::LinkCarrier, {"physical_state_id"}, {.convert = [](double state) { return state == 5 ? 1.0 : 0.0; }});
    port(Metric::LinkRate, {"rate_bytes_per_second"}, {.convert = bytesToGbps});

    const SeriesFamily network{table, "node_network_", DeviceKind::Interface};
    network(Metric::InterfaceUp, {"up"}, {.oftenBlank = true});
    network(Metric::LinkCarrier, {"carrier"}, {.oftenBlank = true});
    network(Metric::LinkRate, {"speed_bytes"}, {.convert = bytesToGbps, .oftenBlank = true});

    // infiniband_exporter gives the rate of the data, which up to QDR is a fifth under the rate that a cable is sold
    // at.
    const auto nominalRate = [](double bytesPerSecond) {
        const double gbps = bytesToGbps(bytesPerSecond);
        return gbps == 8 || gbps == 16 || gbps == 32 ? gbps * 1.25 : gbps;
    };
    const SeriesFamily switches{table, "infiniband_switch_", DeviceKind::SwitchPort};
    const SeriesFamily adapters{table, "infiniband_hca_", DeviceKind::FabricPort};
    switches(Metric::LinkRate, {"port_rate_bytes_per_second"}, {.convert = nominalRate});
    adapters(Metric::LinkRate, {"rate_bytes_per_second"}, {.convert = nominalRate});
    switches({}, {"info"}, {.role = SeriesRole::Naming});
    adapters({}, {"info"}, {.role = SeriesRole::Naming});
}

/// node_exporter spells the driver's `rx` and `tx` out.
void addEthtoolSeries(SeriesTable& table)
{
    const SeriesFamily nic{table, "node_ethtool_", DeviceKind::Interface};
    const auto oneWay = [&](const std::string& way, Metric time, Metric frames, Metric discards) {
        for (std::int8_t priority = 0; priority < 8; ++priority) {
            const std::string number = std::to_string(priority);
            const std::string mellanox = std::string(way).append("_prio").append(number);
            nic(time,
                {mellanox + "_pause_duration",
                 std::string("pfc_pri").append(number).append("_").append(way).append("_duration_us")},
                {.convert = fromMillionths, .lane = priority});
            nic(frames, {mellanox + "_pause", std::string(way).append("_pfc_ena_frames_pri").append(number)},
                {.lane = priority});
            if (discards == Metric::ReceiveDiscards) {
                nic(discards, {mellanox + "_discards"}, {.lane = priority});
                nic(Metric::EcnMarked, {mellanox + "_marked"}, {.lane = priority});
            }
        }
        nic(time, {way + "_global_pause_duration"}, {.convert = fromMillionths});
        nic(frames, {way + "_global_pause"});
        nic(discards, {way + "_discards_phy"});
    };
    oneWay("received", Metric::PauseReceived, Metric::PauseFramesReceived, Metric::ReceiveDiscards);
    oneWay("transmitted", Metric::PauseSent, Metric::PauseFramesSent, Metric::TransmitDiscards);
    // The plain byte and packet counters leave RDMA out.
    nic(Metric::BytesReceived, {"received_bytes_phy"});
    nic(Metric::BytesSent, {"transmitted_bytes_phy"});
    nic(Metric::PacketsReceived, {"received_packets_phy"});
    nic(Metric::PacketsSent, {"transmitted_packets_phy"});
    nic(Metric::LinkDowned, {"link_down_events_phy", "link_down_events"});
    nic(Metric::FecCorrected, {"received_corrected_bits_phy", "received_fec_corrected_blocks"});
    nic(Metric::FecUncorrectable, {"received_fec_uncorrectable_blocks"});
    nic(Metric::SymbolErrors, {"received_pcs_symbol_err_phy"});
    nic(Metric::ReceiveErrors, {"received_crc_errors_phy"});
}

void addServingSeries(SeriesTable& table)
{
    const SeriesFamily vllm{table, "vllm_", DeviceKind::Server};
    const SeriesFamily sglang{table, "sglang_", DeviceKind::Server};
    for (const SeriesFamily& server : {vllm, sglang}) {
        server(Metric::PromptTokens, {"prompt_tokens_total"});
        server(Metric::GeneratedTokens, {"generation_tokens_total"});
        server(Metric::FirstTokenTime, {"time_to_first_token_seconds_sum"});
        server(Metric::FirstTokens, {"time_to_first_token_seconds_count"});
        server(Metric::RequestTime, {"e2e_request_latency_seconds_sum"});
        server(Metric::RequestsFinished, {"e2e_request_latency_seconds_count"});
        server(Metric::TtftP99, {"time_to_first_token_seconds_bucket"}, {.role = SeriesRole::Bucket});
        server(Metric::InterTokenP99, {"inter_token_latency_seconds_bucket"}, {.role = SeriesRole::Bucket});
        server(Metric::InterTokenP99, {"time_per_output_token_seconds_bucket"},
               {.role = SeriesRole::Bucket, .superseded = true});
    }
    vllm(Metric::RequestsRunning, {"num_requests_running"});
    vllm(Metric::RequestsWaiting, {"num_requests_waiting"});
    vllm(Metric::KvCacheUsed, {"kv_cache_usage_perc"}, {.convert = shareToPercent});
    vllm(Metric::KvCacheUsed, {"gpu_cache_usage_perc"}, {.convert = shareToPercent, .superseded = true});
    vllm(Metric::PrefixCacheHits, {"prefix_cache_hits_total", "gpu_prefix_cache_hits_total"},
         {.role = SeriesRole::Part});
    vllm(Metric::PrefixCacheHits, {"prefix_cache_queries_total", "gpu_prefix_cache_queries_total"},
         {.role = SeriesRole::Whole});
    sglang(Metric::RequestsRunning, {"num_running_reqs"});
    sglang(Metric::RequestsWaiting, {"num_queue_reqs"});
    sglang(Metric::KvCacheUsed, {"token_usage"}, {.convert = shareToPercent});
    sglang(Metric::PrefixCacheHits, {"cache_hit_rate"}, {.role = SeriesRole::PercentOrShare});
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
    if (!std::isfinite(raw) || ((kind == DeviceKind::Gpu || kind == DeviceKind::NvSwitch) && isDcgmBlank(raw)))
        return std::nullopt;
    if (role == SeriesRole::Bucket || role == SeriesRole::Part || role == SeriesRole::Whole)
        return raw >= 0 ? std::optional(raw) : std::nullopt;
    const double value = convert ? convert(raw) : raw;
    return isPlausible(metric, value) ? std::optional(value) : std::nullopt;
}

const SeriesMeaning* meaningOf(std::string_view name)
{
    static const SeriesTable table = [] {
        SeriesTable series;
        const SeriesFamily host{series, "", DeviceKind::Host};
        host(Metric::ExporterUp, {"up"});
        host({}, {"node_uname_info"}, {.role = SeriesRole::Naming});
        addDcgmSeries(series);
        addNvlinkSeries(series);
        addInfinibandCounters(series);
        addLinkStates(series);
        addEthtoolSeries(series);
        addServingSeries(series);
        Q_ASSERT(series.size() <= mostMeanings);
        return series;
    }();
    std::string key = lowered(name);
    std::ranges::replace(key, ':', '_');
    const auto entry = table.find(key);
    return entry == table.end() ? nullptr : &entry->second;
}

} // namespace faultmap::prometheus
