#include "model/formats/ports/tools.h"

#include "model/cluster/qos.h"

#include <QRegularExpression>

#include <map>

// No cell of these tables is ever empty, so they are cut at blanks, which survives a paste that shifts the columns.
namespace faultmap::ports {
namespace {

/// In lower case, each as one word: `portrx`, `stormdetected/restored`.
QStringList sonicHeadings(const QString& line)
{
    static const QRegularExpression inner(QStringLiteral(R"(\b(port(?= [rt]x\b)|storm|[rt]x(?= ok/| last)|last) )"));
    return line.simplified().toLower().replace(inner, QStringLiteral("\\1")).split(u' ');
}

QStringList sonicCells(const QString& line)
{
    static const QRegularExpression beforeUnit(QStringLiteral(R"( (?=[KMGT]?B/s))"));
    return line.simplified().remove(beforeUnit).split(u' ');
}

/// The number after `prefix`, if that is all there is and it can be a priority.
std::optional<int> priorityAfter(const QString& word, std::initializer_list<const char*> prefixes)
{
    for (const QString prefix : prefixes) {
        bool isNumber = false;
        const int number = word.mid(prefix.size()).toInt(&isNumber);
        if (word.startsWith(prefix, Qt::CaseInsensitive) && isNumber && number >= 0 && number < priorityCount)
            return number;
    }
    return std::nullopt;
}

/// `31000.00MB/s` is in bytes.
std::optional<Speed> sonicRate(const QString& cell)
{
    static const QRegularExpression rate(QStringLiteral(R"(^([\d,]+(?:\.\d+)?)([KMGT]?)B/s$)"));
    static const std::map<QString, double> prefixes{{"", 1}, {"K", 1e3}, {"M", 1e6}, {"G", 1e9}, {"T", 1e12}};
    const QRegularExpressionMatch match = rate.match(cell);
    if (!match.hasMatch())
        return std::nullopt;
    return Speed::fromBitsPerSecond(match.captured(1).remove(u',').toDouble() * prefixes.at(match.captured(2)) * 8);
}

class SonicTableReader {
public:
    /// `title` is the line above the headings.
    SonicTableReader(const Passage& passage, const QString& title, const QString& headings, Recorder& recorder)
        : m_recorder(recorder),
          m_headings(sonicHeadings(headings)), m_look{recorder.deviceOn(passage, DeviceKind::SwitchPort), passage.time,
                                                      m_headings.join(u' ').toStdString()}
    {
        // Several commands print a column for each priority group, and only the title tells them apart.
        if (m_headings[0] == u"portrx")
            m_perPriority = Metric::PauseFramesReceived;
        else if (m_headings[0] == u"porttx")
            m_perPriority = Metric::PauseFramesSent;
        else if (m_headings[1] != u"pg0" || title.contains(u"shared pool", Qt::CaseInsensitive))
            m_perPriority = Metric::QueuePeak;
        else if (title.contains(u"dropped", Qt::CaseInsensitive))
            m_perPriority = Metric::ReceiveDiscards;
    }

