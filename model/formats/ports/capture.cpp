#include "model/formats/ports/capture.h"

#include "model/cluster/names.h"
#include "model/formats/pasted_text.h"
#include "model/formats/ports/date_line.h"
#include "model/formats/prometheus/shell_lines.h"
#include "model/formats/saved/shell_prompt.h"
#include "model/health/identity.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <set>

namespace faultmap::ports {
namespace {

constexpr qsizetype longestShellLine = 500;

template <class Visit>
void forEachCapturedLine(std::string_view text, Visit visit)
{
    int number = 0;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = std::min(text.find('\n', at), text.size());
        ++number;
        if (const std::string_view line = trimmed(text.substr(at, end - at)); !line.empty())
            visit(number, line);
        at = end + 1;
    }
}

struct ShellLine {
    std::optional<std::string> promptHost;
    std::optional<std::string> remoteHost; ///< Empty if the command runs elsewhere, and does not say where.
    QStringList command;
};

std::optional<ShellLine> parseShellLine(const QString& line)
{
    static const QRegularExpression tool(
        QStringLiteral(R"((?:^|[\s/"'$#>])((?:ethtool|perfquery|ibqueryerrors|ibstat|mlxlink|mstlink)(?=[\s"']|$)|)"
                       R"(show\s+(?=pfc|queue|int|priority-group))([^;|&>"'#]*))"));
    static const QRegularExpression remote(QStringLiteral(R"(\b(?:ssh|srun|pdsh|clush|kubectl)\s)"));
    static const QRegularExpression target(
        QStringLiteral(R"((?:\bssh\s+(?:-[bcFiJlop]\s*\S+\s+|-\w+\s+)*(?:\S+@)?|\s-w\s*)(\w[\w.-]*)\s)"));
    static const QRegularExpression closingMarks(QStringLiteral(R"((\s+[=*-]{2,}|\s+\d|:)\s*$)"));
    if (line.size() > longestShellLine || line.startsWith(u'"') || line.startsWith(u'{') || line.contains(u" : "))
        return std::nullopt;

    const std::optional<ShellPrompt> prompt = shellPromptIn(line.toStdString());
    const QRegularExpressionMatch run = tool.match(line);
    if (!prompt && !run.hasMatch())
        return std::nullopt;
    ShellLine shell;
    if (prompt && !line.startsWith(u'$'))
        shell.promptHost = prompt->host.toStdString();
    if (remote.match(line).hasMatch())
        shell.remoteHost = target.match(line).captured(1).toStdString();
    QString arguments = run.captured(2);
    // A last digit is an argument, unless it belongs to `2>`.
    if (const QRegularExpressionMatch marks = closingMarks.match(arguments); marks.hasMatch())
        if (!marks.captured().trimmed().front().isDigit() ||
            (line.mid(run.capturedEnd(2), 1) == u">" && !arguments.endsWith(u' ')))
            arguments.truncate(marks.capturedStart());
    shell.command = (run.captured(1) + u' ' + arguments).simplified().split(u' ', Qt::SkipEmptyParts);
    return shell;
}

/// The names in what a loop echoes: `== gpu01 ==`, `rdma0`, `--- gpu01 rdma0 ---`.
QStringList namesOfHeading(const QString& line)
{
    static const QRegularExpression heading(QStringLiteral(
        R"(^[\s#=*>-]*([A-Za-z][\w.-]*\d[\w.]*)(?:[ /]+([A-Za-z][\w.-]*\d[\w.]*))?(?: \(1\))?[\s#=*<:-]*$)"));
    if (line.size() > longestShellLine || line.contains(u".."))
        return {};
    QStringList names = heading.match(line).capturedTexts().mid(1);
    names.removeAll(QString());
    return names.size() == 2 && !isNicName(names.back()) ? QStringList() : names;
}

/// `sonic` is what a switch is called until it is given a name.
std::string usableHostName(const std::string& name)
{
    return isLoopbackHost(name) || name == "sonic" ? std::string() : name;
}

/// Follows the prompts, headings and dates among the lines of one source.
class PassageCutter {
public:
    explicit PassageCutter(std::string prefix) : m_prefix(std::move(prefix)) {}

    /// `shared` is the time of the last date without a prefix.
    void add(CapturedLine line, std::optional<Timestamp> shared, Capture& capture)
    {
        if (!m_prefix.empty() && !m_hasOwnDates && shared != m_next.time) {
            m_next.time = shared;
            m_open.reset();
        }
        if (takeFraming(line, capture)) {
            m_open.reset();
            return;
        }
        if (!m_open) {
            m_open = capture.passages.size();
            capture.passages.push_back(m_next);
            if (!m_prefix.empty())
                capture.passages.back().host = m_prefix;
        }
        capture.passages[*m_open].lines.push_back(std::move(line));
    }

