#include "model/formats/ports/tools.h"

#include "model/formats/cabling/iblinkinfo_rows.h"
#include "model/formats/ibnetdiscover/descriptions.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace faultmap::ports {
namespace {

struct IbCounter {
    const char* name;
    Metric metric;
    int bits; ///< Of the classic counter, which sticks at its ceiling.
    bool isError = false;
    double scale = 1;
};

constexpr double bytesInIbWord = 4;
constexpr std::array<IbCounter, 13> ibCounters{{
    {"SymbolErrorCounter", Metric::SymbolErrors, 16, true},
    {"LinkErrorRecoveryCounter", Metric::LinkRecoveries, 8, true},
    {"LinkDownedCounter", Metric::LinkDowned, 8, true},
    {"PortRcvErrors", Metric::ReceiveErrors, 16, true},
    {"PortXmitDiscards", Metric::TransmitDiscards, 16, true},
    {"LocalLinkIntegrityErrors", Metric::LinkIntegrityErrors, 4, true},
    {"ExcessiveBufferOverrunErrors", Metric::ReceiveDiscards, 4, true},
    {"PortLocalPhysicalErrors", Metric::ReceiveErrors, 16},
    {"PortXmitWait", Metric::TransmitWait, 32},
    {"PortXmitData", Metric::BytesSent, 32, false, bytesInIbWord},
    {"PortRcvData", Metric::BytesReceived, 32, false, bytesInIbWord},
    {"PortXmitPkts", Metric::PacketsSent, 32},
    {"PortRcvPkts", Metric::PacketsReceived, 32},
}};

/// `isWide` says that the counter has 64 bits.
void addIbCounter(const PortLook& look, const QString& name, const QString& text, bool isWide, int line,
                  Recorder& recorder)
{
    const auto counter = std::ranges::find_if(ibCounters, [&](const IbCounter& each) {
        return name.compare(QLatin1String(each.name), Qt::CaseInsensitive) == 0;
    });
    if (counter == ibCounters.end()) {
        if (!name.contains(u"Select", Qt::CaseInsensitive))
            recorder.passOver(name);
    } else if (const std::optional<std::uint64_t> count = parseCount(text)) {
        const std::uint64_t ceiling = isWide ? UINT64_MAX : (std::uint64_t(1) << counter->bits) - 1;
        recorder.add(look, counter->metric, static_cast<double>(*count) * counter->scale, line, Sample::noLane,
                     *count == ceiling);
    } else {
        recorder.noteUnknownValue(line);
    }
}

/// 0 and 65535 mean that none is assigned.
std::optional<int> assignedLid(const QString& text)
{
    const int lid = text.toInt(nullptr, 0);
    return lid > 0 && lid < 65535 ? std::optional(lid) : std::nullopt;
}

const QRegularExpression& perfqueryHeader()
{
    static const QRegularExpression header(
        QStringLiteral(R"(^#\s*(Port[\w ]*?)\s+counters\s*:\s*(?:Lid\s+(\d+)|DR path).*?\sport\s+(\d+))"),
        QRegularExpression::CaseInsensitiveOption);
    return header;
}

/// The LID or GUID that perfquery was asked about; empty if it looked at a port of its own host.
QString perfqueryTarget(const Passage& passage)
{
    static const QStringList takeValues{"-C", "--Ca", "-P", "--Port", "-t", "--timeout", "-s", "--sm_port", "-y", "-z"};
    for (qsizetype at = 1; at < passage.command.size(); ++at) {
        if (takeValues.contains(passage.command[at]))
            ++at;
        else if (!passage.command[at].startsWith(u'-'))
            return passage.command[at];
    }
    return {};
}

Device perfqueryDevice(const Passage& passage, bool isOnlyPort, const Recorder& recorder)
{
    const QString target = perfqueryTarget(passage);
    const QString adapter = passage.option({"-C", "--Ca"});
    const std::string name = adapter.isEmpty() ? recorder.nicNameAround(passage) : adapter.toStdString();
    if (target.isEmpty() && !name.empty() && isOnlyPort) {
        Device own = recorder.deviceOn(passage, DeviceKind::RdmaPort);
        own.name = name;
        return own;
    }
    // The host that asked says nothing about the port that answered.
    Device remote{DeviceKind::FabricPort};
    if (target.startsWith(u"0x") && (passage.command.contains("-G") || passage.command.contains("--Guid")))
        remote.uniqueId = target.toStdString();
    return remote;
}

const QRegularExpression& ibqueryerrorsNode()
{
    static const QRegularExpression node(
        QStringLiteral(R"re(^(Errors|Data Counters)\s+for\s+(0x[[:xdigit:]]+\s+)?"(.*)"$)re"),
        QRegularExpression::CaseInsensitiveOption);
    return node;
}

/// Only a switch's heading has a GUID, except in NVIDIA's builds.
Device ibqueryerrorsDevice(const QRegularExpressionMatch& heading)
{
    const std::string description = heading.captured(3).toStdString();
    const AdapterDescription adapter = parseAdapterDescription(description);
    const QString adapterName = QString::fromUtf8(adapter.adapter);
    const bool isAdapter = heading.captured(2).isEmpty() || isNicName(adapterName) || adapterName.startsWith(u"HCA-");
    const std::string_view owner = isAdapter ? adapter.host : parseSwitchDescription(description).name;
    if (owner.empty() || (isAdapter && adapterName.isEmpty()))
        return {DeviceKind::FabricPort};
    return {.kind = isAdapter ? DeviceKind::RdmaPort : DeviceKind::SwitchPort,
            .hosts = {std::string(owner)},
            .name = isAdapter ? adapterName.toStdString() : std::string()};
}

/// Adds a port's `[Name == value]` items. An error counter that is left out is zero, unless `hidden` names it.
void addIbqueryerrorsRow(const PortLook& look, const CapturedLine& row, const std::optional<QString>& hidden,
                         Recorder& recorder)
{
    static const QRegularExpression item(QStringLiteral(R"(\[(\w+)\s*==\s*([^\s\]]+))"));
    for (auto items = item.globalMatch(row.text); items.hasNext();) {
        const QRegularExpressionMatch match = items.next();
        addIbCounter(look, match.captured(1), match.captured(2), false, row.number, recorder);
    }
    if (!hidden || !row.text.endsWith(u']'))
        return;
    for (const IbCounter& counter : ibCounters) {
        const QLatin1String name(counter.name);
        if (counter.isError && !row.text.contains(name, Qt::CaseInsensitive) && !hidden->contains(name))
            recorder.add(look, counter.metric, 0, row.number);
    }
}

void addIbqueryerrorsLink(const PortLook& look, const CapturedLine& row, Recorder& recorder)
{
    const QString state = row.text.section(QStringLiteral("==("), 1).section(QStringLiteral(")==>"), 0, 0);
    if (state.isEmpty())
        return;
    recorder.add(look, Metric::LinkUp, state.contains(u"Active") ? 1 : 0, row.number);
    if (const std::optional<Speed> speed = linkInfoSpeed(state))
        recorder.add(look, Metric::LinkRate, speed->gbps(), row.number);
}

void addIbstatPort(PortLook look, std::span<const LabelledValue> rows, Recorder& recorder)
{
    for (const LabelledValue& row : rows) {
        if (row.label == u"port guid" && row.value.toULongLong(nullptr, 0) != 0)
            look.device.uniqueId = row.value.toStdString();
        else if (row.label == u"base lid")
            look.device.lid = assignedLid(row.value);
        else if (row.label == u"link layer")
            look.device.model = row.value.toStdString();
    }
    for (const LabelledValue& row : rows) {
        const QString value = row.value.toLower();
        if (row.label == u"state") {
            recorder.add(look, Metric::LinkUp, value.startsWith(u"active") ? 1 : 0, row.line);
        } else if (row.label == u"physical state") {
            recorder.add(look, Metric::LinkCarrier, value == u"linkup" ? 1 : 0, row.line);
        } else if (row.label == u"rate") {
            bool isNumber = false;
            const double gbps = value.section(u' ', 0, 0).replace(u',', u'.').toDouble(&isNumber);
            if (isNumber)
                recorder.add(look, Metric::LinkRate, gbps, row.line);
            else
                recorder.noteUnknownValue(row.line);
        }
    }
}

} // namespace

