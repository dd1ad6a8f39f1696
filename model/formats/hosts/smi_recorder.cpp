#include "model/formats/hosts/smi_recorder.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"
#include "model/health/identity.h"

#include <QLocale>
#include <QRegularExpression>
#include <QTimeZone>

#include <charconv>

namespace faultmap::hosts {
namespace {

using SmiNames = std::vector<std::string_view>;

/// Where a metric is found. Of several names the first with a value counts; those joined by `+` are added up.
struct SmiSource {
    Metric metric{};
    SmiNames query;
    SmiNames xml;
};

const std::vector<SmiSource>& smiSources()
{
    static const std::vector<SmiSource> sources{
        {Metric::GpuTemperature, {"temperature.gpu"}, {"temperature/gpu_temp"}},
        {Metric::GpuMemoryTemperature, {"temperature.memory"}, {"temperature/memory_temp"}},
        {Metric::GpuClock,
         {"clocks.current.sm", "clocks.sm", "clocks.current.graphics", "clocks.gr"},
         {"clocks/sm_clock", "clocks/graphics_clock"}},
        {Metric::GpuMemoryClock, {"clocks.current.memory", "clocks.mem"}, {"clocks/mem_clock"}},
        {Metric::GpuPower,
         {"power.draw", "power.draw.average", "power.draw.instant"},
         {"gpu_power_readings/power_draw", "power_readings/power_draw", "gpu_power_readings/average_power_draw",
          "gpu_power_readings/instant_power_draw"}},
        {Metric::GpuUtilization, {"utilization.gpu"}, {"utilization/gpu_util"}},
        {Metric::GpuMemoryUsed, {"memory.used"}, {"fb_memory_usage/used"}},
        {Metric::GpuDoubleBitErrors,
         {"ecc.errors.uncorrected.volatile.total",
          "ecc.errors.uncorrected.volatile.dram+ecc.errors.uncorrected.volatile.sram",
          "ecc.errors.uncorrected.aggregate.total"},
         {"ecc_errors/volatile/double_bit/total",
          "ecc_errors/volatile/dram_uncorrectable+ecc_errors/volatile/sram_uncorrectable+"
          "ecc_errors/volatile/sram_uncorrectable_parity+ecc_errors/volatile/sram_uncorrectable_secded"}},
        {Metric::GpuSingleBitErrors,
         {"ecc.errors.corrected.volatile.total",
          "ecc.errors.corrected.volatile.dram+ecc.errors.corrected.volatile.sram",
          "ecc.errors.corrected.aggregate.total"},
         {"ecc_errors/volatile/single_bit/total",
          "ecc_errors/volatile/dram_correctable+ecc_errors/volatile/sram_correctable"}},
        {Metric::GpuUncorrectableRows, {"remapped_rows.uncorrectable"}, {"remapped_rows/remapped_row_unc"}},
        {Metric::GpuRemapFailed, {"remapped_rows.failure"}, {"remapped_rows/remapped_row_failure"}},
        {Metric::GpuResetRequired,
         {"gpu_recovery_action", "reset_status.reset_required"},
         {"gpu_recovery_action", "gpu_reset_status/reset_required"}},
        {Metric::PcieWidth, {"pcie.link.width.current"}, {"pci/pci_gpu_link_info/link_widths/current_link_width"}},
        {Metric::PcieMaxWidth, {"pcie.link.width.max"}, {"pci/pci_gpu_link_info/link_widths/max_link_width"}},
        {Metric::PcieGeneration,
         {"pcie.link.gen.current", "pcie.link.gen.gpucurrent"},
         {"pci/pci_gpu_link_info/pcie_gen/current_link_gen"}},
        {Metric::PcieMaxGeneration, {"pcie.link.gen.max"}, {"pci/pci_gpu_link_info/pcie_gen/max_link_gen"}},
        {Metric::PcieReplays, {}, {"pci/replay_counter"}},
    };
    return sources;
}

constexpr std::array<std::string_view, 2> clockReasonsInQueries{"clocks_event_reasons.", "clocks_throttle_reasons."};
constexpr std::array<std::string_view, 2> clockReasonsInXml{"clocks_event_reasons/clocks_event_reason_",
                                                            "clocks_throttle_reasons/clocks_throttle_reason_"};

struct SmiNumber {
    double value = 0;
    int line = 0;
};

/// `279.82 W`, `16x`, `0x48`, `Yes`; none for `N/A` and its like.
std::optional<double> numberInSmiText(std::string_view original)
{
    std::string text = lowered(original);
    if (text == "yes" || text == "active" || text == "true" || text.starts_with("drain") || text == "reset" ||
        text == "reboot" || text == "gpu reset" || text == "node reboot")
        return 1;
    if (text == "no" || text == "not active" || text == "false" || text == "none")
        return 0;
    if (text.empty() || !isDigit(text.front()))
        return std::nullopt;
    std::ranges::replace(text, ',', '.'); // As some locales print it.
    const char* const end = text.data() + text.size();
    std::uint64_t bits = 0;
    if (text.starts_with("0x") && std::from_chars(text.data() + 2, end, bits, 16).ec == std::errc())
        return static_cast<double>(bits);
    double value = 0;
    return std::from_chars(text.data(), end, value).ec == std::errc() ? std::optional(value) : std::nullopt;
}

std::optional<SmiNumber> sumOfSmiFields(const SmiFields& fields, std::string_view names)
{
    std::optional<SmiNumber> sum;
    while (!names.empty()) {
        const std::size_t plus = std::min(names.find('+'), names.size());
        const std::optional<SmiValue> field = fields(names.substr(0, plus));
        names.remove_prefix(std::min(plus + 1, names.size()));
        if (const std::optional<double> value = field ? numberInSmiText(field->text) : std::nullopt)
            sum = SmiNumber{*value + (sum ? sum->value : 0), sum && *value == 0 ? sum->line : field->line};
    }
    return sum;
}

/// The bit mask, or else one made of the single reasons.
std::optional<SmiNumber> clockEventsInSmi(const SmiFields& fields, SmiSpelling spelling)
{
    constexpr std::array<std::pair<const char*, std::uint64_t>, 8> reasons{
        {{"gpu_idle", clock_event::idle},
         {"applications_clocks_setting", 0x2},
         {"sw_power_cap", 0x4},
         {"sync_boost", 0x10},
         {"sw_thermal_slowdown", clock_event::softwareThermal},
         {"hw_slowdown", clock_event::hardwareSlowdown},
         {"hw_thermal_slowdown", clock_event::hardwareThermal},
         {"hw_power_brake_slowdown", clock_event::powerBrake}}};
    for (const std::string_view prefix : spelling == SmiSpelling::Query ? clockReasonsInQueries : clockReasonsInXml) {
        if (const auto mask = sumOfSmiFields(fields, std::string(prefix) + "active"))
            return mask;
        std::optional<SmiNumber> mask;
        for (const auto& [name, bit] : reasons) {
            const auto reason = sumOfSmiFields(fields, std::string(prefix) + name);
            if (reason && (!mask || reason->value != 0))
                mask = SmiNumber{(mask ? mask->value : 0) + (reason->value != 0 ? static_cast<double>(bit) : 0),
                                 reason->line};
        }
        if (mask)
            return mask;
    }
    return std::nullopt;
}

} // namespace

bool isReadSmiField(std::string_view name)
{
    const auto isReason = [&](std::string_view prefix) { return name.starts_with(prefix); };
    const auto hasIt = [&](const SmiSource& source) { return contains(source.query, name); };
    return std::ranges::any_of(clockReasonsInQueries, isReason) || std::ranges::any_of(smiSources(), hasIt) ||
           name.starts_with("ecc.errors.");
}

bool saysGpuIsLost(std::string_view value)
{
    return lowered(value).find("gpu is lost") != std::string::npos;
}

std::optional<Timestamp> parseSmiTime(std::string_view text)
{
    static const QRegularExpression numeric(
        QStringLiteral(R"(^(\d{4})[/-](\d\d?)[/-](\d\d?)[ T](\d\d?):(\d\d):(\d\d(?:\.\d+)?)$)"));
    static const QRegularExpression worded(QStringLiteral(R"(^\w{3} (\w{3}) +(\d\d?) (\d\d):(\d\d):(\d\d) (\d{4})$)"));
    const QString given = QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
    QDate day;
    QRegularExpressionMatch match = numeric.match(given);
    const auto field = [&](int group) { return match.captured(group).toInt(); };
    int hour = 4; // Its group.
    if (match.hasMatch()) {
        day = QDate(field(1), field(2), field(3));
    } else if (match = worded.match(given); match.hasMatch()) {
        day = QLocale::c().toDate(match.captured(1) + u' ' + match.captured(2) + u' ' + match.captured(6),
                                  QStringLiteral("MMM d yyyy"));
        hour = 3;
    }
    const QTime clock(field(hour), field(hour + 1));
    if (!day.isValid() || !clock.isValid())
        return std::nullopt;
    const qint64 minute = QDateTime(day, clock, QTimeZone::utc()).toMSecsSinceEpoch();
    return Timestamp(std::chrono::milliseconds(minute + qRound64(match.captured(hour + 2).toDouble() * 1000)));
}

SmiRecorder::SmiRecorder(const InputText& input, const ReadingOptions& options, Readings& readings)
    : m_input(input), m_options(options), m_readings(readings), m_undated(undatedTime(input, options)),
      m_samplesBefore(readings.samples.size())
{
}

void SmiRecorder::startSweep(const std::string& host, bool amongOthers)
{
    m_sweep = m_readings.scrapes.add({m_input.path});
    m_host = {};
    if (!m_options.host.empty() && (host.empty() || !amongOthers)) {
        m_host.hosts = {m_options.host};
        return;
    }
    if (!host.empty())
        m_host.hosts = {host};
    if (host.empty() || (!amongOthers && isAnonymousHost(host)))
        m_host.hostFile = m_input.path;
}

Sample SmiRecorder::blankSample(Device gpu, std::optional<Timestamp> time)
{
    gpu.kind = DeviceKind::Gpu;
    gpu.hosts = m_host.hosts;
    gpu.hostFile = m_host.hostFile;
    return {
        .time = time.value_or(m_undated), .device = m_readings.idOf(gpu), .scrape = m_sweep, .dated = time.has_value()};
}

void SmiRecorder::add(Sample sample, Metric metric, double value, int line)
{
    sample.metric = metric;
    sample.value = value;
    sample.line = line;
    if (isPlausible(metric, value))
        m_readings.samples.push_back(sample);
}

void SmiRecorder::recordLost(Device gpu, std::optional<Timestamp> time, int line)
{
    add(blankSample(std::move(gpu), time), Metric::GpuLost, 1, line);
}

void SmiRecorder::record(Device gpu, std::optional<Timestamp> time, SmiSpelling spelling, const SmiFields& fields)
{
    const Sample blank = blankSample(std::move(gpu), time);
    for (const SmiSource& source : smiSources()) {
        for (const std::string_view names : spelling == SmiSpelling::Query ? source.query : source.xml) {
            const std::optional<SmiNumber> number = sumOfSmiFields(fields, names);
            if (!number)
                continue;
            add(blank, source.metric, number->value, number->line);
            // A temperature comes from the GPU itself, whereas the driver remembers much else of a lost one.
            if (source.metric == Metric::GpuTemperature)
                add(blank, Metric::GpuLost, 0, number->line);
            break;
        }
    }
    if (const auto events = clockEventsInSmi(fields, spelling))
        add(blank, Metric::GpuClockEvents, events->value, events->line);
}

} // namespace faultmap::hosts
