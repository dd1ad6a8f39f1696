#include "model/formats/ports/tools.h"

#include "model/cluster/qos.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace faultmap::ports {
namespace {

struct EthtoolMeaning {
    Metric metric{};
    int lane = Sample::noLane;
    int rank = 0; ///< Of two names for one metric, the one with the lower rank counts.
    double scale = 1;
};

std::map<QString, EthtoolMeaning> ethtoolMeanings()
{
    std::map<QString, EthtoolMeaning> meanings;
    // `#` stands for each priority.
    const auto add = [&](Metric metric, std::initializer_list<const char*> names, double scale = 1) {
        int rank = 0;
        for (const QString name : names) {
            if (!name.contains(u'#'))
                meanings[name] = {metric, Sample::noLane, rank, scale};
            for (int priority = 0; name.contains(u'#') && priority < priorityCount; ++priority)
                meanings[QString(name).replace(u'#', QString::number(priority))] = {metric, priority, rank, scale};
            ++rank;
        }
    };
    constexpr double microsecond = 1e-6;
    // Only the `_phy` counters of mlx5 include RDMA traffic.
    add(Metric::BytesSent, {"tx_bytes_phy", "tx_bytes"});
    add(Metric::BytesReceived, {"rx_bytes_phy", "rx_bytes"});
    add(Metric::PacketsSent, {"tx_packets_phy", "tx_total_frames", "tx_packets", "tx_prio#_packets"});
    add(Metric::PacketsReceived, {"rx_packets_phy", "rx_total_frames", "rx_packets", "rx_prio#_packets"});
    add(Metric::LinkDowned, {"link_down_events_phy", "link_down_events"});
    add(Metric::SymbolErrors, {"rx_symbol_err_phy"});
    add(Metric::ReceiveErrors, {"rx_crc_errors_phy", "rx_fcs_err_frames", "rx_crc_errors", "rx_errors"});
    add(Metric::FecCorrected, {"rx_corrected_bits_phy", "rx_fec_corrected_blocks", "rx_corrected_bits"});
    add(Metric::FecUncorrectable, {"rx_fec_uncorrectable_blocks", "rx_pcs_symbol_err_phy", "rx_pcs_symbol_err"});
    add(Metric::ReceiveDiscards, {"rx_discards_phy", "rx_total_discard_pkts", "rx_missed_errors", "rx_missed",
                                  "port.rx_dropped", "rx_dropped", "rx_prio#_discards", "rx_prio#_buf_discard"});
    add(Metric::TransmitDiscards, {"tx_discards_phy", "tx_total_discard_pkts", "tx_dropped"});
    add(Metric::EcnMarked, {"rx_prio#_marked"});
    add(Metric::PauseFramesSent,
        {"tx_global_pause", "tx_pause_ctrl_phy", "tx_pause_frames", "tx_prio#_pause", "tx_pfc_ena_frames_pri#"});
    add(Metric::PauseFramesReceived,
        {"rx_global_pause", "rx_pause_ctrl_phy", "rx_pause_frames", "rx_prio#_pause", "rx_pfc_ena_frames_pri#"});
    add(Metric::PauseSent, {"tx_global_pause_duration", "tx_prio#_pause_duration", "pfc_pri#_tx_duration_us"},
        microsecond);
    add(Metric::PauseReceived, {"rx_global_pause_duration", "rx_prio#_pause_duration", "pfc_pri#_rx_duration_us"},
        microsecond);
    add(Metric::PauseStormsDetected, {"tx_pause_storm_error_events"});
    return meanings;
}

/// The number before `dBm`. No light at all is printed as `-inf`.
std::optional<double> dbmIn(const QString& text)
{
    static const QRegularExpression power(QStringLiteral(R"(([-+]?(?:inf|\d+(?:[.,]\d+)?))\s*dBm)"),
                                          QRegularExpression::CaseInsensitiveOption);
    constexpr double darkness = -40;
    const QRegularExpressionMatch match = power.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    return std::max(darkness, match.captured(1).replace(u',', u'.').toDouble());
}

void addModuleRow(const PortLook& look, const LabelledValue& row, Recorder& recorder)
{
    static const QRegularExpression light(
        QStringLiteral(R"(^(?:(receiver signal average optical power|rcvr signal avg optical power)|)"
                       R"(laser output power|transmit avg optical power) ?(?:\(channel (\d+)\))?$)"));
    const std::optional<double> dbm = dbmIn(row.value);
    if (const QRegularExpressionMatch match = light.match(row.label); match.hasMatch()) {
        if (!dbm)
            return recorder.noteUnknownValue(row.line);
        recorder.add(look, match.captured(1).isEmpty() ? Metric::OpticalTransmitPower : Metric::OpticalReceivePower,
                     *dbm, row.line, match.captured(2).toInt() - 1);
    } else if (row.label == u"module temperature") {
        recorder.add(look, Metric::ModuleTemperature, row.value.section(u' ', 0, 0).replace(u',', u'.').toDouble(),
                     row.line);
    } else if (dbm && *dbm > -40) { // A limit that the module leaves unset reads as no light.
        if (row.label == u"laser rx power low warning threshold")
            recorder.add(look, Metric::OpticalReceiveLow, *dbm, row.line);
        else if (row.label == u"laser rx power high warning threshold")
            recorder.add(look, Metric::OpticalReceiveHigh, *dbm, row.line);
    }
}

} // namespace