bool opensPerfquery(const QString& line)
{
    return line.startsWith(u'#') && perfqueryHeader().match(line).hasMatch();
}

void readPerfquery(const Passage& passage, Recorder& recorder)
{
    static const QRegularExpression counter(QStringLiteral(R"(^(\w+):\.*\s*(.*)$)"));
    const auto outputs = outputsIn(passage, opensPerfquery);
    const auto lidOf = [](std::span<const CapturedLine> output) {
        return assignedLid(perfqueryHeader().match(output.front().text).captured(2));
    };
    const bool oneLid = std::ranges::all_of(outputs, [&](auto output) { return lidOf(output) == lidOf(outputs[0]); });
    for (const std::span<const CapturedLine> output : outputs) {
        const QRegularExpressionMatch header = perfqueryHeader().match(output.front().text);
        if (header.captured(3) == u"255") {
            recorder.report(Diagnostic::Level::Warning, output.front().number,
                            Message("this is the sum of all ports, and was skipped; \"perfquery -l\" lists each"));
            continue;
        }
        const QString title = header.captured(1).toLower();
        PortLook look{perfqueryDevice(passage, oneLid, recorder), passage.time, title.toStdString()};
        look.device.lid = lidOf(output);
        look.device.port = header.captured(3).toStdString();
        // Its count of receive errors is only a part of the other blocks', and must not pass for a reading of theirs.
        if (title.contains(u"details"))
            look.device.model = header.captured(1).toStdString();
        if (!look.device.lid && look.device.kind == DeviceKind::FabricPort && look.device.uniqueId.empty())
            look.device.uniqueId = perfqueryTarget(passage).toStdString();
        for (const CapturedLine& line : output.subspan(1))
            if (const QRegularExpressionMatch row = counter.match(line.text); row.hasMatch())
                addIbCounter(look, row.captured(1), row.captured(2), title.contains(u"extended"), line.number,
                             recorder);
    }
}

