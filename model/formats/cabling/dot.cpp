#include "model/cluster/names.h"
#include "model/formats/cabling/side_links.h"
#include "model/formats/discovery/name_hints.h"
#include "model/formats/limits.h"
#include "model/formats/pasted_text.h"
#include "model/formats/registry.h"
#include "model/formats/saved/shell_prompt.h"
#include "model/graphviz/dot_limits.h"
#include "model/graphviz/graphviz_runner.h"

#include <QRegularExpression>

#include <set>

namespace faultmap {
namespace {

constexpr std::size_t maxDotBytes = std::size_t{64} << 20;

/// A node or an edge, as `faultmap-graphviz list` prints it.
struct DotRecord {
    int line = 0;
    std::string name;
    bool isEdge = false;
    std::string head;
    std::string function;
    std::string tailPort;
    std::string headPort;
    std::string speed;
};

QRegularExpressionMatch findDotHeader(const QString& text)
{
    static const QRegularExpression header(
        QStringLiteral(
            R"(^\h*+(?:/\*.*?\*/\h*)?(?:strict\s+)?\K(?:di)?graph\b\s*+(?:"[^"\n]*"|[^\s{"]+)?(?:\s|//.*+|/\*.*?\*/)*+\{)"),
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    return header.match(text);
}

/// Without the prompts around the graph, and without `strict`, which would make one edge of parallel cables.
/// Lines keep their numbers.
QByteArray dotGraphIn(std::string_view file)
{
    const std::size_t lastBrace = file.rfind('}');
    for (std::size_t end = file.find('\n', lastBrace); end != file.npos; end = file.find('\n', end + 1)) {
        const std::string_view rest = file.substr(end + 1);
        if (isPromptOrFence(rest.substr(0, rest.find('\n'))))
            file = file.substr(0, end + 1);
    }
    const QString text =
        file.find('"') == file.npos ? QString::fromStdString(withPlainPunctuation(file)) : QString::fromUtf8(file);
    const qsizetype start = std::max<qsizetype>(findDotHeader(text).capturedStart(), 0);
    return QByteArray(text.left(start).count(u'\n'), '\n') + text.mid(start).toUtf8();
}

void reportDotComplaint(const QByteArray& complaints, Discovery& found)
{
    static const QRegularExpression place(QStringLiteral(R"( in line (\d+)(?: of input)?)"));
    static const QRegularExpression label(QStringLiteral("^(Error|Warning): "));
    QString first = QString::fromUtf8(complaints).section(u'\n', 0, 0);
    const int line = place.match(first).captured(1).toInt();
    if (first.startsWith(QLatin1String(tooManyDotEdges)))
        return found.report(Diagnostic::Level::Error, pastLimit(maxDotEdges + 1, Message("cables"), maxDotEdges), line);
    found.report(Diagnostic::Level::Error,
                 first.isEmpty() ? Message("Graphviz stopped while it read this file")
                                 : Message("this is not valid DOT (%1); expected cables such as \"leaf1\":\"swp1\" -- "
                                           "\"spine1\":\"swp2\" between { and }",
                                           first.remove(place).remove(label).toStdString()),
                 line);
}

std::optional<std::vector<DotRecord>> listDotRecords(const InputText& input, Discovery& found)
{
    const QStringList arguments{"list", "function", "tailport", "headport", "speed"};
    constexpr qsizetype fieldsInRecord = 8;
    const Parsed<GraphvizOutput> output =
        input.text.size() > maxDotBytes
            ? Message("the file is larger than %1 MiB, which is the limit for DOT", maxDotBytes >> 20)
            : runGraphviz(arguments, dotGraphIn(input.text));
    if (!output) {
        found.report(Diagnostic::Level::Error, output.error());
        return std::nullopt;
    }
    // Even a warning means that a name was cut in two.
    if (!output->succeeded || !output->complaints.isEmpty()) {
        reportDotComplaint(output->complaints, found);
        return std::nullopt;
    }
    std::vector<DotRecord> records;
    const QByteArrayList fields = output->printed.split('\0');
    for (qsizetype at = 0; at + fieldsInRecord <= fields.size(); at += fieldsInRecord) {
        const auto field = [&](int index) { return fields[at + index].trimmed().toStdString(); };
        records.push_back({fields[at].toInt(), field(1), !field(2).empty(), field(3), lowered(field(4)), field(5),
                           field(6), field(7)});
    }
    return records;
}

NamedDevice deviceOfDotNode(const DotRecord& node)
{
    NamedDevice device{.name = node.name, .line = node.line};
    const std::string& function = node.function;
    if (function == "fake") {
        device.role = DeviceRole::Switch;
        device.tier = Tier::Management;
    } else if (function == "host" || function.ends_with("server")) {
        device.role = DeviceRole::Host;
        if (tierByName(function) == Tier::Management)
            device.tier = Tier::Management;
    } else if (tierByName(function) || function.ends_with("switch") || function == "internet") {
        device.role = DeviceRole::Switch;
        device.tier = tierByName(function);
    }
    return device;
}

NamedCable cableOfDotEdge(const DotRecord& edge, Discovery& found)
{
    NamedCable cable{.a = {edge.name, edge.tailPort}, .b = {edge.head, edge.headPort}, .line = edge.line};
    if (edge.speed.empty())
        return cable;
    if (const Parsed<Speed> speed = parseSpeed(edge.speed))
        cable.speed = *speed;
    else
        found.report(Diagnostic::Level::Warning, Message("this cable's speed was ignored: %1", speed.error()),
                     edge.line);
    return cable;
}

bool looksLikeDot(std::string_view text)
{
    constexpr std::size_t searched = 1 << 16;
    return findDotHeader(QString::fromUtf8(text.substr(0, searched))).hasMatch();
}

Discovery discoverDot(const InputText& input, const FileOptions&)
{
    using Level = Diagnostic::Level;
    Discovery found{.path = input.path};
    const std::optional<std::vector<DotRecord>> records = listDotRecords(input, found);
    if (!records)
        return found;

    std::set<std::string_view> named;
    std::set<std::string_view> fillers;
    bool isPlan = false;
    for (const DotRecord& record : *records) {
        // DOT reads a bare leaf-01 as the two nodes leaf and -01.
        if (record.name.empty() || record.name.starts_with('-') || record.name.starts_with('.')) {
            found.report(
                Level::Error,
                Message("a name cannot be empty, and one that holds a dash or a dot needs quotes, as in \"leaf-01\""),
                record.line);
            return found;
        }
        isPlan = isPlan || !record.function.empty() || !record.tailPort.empty() || !record.headPort.empty();
        if (record.isEdge) {
            found.namedCables.push_back(cableOfDotEdge(record, found));
            found.namedCables.back().transit = !fillers.contains(record.name) && !fillers.contains(record.head);
        } else if (named.insert(record.name).second) {
            found.devices.push_back(deviceOfDotNode(record));
            if (record.function == "fake")
                fillers.insert(record.name);
        }
    }
    if (found.namedCables.empty())
        found.report(Level::Error, Message("this graph has no edges, so it lists no cables"));
    else if (!isPlan)
        found.report(Level::Error, Message("this graph is a drawing, not a cabling plan: no edge has ports, as in "
                                           "\"leaf1\":\"swp1\" -- \"spine1\":\"swp2\", and no node has a function"));
    else
        markSideLinks(found, CablingExtent::WholeNetwork);
    return found;
}

} // namespace

Format dotFormat()
{
    return {.key = "dot",
            .description = Message("a cabling plan in Graphviz DOT"),
            .recognises = looksLikeDot,
            .discover = discoverDot};
}

} // namespace faultmap
