#include "model/wording/figures.h"
#include "model/wording/health_story.h"
#include "model/wording/words.h"

#include <QTimeZone>

namespace faultmap {

QString termFor(Condition condition)
{
    switch (condition) {
    case Condition::Unknown:
        return Words::tr("unknown");
    case Condition::Healthy:
        return Words::tr("healthy");
    case Condition::Info:
        return Words::tr("info");
    case Condition::Warning:
        return Words::tr("warning");
    case Condition::Critical:
        return Words::tr("critical");
    }
    return {};
}

QString termFor(Check check)
{
    switch (check) {
    case Check::GpuTemperature:
        return Words::tr("GPU temperature");
    case Check::GpuThrottled:
        return Words::tr("GPU throttled");
    case Check::LinkDown:
        return Words::tr("link down");
    case Check::LinkSlow:
        return Words::tr("link slow");
    case Check::GpuXid:
        return Words::tr("Xid");
    case Check::GpuEcc:
        return Words::tr("GPU memory errors");
    case Check::GpuLost:
        return Words::tr("GPU lost");
    case Check::PcieDowngraded:
        return Words::tr("PCIe downgraded");
    case Check::NvlinkErrors:
        return Words::tr("NVLink errors");
    case Check::HostDown:
        return Words::tr("host down");
    case Check::LinkFlap:
        return Words::tr("link flapping");
    case Check::SymbolErrors:
        return Words::tr("symbol errors");
    case Check::FecTrend:
        return Words::tr("FEC trend");
    case Check::OpticalPower:
        return Words::tr("optical power");
    case Check::Discards:
        return Words::tr("discards");
    case Check::PfcPause:
        return Words::tr("PFC pause");
    case Check::EcnMarks:
        return Words::tr("ECN marks");
    case Check::QueueDepth:
        return Words::tr("queue depth");
    case Check::EcmpImbalance:
        return Words::tr("ECMP imbalance");
    case Check::BusbwLow:
        return Words::tr("low bus bandwidth");
    case Check::StepJitter:
        return Words::tr("step jitter");
    case Check::Straggler:
        return Words::tr("straggler");
    case Check::CollectiveFailed:
        return Words::tr("collective failed");
    case Check::TtftHigh:
        return Words::tr("slow first token");
    case Check::KvCacheFull:
        return Words::tr("KV cache full");
    }
    return {};
}

QString termFor(Metric metric)
{
    switch (metric) {
    case Metric::GpuTemperature:
        return Words::tr("GPU temperature");
    case Metric::GpuMemoryTemperature:
        return Words::tr("GPU memory temperature");
    case Metric::GpuClock:
        return Words::tr("GPU clock");
    case Metric::GpuMemoryClock:
        return Words::tr("GPU memory clock");
    case Metric::GpuClockEvents:
        return Words::tr("GPU clock events");
    case Metric::GpuPower:
        return Words::tr("GPU power");
    case Metric::GpuUtilization:
        return Words::tr("GPU utilisation");
    case Metric::GpuEngineActive:
        return Words::tr("GPU engine activity");
    case Metric::GpuMemoryUsed:
        return Words::tr("GPU memory in use");
    case Metric::GpuLastXid:
        return Words::tr("last Xid");
    case Metric::GpuDoubleBitErrors:
        return Words::tr("double-bit ECC errors");
    case Metric::GpuUncorrectableRows:
        return Words::tr("rows remapped after uncorrectable errors");
    case Metric::GpuRemapFailed:
        return Words::tr("row remapping failed");
    case Metric::PcieReplays:
        return Words::tr("PCIe replays");
    case Metric::NvlinkFlitErrors:
        return Words::tr("NVLink flit CRC errors");
    case Metric::NvlinkDataErrors:
        return Words::tr("NVLink data CRC errors");
    case Metric::NvlinkReplays:
        return Words::tr("NVLink replays");
    case Metric::NvlinkRecoveries:
        return Words::tr("NVLink recoveries");
    case Metric::LinkUp:
        return Words::tr("port active");
    case Metric::InterfaceUp:
        return Words::tr("interface up");
    case Metric::LinkCarrier:
        return Words::tr("carrier");
    case Metric::LinkRate:
        return Words::tr("link rate");
    case Metric::LinkDowned:
        return Words::tr("times the link went down");
    case Metric::SymbolErrors:
        return Words::tr("symbol errors");
    case Metric::ReceiveErrors:
        return Words::tr("receive errors");
    case Metric::TransmitDiscards:
        return Words::tr("discarded packets");
    case Metric::TransmitWait:
        return Words::tr("transmit wait");
    case Metric::PauseSent:
        return Words::tr("PFC pause sent");
    case Metric::PauseReceived:
        return Words::tr("PFC pause received");
    case Metric::BytesSent:
        return Words::tr("bytes sent");
    case Metric::BytesReceived:
        return Words::tr("bytes received");
    case Metric::GpuLost:
        return Words::tr("GPU lost");
    case Metric::GpuResetRequired:
        return Words::tr("GPU needs a reset");
    case Metric::GpuTensorActive:
        return Words::tr("tensor core activity");
    case Metric::GpuMemoryActive:
        return Words::tr("GPU memory activity");
    case Metric::GpuSingleBitErrors:
        return Words::tr("single-bit ECC errors");
    case Metric::PcieWidth:
        return Words::tr("PCIe width");
    case Metric::PcieMaxWidth:
        return Words::tr("greatest PCIe width");
    case Metric::PcieGeneration:
        return Words::tr("PCIe generation");
    case Metric::PcieMaxGeneration:
        return Words::tr("greatest PCIe generation");
    case Metric::NvlinkUp:
        return Words::tr("NVLink up");
    case Metric::PacketsSent:
        return Words::tr("packets sent");
    case Metric::PacketsReceived:
        return Words::tr("packets received");
    case Metric::SendRate:
        return Words::tr("rate of sending");
    case Metric::ReceiveRate:
        return Words::tr("rate of receiving");
    case Metric::ReceiveDiscards:
        return Words::tr("packets discarded on receipt");
    case Metric::PauseFramesSent:
        return Words::tr("pause frames sent");
    case Metric::PauseFramesReceived:
        return Words::tr("pause frames received");
    case Metric::PauseStorm:
        return Words::tr("pause storm");
    case Metric::PauseStormsDetected:
        return Words::tr("pause storms detected");
    case Metric::EcnMarked:
        return Words::tr("packets marked with ECN");
    case Metric::CnpSent:
        return Words::tr("congestion notifications sent");
    case Metric::CnpReceived:
        return Words::tr("congestion notifications received");
    case Metric::QueuePeak:
        return Words::tr("peak queue depth");
    case Metric::LinkRecoveries:
        return Words::tr("link error recoveries");
    case Metric::LinkIntegrityErrors:
        return Words::tr("link integrity errors");
    case Metric::FecCorrected:
        return Words::tr("errors corrected by FEC");
    case Metric::FecUncorrectable:
        return Words::tr("errors that FEC could not correct");
    case Metric::RawBitErrorRate:
        return Words::tr("bit error rate before FEC");
    case Metric::EffectiveBitErrorRate:
        return Words::tr("bit error rate after FEC");
    case Metric::OpticalReceivePower:
        return Words::tr("light received");
    case Metric::OpticalTransmitPower:
        return Words::tr("light sent");
    case Metric::OpticalReceiveLow:
        return Words::tr("the module's lower limit of light");
    case Metric::OpticalReceiveHigh:
        return Words::tr("the module's upper limit of light");
    case Metric::ModuleTemperature:
        return Words::tr("module temperature");
    case Metric::StepTime:
        return Words::tr("step time");
    case Metric::StepFlops:
        return Words::tr("FLOPs a step");
    case Metric::PeakFlops:
        return Words::tr("peak FLOPS of a GPU");
    case Metric::MessageSize:
        return Words::tr("message size");
    case Metric::RankCompute:
        return Words::tr("time computing");
    case Metric::RankWait:
        return Words::tr("time waiting");
    case Metric::BusBandwidth:
        return Words::tr("bus bandwidth");
    case Metric::RequestsRunning:
        return Words::tr("requests running");
    case Metric::RequestsWaiting:
        return Words::tr("requests waiting");
    case Metric::KvCacheUsed:
        return Words::tr("KV cache in use");
    case Metric::PrefixCacheHits:
        return Words::tr("prefix cache hits");
    case Metric::PromptTokens:
        return Words::tr("prompt tokens");
    case Metric::FirstTokenTime:
        return Words::tr("time to first token, in all");
    case Metric::FirstTokens:
        return Words::tr("first tokens");
    case Metric::RequestTime:
        return Words::tr("time of requests, in all");
    case Metric::RequestsFinished:
        return Words::tr("requests finished");
    case Metric::GeneratedTokens:
        return Words::tr("generated tokens");
    case Metric::TtftP99:
        return Words::tr("p99 time to first token");
    case Metric::InterTokenP99:
        return Words::tr("p99 time between tokens");
    case Metric::ExporterUp:
        return Words::tr("exporter up");
    }
    return {};
}

QString valueText(Metric metric, double value)
{
    const QString number = figures::number(value);
    switch (infoOf(metric).unit) {
    case MetricUnit::Celsius:
        return filled(Words::tr("%1 °C"), {number});
    case MetricUnit::Megahertz:
        return filled(Words::tr("%1 MHz"), {number});
    case MetricUnit::Watts:
        return filled(Words::tr("%1 W"), {number});
    case MetricUnit::Mebibytes:
        return filled(Words::tr("%1 MiB"), {number});
    case MetricUnit::Percent:
        return figures::percent(value / 100);
    case MetricUnit::Gbps:
        return figures::speed(Speed::fromGbps(value));
    case MetricUnit::GigabytesPerSecond:
        return filled(Words::tr("%1 GB/s"), {number});
    case MetricUnit::Dbm:
        return filled(Words::tr("%1 dBm"), {QString::number(value, 'f', 1)});
    case MetricUnit::Ratio:
        return QString::number(value, 'g', 2);
    case MetricUnit::Seconds:
        return figures::duration(Duration::fromSeconds(value));
    case MetricUnit::Flag:
        return value != 0 ? Words::tr("yes") : Words::tr("no");
    case MetricUnit::Code:
        return metric == Metric::GpuClockEvents ? "0x" + QString::number(qRound64(value), 16)
                                                : QString::number(qRound64(value));
    case MetricUnit::Bytes:
    case MetricUnit::Count:
        break;
    }
    return number;
}

QString placeText(const SourceLocation& where)
{
    const QString file = QString::fromStdString(where.file);
    return where.line > 0 ? file + u':' + QString::number(where.line) : file;
}

QString timeText(Timestamp time)
{
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count(), QTimeZone::utc())
        .toString(u"yyyy-MM-dd HH:mm:ss 'UTC'");
}

} // namespace faultmap