bool marksIbqueryerrors(const QString& line)
{
    static const QRegularExpression summary(QStringLiteral(R"(^##\s*Summary:\s*\d+ nodes checked)"));
    return line.startsWith(u'#') ? summary.match(line).hasMatch()
                                 : line.endsWith(u'"') && ibqueryerrorsNode().match(line).hasMatch();
}

void readIbqueryerrors(const Passage& passage, Recorder& recorder)
{
    static const QRegularExpression portRow(QStringLiteral(R"(^GUID\s+(0x[[:xdigit:]]+)\s+port\s+(\w+)\s*:)"),
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression noThreshold(QStringLiteral(R"(\[\w+ = 0\])"));
    const auto outputs = outputsIn(passage, marksIbqueryerrors);
    QString hidden = passage.option({"-s", "--suppress"});
    for (const std::span<const CapturedLine> output : outputs) {
        if (!output.front().text.startsWith(u'#'))
            continue;
        for (const CapturedLine& line : output)
            hidden += QString(line.text).remove(noThreshold);
        recorder.explainEmptiness(output.front().number,
                                  Message("ibqueryerrors lists only ports with errors; the others stay unknown"));
    }
    for (const std::span<const CapturedLine> output : outputs) {
        const QRegularExpressionMatch heading = ibqueryerrorsNode().match(output.front().text);
        if (!heading.hasMatch())
            continue;
        const bool listsErrors = heading.captured(1).compare(u"Errors", Qt::CaseInsensitive) == 0;
        std::optional<PortLook> look;
        for (const CapturedLine& line : output.subspan(1)) {
            if (const QRegularExpressionMatch row = portRow.match(line.text); row.hasMatch()) {
                look.reset();
                if (row.captured(2).toInt() == 0) // `ALL` is a sum, and a switch's port 0 has no cable.
                    continue;
                look = PortLook{ibqueryerrorsDevice(heading), passage.time, "ibqueryerrors"};
                look->device.uniqueId = row.captured(1).toStdString();
                look->device.port = row.captured(2).toStdString();
                addIbqueryerrorsRow(*look, line, listsErrors ? std::optional(hidden) : std::nullopt, recorder);
            } else if (look && line.text.startsWith(u"Link info:")) {
                addIbqueryerrorsLink(*look, line, recorder);
            }
        }
    }
}

bool opensIbstat(const QString& line)
{
    static const QRegularExpression adapter(QStringLiteral(R"(^CA:?\s+'[\w.-]+'$)"),
                                            QRegularExpression::CaseInsensitiveOption);
    return line.endsWith(u'\'') && adapter.match(line).hasMatch();
}

void readIbstat(const Passage& passage, Recorder& recorder)
{
    const auto opensPort = [](const LabelledValue& row) {
        return row.label.startsWith(u"port ") && row.label.mid(5).toInt() > 0;
    };
    for (const std::span<const CapturedLine> output : outputsIn(passage, opensIbstat)) {
        PortLook look{recorder.deviceOn(passage, DeviceKind::RdmaPort), passage.time, "ibstat"};
        look.device.name = output.front().text.section(u'\'', 1, 1).toStdString();
        std::vector<LabelledValue> rows;
        for (const CapturedLine& line : output)
            rows.push_back(labelledValueOf(line));
        for (auto first = std::ranges::find_if(rows, opensPort); first != rows.end();) {
            const auto next = std::find_if(first + 1, rows.end(), opensPort);
            look.device.port = first->label.mid(5).toStdString();
            addIbstatPort(look, {first, next}, recorder);
            first = next;
        }
    }
}

} // namespace faultmap::ports
