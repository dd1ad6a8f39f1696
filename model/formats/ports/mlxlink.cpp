#include "model/formats/ports/tools.h"

#include "model/formats/ibnetdiscover/dump_lines.h"
#include "model/formats/schedulers/json_documents.h"
#include "model/health/identity.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <map>

namespace faultmap::ports {
namespace {

/// By label. Both forms of the output come to this.
using MlxlinkFields = std::map<QString, LabelledValue>;

/// `1.1,-7.9 [-8..5]`: a value for each lane, and the module's limits.
struct LaneValues {
    std::vector<std::optional<double>> lanes;
    std::optional<std::pair<double, double>> limits;
};

LaneValues laneValuesIn(const QString& text)
{
    static const QRegularExpression range(QStringLiteral(R"(\[\s*(-?\d+(?:\.\d+)?)\s*\.\.\s*(-?\d+(?:\.\d+)?)\s*\])"));
    LaneValues values;
    if (const QRegularExpressionMatch match = range.match(text); match.hasMatch())
        values.limits = {match.captured(1).toDouble(), match.captured(2).toDouble()};
    for (const QString& word : text.section(u'[', 0, 0).split(u',')) {
        bool isNumber = false;
        const double value = word.toDouble(&isNumber);
        values.lanes.push_back(isNumber ? std::optional(value) : std::nullopt);
    }
    return values;
}

std::optional<Speed> mlxlinkSpeed(const QString& speed, const QString& width)
{
    if (speed.startsWith(u"IB-"))
        return parseLinkSpeed((width + speed.mid(3)).toStdString());
    const Parsed<Speed> parsed = parseSpeed(speed.section(u'_', 0, 0).toStdString());
    return parsed ? std::optional(*parsed) : std::nullopt;
}

Device mlxlinkDevice(const Passage& passage, int line, Recorder& recorder)
{
    static const QRegularExpression byLid(QStringLiteral(R"(lid-(0x[[:xdigit:]]+|\d+))"));
    const QString named = passage.option({"-d", "--device"});
    const QString port = passage.option({"-p", "--port"});
    Device device{DeviceKind::FabricPort};
    if (const QRegularExpressionMatch lid = byLid.match(named); lid.hasMatch()) {
        device.lid = lid.captured(1).toInt(nullptr, 0);
    } else {
        device = recorder.nicOf(passage, DeviceKind::RdmaPort, named.section(u'/', -1), "mlxlink", line);
        if (pciKey(device.name))
            device.pci = device.name;
    }
    device.port = port.isEmpty() ? "1" : port.toStdString();
    return device;
}

void addMlxlinkLight(const PortLook& look, Metric metric, const LabelledValue& field, Recorder& recorder)
{
    const LaneValues values = laneValuesIn(field.value);
    for (std::size_t lane = 0; lane < values.lanes.size(); ++lane)
        if (const std::optional<double> dbm = values.lanes[lane])
            recorder.add(look, metric, std::max(*dbm, -40.0), field.line, static_cast<int>(lane));
    if (metric == Metric::OpticalReceivePower && values.limits && values.limits->first < values.limits->second) {
        recorder.add(look, Metric::OpticalReceiveLow, values.limits->first, field.line);
        recorder.add(look, Metric::OpticalReceiveHigh, values.limits->second, field.line);
    }
}

/// The sum over the lanes.
void addMlxlinkNumber(const PortLook& look, Metric metric, const LabelledValue& field, Recorder& recorder)
{
    constexpr double noErrors = 1e-200; // It prints 15E-255 for none.
    double sum = 0;
    for (const std::optional<double> value : laneValuesIn(field.value).lanes) {
        if (!value)
            return recorder.noteUnknownValue(field.line);
        sum += *value;
    }
    recorder.add(look, metric, std::abs(sum) < noErrors ? 0 : sum, field.line);
}

void addMlxlinkFields(const Passage& passage, const MlxlinkFields& fields, int line, Recorder& recorder)
{
    static const std::map<QString, Metric> numbers{{"temperature [c]", Metric::ModuleTemperature},
                                                   {"symbol errors", Metric::SymbolErrors},
                                                   {"effective physical errors", Metric::FecUncorrectable},
                                                   {"raw physical errors per lane", Metric::FecCorrected},
                                                   {"effective physical ber", Metric::EffectiveBitErrorRate},
                                                   {"raw physical ber", Metric::RawBitErrorRate},
                                                   {"link down counter", Metric::LinkDowned},
                                                   {"link error recovery counter", Metric::LinkRecoveries}};
    const auto valueOf = [&](const char* label) {
        const auto field = fields.find(label);
        return field == fields.end() ? QString() : field->second.value;
    };
    const bool isCopper = valueOf("cable type").contains(u"copper", Qt::CaseInsensitive);
    const PortLook look{mlxlinkDevice(passage, line, recorder), passage.time, "mlxlink"};
    for (const auto& [label, field] : fields) {
        if (field.value.isEmpty() || field.value.startsWith(u"N/A"))
            continue;
        if (const auto number = numbers.find(label); number != numbers.end()) {
            addMlxlinkNumber(look, number->second, field, recorder);
        } else if (label == u"state") {
            recorder.add(look, Metric::LinkUp, field.value.compare(u"Active", Qt::CaseInsensitive) == 0 ? 1 : 0,
                         field.line);
        } else if (label == u"speed") {
            if (const std::optional<Speed> speed = mlxlinkSpeed(field.value, valueOf("width")))
                recorder.add(look, Metric::LinkRate, speed->gbps(), field.line);
            else
                recorder.noteUnknownValue(field.line);
        } else if (label == u"rx power current [dbm]" && !isCopper) {
            addMlxlinkLight(look, Metric::OpticalReceivePower, field, recorder);
        } else if (label == u"tx power current [dbm]" && !isCopper) {
            addMlxlinkLight(look, Metric::OpticalTransmitPower, field, recorder);
        }
    }
}

/// With its colour codes, which mlxlink leaves in some versions' JSON, taken out.
QString mlxlinkJsonText(const QJsonValue& value)
{
    static const QRegularExpression colour(QStringLiteral(R"(\x1b\[[\d;]*m)"));
    if (!value.isObject() && !value.isArray())
        return value.toVariant().toString().remove(colour).trimmed();
    QStringList lanes;
    for (const QJsonValue lane : value.isArray() ? value.toArray() : value.toObject().value(u"values").toArray())
        lanes << lane.toVariant().toString().remove(colour);
    return lanes.join(u',');
}

/// `lines` hold one document, perhaps with other text after it.
void readMlxlinkJson(const Passage& passage, std::span<const CapturedLine> lines, Recorder& recorder)
{
    const auto lineOf = [&](const QString& key) {
        const QString quoted = u'"' + key + u'"';
        const auto found =
            std::ranges::find_if(lines, [&](const CapturedLine& line) { return line.text.contains(quoted); });
        return (found == lines.end() ? lines.front() : *found).number;
    };
    std::string text;
    for (const CapturedLine& line : lines)
        text += line.text.toStdString() + '\n';
    Discovery syntax;
    const std::vector<QJsonValue> documents = jsonDocumentsIn(text, syntax);
    for (const Diagnostic& problem : syntax.diagnostics) {
        const std::size_t place = std::clamp<std::size_t>(problem.where.line, 1, lines.size());
        recorder.report(Diagnostic::Level::Error, lines[place - 1].number, problem.message);
    }
    for (const QJsonValue& document : documents) {
        if (document[u"status"][u"code"].toVariant().toInt() != 0)
            recorder.report(
                Diagnostic::Level::Warning, lineOf("status"),
                Message("mlxlink failed: %1", document[u"status"][u"message"].toString().simplified().toStdString()));
        MlxlinkFields fields;
        const QJsonObject sections = document[u"result"][u"output"].toObject();
        for (const QJsonValue section : sections) {
            const QJsonObject object = section.toObject();
            for (const QString& key : object.keys())
                fields[key.toLower()] = {key.toLower(), mlxlinkJsonText(object.value(key)), lineOf(key)};
        }
        if (!fields.empty())
            addMlxlinkFields(passage, fields, lines.front().number, recorder);
    }
}

bool opensMlxlinkText(const QString& line)
{
    return line.compare(u"Operational Info", Qt::CaseInsensitive) == 0;
}

} // namespace

bool marksMlxlink(const QString& line)
{
    return opensMlxlinkText(line) ||
           ((line.startsWith(u'"') || line.startsWith(u'{')) && line.contains(u"\"Operational Info\""));
}

void readMlxlink(const Passage& passage, Recorder& recorder)
{
    for (const std::span<const CapturedLine> output : outputsIn(passage, opensMlxlinkText)) {
        MlxlinkFields fields;
        for (const CapturedLine& line : output) {
            const LabelledValue field = labelledValueOf(line);
            fields.try_emplace(field.label, field);
        }
        addMlxlinkFields(passage, fields, output.front().number, recorder);
    }

    const auto isJsonMark = [](const CapturedLine& line) {
        return marksMlxlink(line.text) && !opensMlxlinkText(line.text);
    };
    if (!passage.command.value(0).endsWith(u"link") && std::ranges::none_of(passage.lines, isJsonMark))
        return;
    // A value's brace that stands on a line of its own follows a colon.
    std::vector<std::size_t> starts;
    for (std::size_t at = 0; at < passage.lines.size(); ++at)
        if (passage.lines[at].text.startsWith(u'{') && (at == 0 || !passage.lines[at - 1].text.endsWith(u':')))
            starts.push_back(at);
    starts.push_back(passage.lines.size());
    for (std::size_t i = 0; i + 1 < starts.size(); ++i)
        readMlxlinkJson(passage, std::span(passage.lines).subspan(starts[i], starts[i + 1] - starts[i]), recorder);
}

} // namespace faultmap::ports