    void readRow(const CapturedLine& line)
    {
        static const QRegularExpression portName(QStringLiteral(R"(^(Eth|etp)[\w/-]*\d(:\d+)?$)"),
                                                 QRegularExpression::CaseInsensitiveOption);
        const QStringList cells = sonicCells(line.text);
        if (!portName.match(cells[0]).hasMatch())
            return;
        m_line = line.number;
        // A module's type has spaces in it, but comes after all that is read.
        const qsizetype used = m_headings.contains("oper") ? m_headings.indexOf("oper") + 1 : m_headings.size();
        if (cells.size() < used || (cells.size() > used && used == m_headings.size())) {
            m_recorder.report(Diagnostic::Level::Warning, m_line,
                              Message("this row does not have one value for each heading, and was skipped"));
            return;
        }
        m_look.device.port = cells[0].section(u':', 0, 0).toStdString();
        std::optional<int> lane = Sample::noLane;
        if (m_headings[0] == u"queue")
            lane = priorityAfter(cells[0].section(u':', 1), {""});
        else if (m_headings[1] == u"txq")
            lane = priorityAfter(cells[1], {"UC", "ALL"});
        for (qsizetype column = 1; lane && column < used; ++column)
            if (cells[column].compare(u"N/A", Qt::CaseInsensitive) != 0)
                readCell(m_headings[column], cells[column], *lane);
    }

private:
    void readCell(const QString& heading, const QString& cell, int lane)
    {
        static const std::map<QString, Metric> counters{
            {"rx_ok", Metric::PacketsReceived},       {"tx_ok", Metric::PacketsSent},
            {"rx_err", Metric::ReceiveErrors},        {"rx_drp", Metric::ReceiveDiscards},
            {"tx_drp", Metric::TransmitDiscards},     {"fec_corr", Metric::FecCorrected},
            {"fec_uncorr", Metric::FecUncorrectable}, {"counter/pkts", Metric::PacketsSent},
            {"counter/bytes", Metric::BytesSent},     {"drop/pkts", Metric::TransmitDiscards},
            {"ecnmarked/pkts", Metric::EcnMarked}};
        const QString word = cell.toLower();
        if (const auto counter = counters.find(heading); counter != counters.end()) {
            m_recorder.addCount(m_look, counter->second, cell, m_line, lane);
        } else if (const auto priority = priorityAfter(heading, {"pfc", "uc", "all", "pg"});
                   priority && m_perPriority) {
            m_recorder.addCount(m_look, *m_perPriority, cell, m_line, *priority);
        } else if (heading == u"state" || heading == u"oper") {
            m_recorder.add(m_look, Metric::InterfaceUp, word == u"u" || word == u"up" ? 1 : 0, m_line);
        } else if (heading == u"rx_bps" || heading == u"tx_bps") {
            addSpeed(heading == u"rx_bps" ? Metric::ReceiveRate : Metric::SendRate, sonicRate(cell));
        } else if (heading == u"speed") {
            const Parsed<Speed> speed = parseSpeed(cell.toStdString());
            addSpeed(Metric::LinkRate, speed ? std::optional(*speed) : std::nullopt);
        } else if (heading == u"status") {
            m_recorder.add(m_look, Metric::PauseStorm, word == u"stormed" ? 1 : 0, m_line, lane);
        } else if (heading.startsWith(u"storm")) {
            const QString detected = cell.section(u'/', 0, 0);
            m_recorder.addCount(m_look, Metric::PauseStormsDetected, detected, m_line, lane);
            if (!m_headings.contains("status"))
                m_recorder.add(m_look, Metric::PauseStorm, detected == cell.section(u'/', 1) ? 0 : 1, m_line, lane);
        } else if (heading != u"txq") {
            m_recorder.passOver(heading);
        }
    }

    void addSpeed(Metric metric, std::optional<Speed> speed)
    {
        if (speed)
            m_recorder.add(m_look, metric, speed->gbps(), m_line);
        else
            m_recorder.noteUnknownValue(m_line);
    }

    Recorder& m_recorder;
    QStringList m_headings;
    PortLook m_look;
    std::optional<Metric> m_perPriority;
    int m_line = 0;
};

} // namespace

bool opensSonicTable(const QString& line)
{
    static const QRegularExpression headings(
        QStringLiteral(R"(^(Port\s+([RT]x\s+PFC0|TxQ|UC0|ALL0|PG0)|IFACE\s+STATE|QUEUE\s+(STATUS\s+)?STORM|)"
                       R"(Interface\s+Lanes\s+Speed)\s)"),
        QRegularExpression::CaseInsensitiveOption);
    return !line.contains(u':') && headings.match(line).hasMatch();
}

void readSonicTables(const Passage& passage, Recorder& recorder)
{
    for (const std::span<const CapturedLine> table : outputsIn(passage, opensSonicTable)) {
        const QString title = table.data() == passage.lines.data() ? QString() : (table.data() - 1)->text;
        SonicTableReader reader(passage, title, table.front().text, recorder);
        for (const CapturedLine& line : table.subspan(1)) {
            // The rule of a table that is not read here, whose rows must not go under these headings.
            if (line.text.startsWith(u"--") && &line != &table[1])
                break;
            reader.readRow(line);
        }
    }
}

} // namespace faultmap::ports
