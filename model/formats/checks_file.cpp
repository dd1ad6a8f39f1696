#include "model/formats/checks_file.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/units.h"
#include "model/formats/yaml/yaml_value.h"

namespace faultmap {
namespace {

Parsed<double> parseThresholdSeconds(std::string_view text)
{
    const Parsed<Duration> duration = parseDuration(text);
    return duration ? Parsed<double>(duration->seconds()) : duration.error();
}

Parsed<double> parseSignedNumber(std::string_view text)
{
    const bool negative = text.starts_with('-');
    const Parsed<double> size = parseNumber(text.substr(negative || text.starts_with('+') ? 1 : 0));
    return size && negative ? Parsed<double>(-*size) : size;
}

struct ThresholdKey {
    std::string_view section;
    std::string_view key;
    Threshold threshold;
    Parsed<double> (*parse)(std::string_view);
};

constexpr std::array<ThresholdKey, thresholdCount> thresholdKeys{{
    {"gpu_temperature", "warning", Threshold::TemperatureWarning, parseNumber},
    {"gpu_temperature", "critical", Threshold::TemperatureCritical, parseNumber},
    {"gpu_throttled", "busy", Threshold::BusyUtilization, parseShare},
    {"gpu_throttled", "below_peers", Threshold::ClockShortfall, parseShare},
    {"link_slow", "tolerance", Threshold::RateShortfall, parseShare},
    {"link_flap", "critical", Threshold::FlapsCritical, parseNumber},
    {"symbol_errors", "critical", Threshold::SymbolErrorsCritical, parseNumber},
    {"fec_trend", "times_peers", Threshold::FecTimesPeers, parseNumber},
    {"optical_power", "lowest", Threshold::LightLowest, parseSignedNumber},
    {"optical_power", "highest", Threshold::LightHighest, parseSignedNumber},
    {"pfc_pause", "warning", Threshold::PauseWarning, parseShare},
    {"pfc_pause", "critical", Threshold::PauseCritical, parseShare},
    {"ecn_marks", "warning", Threshold::EcnWarning, parseShare},
    {"ecn_marks", "critical", Threshold::EcnCritical, parseShare},
    {"ecmp_imbalance", "hot", Threshold::UplinkHot, parseShare},
    {"ecmp_imbalance", "median", Threshold::UplinkMedian, parseShare},
    {"busbw_low", "below_baseline", Threshold::BusbwShortfall, parseShare},
    {"busbw_low", "of_line_rate", Threshold::BusbwOfLineRate, parseShare},
    {"step_jitter", "variation", Threshold::StepVariation, parseShare},
    {"straggler", "above_median", Threshold::StragglerExcess, parseShare},
    {"kv_cache_full", "used", Threshold::KvCacheFull, parseShare},
    {"stale", "behind_peers", Threshold::StaleBesidePeers, parseThresholdSeconds},
    {"stale", "behind_newest", Threshold::StaleBesideNewest, parseThresholdSeconds},
}};

void readThresholdSection(const YamlValue& section, Thresholds& thresholds)
{
    std::vector<std::string_view> keys;
    for (const ThresholdKey& known : thresholdKeys) {
        if (known.section == section.key())
            keys.push_back(known.key);
    }
    const YamlFields limits(section, keys);
    for (const ThresholdKey& known : thresholdKeys) {
        if (known.section == section.key())
            thresholds[known.threshold] = limits[known.key].parsed(known.parse).value_or(thresholds[known.threshold]);
    }
}

void readThresholdSections(const YamlValue& root, Thresholds& thresholds)
{
    std::vector<std::string_view> names;
    for (const ThresholdKey& known : thresholdKeys) {
        if (!contains(names, known.section))
            names.push_back(known.section);
    }
    const YamlFields sections(root, names);
    for (const std::string_view name : names) {
        if (const YamlValue section = sections[name])
            readThresholdSection(section, thresholds);
    }

    const double warning = thresholds[Threshold::TemperatureWarning];
    const double critical = thresholds[Threshold::TemperatureCritical];
    if (warning > critical) {
        sections["gpu_temperature"].error(
            Message("the warning temperature, %1, is above the critical one, %2; set both", spellNumber(warning),
                    spellNumber(critical)));
    }
}

Loaded<Thresholds> readThresholdsOver(const QString& path, Thresholds thresholds)
{
    const Loaded<InputText> input = readInputText(path);
    if (!input.value)
        return {std::nullopt, input.diagnostics};
    YamlLog log(*input.value);
    if (const YamlNodePtr root = parseYaml(input.value->text, log); root && root->kind != YamlNode::Kind::Empty)
        readThresholdSections(YamlValue(log, root.get(), ""), thresholds);
    return {log.failed() ? std::nullopt : std::optional(thresholds), log.diagnostics()};
}

} // namespace

const Thresholds& defaultThresholds()
{
    static const Thresholds defaults = [] {
        const Loaded<Thresholds> read =
            readThresholdsOver(QStringLiteral(":/checks.yaml"), Thresholds(std::array<double, thresholdCount>{}));
        if (!read.value)
            qFatal("The built-in checks.yaml cannot be read");
        return *read.value;
    }();
    return defaults;
}

Loaded<Thresholds> loadThresholds(const QString& path)
{
    return readThresholdsOver(path, defaultThresholds());
}

} // namespace faultmap