bool opensEthtoolStatistics(const QString& line)
{
    return line.endsWith(u':') && line.simplified().compare(u"NIC statistics:", Qt::CaseInsensitive) == 0;
}

void readEthtoolStatistics(const Passage& passage, Recorder& recorder)
{
    static const std::map<QString, EthtoolMeaning> meanings = ethtoolMeanings();
    static const QRegularExpression numbers(QStringLiteral(R"(\d+)"));
    for (const std::span<const CapturedLine> output : outputsIn(passage, opensEthtoolStatistics)) {
        const std::string source = "ethtool -S";
        const PortLook look{recorder.nicOf(passage, DeviceKind::Interface, passage.option({"-S", "--statistics"}),
                                           source, output.front().number),
                            passage.time, source};
        std::map<std::pair<Metric, int>, std::pair<EthtoolMeaning, LabelledValue>> best;
        for (const CapturedLine& line : output.subspan(1)) {
            LabelledValue row = labelledValueOf(line);
            if (const auto known = meanings.find(row.label); known != meanings.end()) {
                const EthtoolMeaning& meaning = known->second;
                auto& kept = best.try_emplace({meaning.metric, meaning.lane}, meaning, row).first->second;
                if (meaning.rank < kept.first.rank)
                    kept = {meaning, row};
            } else if (parseCount(line.text.section(u':', -1).trimmed())) {
                // Broadcom puts a queue's `[0]:` before the name.
                recorder.passOver(line.text.section(u':', -2, -2).trimmed().replace(numbers, QStringLiteral("N")));
            }
        }
        for (const auto& [key, kept] : best)
            recorder.addCount(look, key.first, kept.second.value, kept.second.line, key.second, kept.first.scale);
    }
}

bool opensEthtoolModule(const QString& line)
{
    static const QRegularExpression identifier(QStringLiteral(R"(^Identifier\s*:\s*0x[[:xdigit:]]{2} \()"),
                                               QRegularExpression::CaseInsensitiveOption);
    return line.startsWith(u"Identifier", Qt::CaseInsensitive) && identifier.match(line).hasMatch();
}

void readEthtoolModule(const Passage& passage, Recorder& recorder)
{
    for (const std::span<const CapturedLine> output : outputsIn(passage, opensEthtoolModule)) {
        std::vector<LabelledValue> rows;
        std::string partNumber;
        bool hasLight = false;
        bool isCopper = false; // Some copper cables report 0 mW.
        for (const CapturedLine& line : output) {
            const LabelledValue& row = rows.emplace_back(labelledValueOf(line));
            if (row.label == u"vendor pn")
                partNumber = row.value.toStdString();
            hasLight = hasLight || dbmIn(row.value).has_value();
            isCopper = isCopper || ((row.label == u"connector" || row.label == u"transmitter technology") &&
                                    row.value.contains(u"copper", Qt::CaseInsensitive));
        }
        const int first = output.front().number;
        if (isCopper || !hasLight) {
            recorder.explainEmptiness(
                first, Message("the module %1 is copper or does not measure light, so it has no readings", partNumber));
            continue;
        }
        const std::string source = "ethtool -m";
        const QString named = passage.option({"-m", "--module-info", "--dump-module-eeprom"});
        PortLook look{recorder.nicOf(passage, DeviceKind::Interface, named, source, first), passage.time, source};
        look.device.model = partNumber;
        for (const LabelledValue& row : rows)
            addModuleRow(look, row, recorder);
    }
}

} // namespace faultmap::ports