    /// Under pdsh, the command line is not among a host's own lines.
    void follow(const PassageCutter& terminal)
    {
        if (m_commandsSeen != terminal.m_commandsSeen) {
            m_commandsSeen = terminal.m_commandsSeen;
            m_next.command = terminal.m_next.command;
            m_open.reset();
        }
    }

    std::optional<Timestamp> time() const { return m_next.time; }

private:
    bool takeFraming(const CapturedLine& line, Capture& capture)
    {
        if (const std::optional<DateLine> date = parseDateLine(line.text)) {
            m_next.time = date->time;
            m_hasOwnDates = true;
            if (!date->time)
                capture.unclearDates.push_back(line.number);
            else if (!date->zoneKnown && !capture.zonelessDate)
                capture.zonelessDate = line.number;
        } else if (const std::optional<ShellLine> shell = parseShellLine(line.text)) {
            if (const auto host = shell->remoteHost ? shell->remoteHost : shell->promptHost) {
                m_next.host = usableHostName(*host);
                m_next.device.clear();
            }
            m_next.command = shell->command;
            m_commandsSeen += m_prefix.empty() ? 1 : 0;
        } else if (const QStringList names = namesOfHeading(line.text); !names.isEmpty()) {
            m_next.device.clear();
            for (const QString& name : names)
                (isNicName(name) ? m_next.device : m_next.host) = name.toStdString();
        } else {
            return false;
        }
        return true;
    }

    std::string m_prefix;
    Passage m_next; ///< Without lines.
    std::optional<std::size_t> m_open;
    std::size_t m_commandsSeen = 0;
    bool m_hasOwnDates = false;
};

} // namespace

QString Passage::option(std::initializer_list<const char*> names) const
{
    for (qsizetype at = 1; at < command.size(); ++at) {
        for (const QString name : names) {
            QString value;
            if (command[at] == name)
                value = command.value(at + 1);
            else if (command[at].startsWith(name + u'='))
                value = command[at].mid(name.size() + 1);
            if (!value.isEmpty())
                return value.contains(u'$') || value.contains(u'{') ? QString() : value;
        }
    }
    return {};
}

bool isNicName(const QString& word)
{
    static const QRegularExpression name(QStringLiteral(
        R"(^(mlx\d_(bond_)?\d+|bnxt_re\d+|(rdma|eth|ib|nic|bond|rail)\d+|(en|ib|roce)[opsP]\d\w*|enx\w{12}|eth_r\w+)$)"));
    return name.match(word).hasMatch();
}

bool holdsSignature(std::string_view text, std::initializer_list<std::string_view> clues, IsSignature isSignature)
{
    constexpr std::size_t searched = 1 << 18;
    text = text.substr(0, searched);
    const std::string small = lowered(text);
    for (const std::string_view clue : clues) {
        for (std::size_t at = small.find(clue); at != std::string::npos;) {
            const std::size_t start = text.rfind('\n', at) + 1;
            const std::size_t end = text.find('\n', at);
            const std::string plain = withPlainPunctuation(text.substr(start, end - start));
            std::string_view line = trimmed(plain);
            if (isSignature(QString::fromUtf8(line)) ||
                (!prometheus::takeHostPrefix(line).empty() && isSignature(QString::fromUtf8(line))))
                return true;
            at = small.find(clue, end);
        }
    }
    return false;
}

Capture splitCapture(std::string_view text, IsSignature isSignature)
{
    const std::string plain = withPlainPunctuation(text);
    std::set<std::string_view> prefixes;
    forEachCapturedLine(plain, [&](int, std::string_view line) {
        const std::string_view prefix = prometheus::takeHostPrefix(line);
        if (!prefix.empty() && !line.empty() && !isDigit(line.front()) && !prefixes.contains(prefix) &&
            isSignature(QString::fromUtf8(line)))
            prefixes.insert(prefix);
    });

    Capture capture;
    PassageCutter terminal("");
    std::map<std::string_view, PassageCutter> remotes;
    forEachCapturedLine(plain, [&](int number, std::string_view line) {
        const std::string_view prefix = line.substr(0, line.find(':'));
        if (!prefixes.contains(prefix) || prefix.size() == line.size()) {
            terminal.add({number, QString::fromUtf8(line)}, std::nullopt, capture);
        } else if (const std::string_view rest = trimmed(line.substr(prefix.size() + 1)); !rest.empty()) {
            PassageCutter& remote = remotes.try_emplace(prefix, std::string(prefix)).first->second;
            remote.follow(terminal);
            remote.add({number, QString::fromUtf8(rest)}, terminal.time(), capture);
        }
    });
    return capture;
}

} // namespace faultmap::ports
