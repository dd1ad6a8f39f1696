#include "model/formats/cabling/lldp.h"
#include "model/formats/limits.h"
#include "model/formats/registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace faultmap {
namespace {

// `-f json` writes one of a thing bare and several as an array; `-f json0` always writes arrays, and wraps each text.

QJsonArray lldpList(const QJsonValue& value)
{
    return value.isArray() ? value.toArray() : value.isObject() ? QJsonArray{value} : QJsonArray();
}

QJsonObject lldpObject(const QJsonValue& value)
{
    return (value.isArray() ? value[0] : value).toObject();
}

std::string lldpText(const QJsonValue& value)
{
    return (value.isString() ? value : lldpObject(value).value(u"value")).toString().trimmed().toStdString();
}

LldpChassis lldpChassisOf(const QJsonValue& value)
{
    QJsonObject fields = lldpObject(value);
    LldpChassis chassis{.name = lldpText(fields.value(u"name"))};
    if (fields.size() == 1 && !lldpObject(fields.value(u"id")).contains(u"value")) {
        chassis.name = fields.constBegin().key().trimmed().toStdString();
        fields = lldpObject(fields.constBegin().value());
    }
    chassis.id = lldpText(fields.value(u"id"));
    chassis.description = lldpText(fields.value(u"descr"));
    for (const QJsonValue capability : lldpList(fields.value(u"capability")))
        if (capability[u"type"] == "Bridge" || capability[u"type"] == "Router")
            chassis.forwards = chassis.forwards || capability[u"enabled"].toBool();
    return chassis;
}

LldpNeighbour lldpNeighbourOf(const QString& interface, const QJsonObject& fields)
{
    const QJsonObject port = lldpObject(fields.value(u"port"));
    return {.localPort = interface.toStdString(),
            .chassis = lldpChassisOf(fields.value(u"chassis")),
            .portId = lldpText(port.value(u"id")),
            .portDescription = lldpText(port.value(u"descr")),
            .medium = lldpText(lldpObject(port.value(u"auto-negotiation")).value(u"current"))};
}

void addLldpDocument(const QJsonObject& document, LldpView& view)
{
    // SONiC puts the output of `lldpcli show chassis` beside the neighbours.
    for (const QJsonObject& holder : {document, document.value(u"lldp_loc_chassis").toObject()})
        if (holder.contains(u"local-chassis"))
            view.own = lldpChassisOf(lldpObject(holder.value(u"local-chassis")).value(u"chassis"));
    for (const QJsonValue item : lldpList(lldpObject(document.value(u"lldp")).value(u"interface"))) {
        const QJsonObject entry = item.toObject();
        if (entry.value(u"name").isString())
            view.neighbours.push_back(lldpNeighbourOf(entry.value(u"name").toString(), entry));
        else
            for (const QString& interface : entry.keys())
                for (const QJsonValue fields : lldpList(entry.value(interface)))
                    view.neighbours.push_back(lldpNeighbourOf(interface, fields.toObject()));
    }
    std::erase_if(view.neighbours, [](const LldpNeighbour& one) {
        return one.localPort.empty() || (one.portId.empty() && one.chassis.id.empty() && one.chassis.name.empty());
    });
}

/// Qt's JSON values do not know their lines.
void findLldpLines(const LldpCapture& capture, LldpView& view)
{
    static const QRegularExpression opening(QStringLiteral(R"re("name":\s*"([^"]+)"|"([^"]+)":\s*\{)re"));
    QHash<QString, int> lines;
    int number = 0;
    for (const QString& line : QString::fromStdString(capture.text).split(u'\n')) {
        const QRegularExpressionMatch match = opening.match(line);
        lines.insert(match.captured(1) + match.captured(2), capture.lineInFile(++number));
    }
    for (LldpNeighbour& neighbour : view.neighbours)
        neighbour.line = lines.value(QString::fromStdString(neighbour.localPort));
}

std::optional<LldpView> parseLldpJson(const LldpCapture& capture, Discovery& found)
{
    const QByteArray text = QByteArray::fromStdString(capture.text);
    if (!text.contains("\"lldp\""))
        return std::nullopt;
    const auto fail = [&](qsizetype offset, Message message) {
        found.report(Diagnostic::Level::Error, std::move(message),
                     capture.lineInFile(text.left(offset).count('\n') + 1));
        return std::nullopt;
    };
    LldpView view;
    bool listed = false;
    for (qsizetype start = text.indexOf('{'); start >= 0;) {
        QJsonParseError error;
        QJsonDocument document = QJsonDocument::fromJson(text.mid(start), &error);
        const qsizetype end = error.error == QJsonParseError::GarbageAtEnd ? start + error.offset : text.size();
        if (end < text.size())
            document = QJsonDocument::fromJson(text.mid(start, end - start), &error);
        if (error.error == QJsonParseError::DeepNesting)
            return fail(start + error.offset, jsonNestedTooDeeply());
        if (error.error != QJsonParseError::NoError)
            return fail(start + error.offset, Message("this is not valid JSON (%1); the file may have been cut short",
                                                      error.errorString().toStdString()));
        if (document.object().contains(u"lldp") && std::exchange(listed, true))
            return fail(start, secondLldpList());
        addLldpDocument(document.object(), view);
        start = text.indexOf('{', end);
    }
    findLldpLines(capture, view);
    return view;
}

bool looksLikeLldpJson(std::string_view text)
{
    // SONiC's config_db.json has a feature named "lldp", so an empty one counts only as the first key.
    static const QRegularExpression start(
        QStringLiteral(
            R"re((*UCP)"lldp"\s*:\s*\[?\s*(?:\S+: +)?\{\s*(?:\S+: +)?"interface"\s*:|^\s*\{\s*"lldp"\s*:\s*\[?\s*\{\s*\})re"),
        QRegularExpression::MultilineOption);
    constexpr std::size_t searched = 1 << 16;
    return start.match(QString::fromUtf8(text.substr(0, searched))).hasMatch();
}

} // namespace

Format lldpJsonFormat()
{
    return {.key = "lldp-json",
            .description = Message("LLDP neighbours (lldpctl's JSON)"),
            .recognises = looksLikeLldpJson,
            .discover = [](const InputText& input, const FileOptions& options) {
                return discoverLldp(input, options, parseLldpJson);
            }};
}

} // namespace faultmap
