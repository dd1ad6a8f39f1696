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
