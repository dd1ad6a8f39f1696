#include "model/formats/hosts/host_outputs.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/hostlist.h"
#include "model/cluster/names.h"
#include "model/formats/prometheus/shell_lines.h"
#include "model/formats/saved/shell_prompt.h"
#include "model/health/identity.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <set>

namespace faultmap::hosts {
namespace {

using HostNames = std::vector<std::string>;

/// The host that a command line runs its command on, which is empty if it does not tell; nothing for other lines.
std::optional<std::string> hostOfCommandLine(const QString& line)
{
    static const QRegularExpression remote(
        QStringLiteral(R"(\b(?:ssh|srun|pdsh|clush|kubectl)\s.*\b(?:nvidia-smi|cat)\b)"));
    static const QRegularExpression target(
        QStringLiteral(R"((?:\bssh\s+(?:-[bcFiJlop]\s*\S+\s+|-\w+\s+)*(?:\S+@)?|\s-w\s*|\s--nodelist[= ]))"
                       R"((\w[\w.-]*)\s)"));
    if (remote.match(line).hasMatch())
        return target.match(line).captured(1).toStdString();
    const std::optional<ShellPrompt> prompt = shellPromptIn(line.toStdString());
    return prompt && !prompt->host.isEmpty() ? std::optional(prompt->host.toStdString()) : std::nullopt;
}

/// The hosts of a heading: `gpu[01-04] (4)` from `clush -b`, or a loop's `== gpu01 ==`.
HostNames hostsOfHeading(const QString& line)
{
    constexpr std::size_t mostHosts = 20'000;
    static const QRegularExpression heading(
        QStringLiteral(R"(^[\s#=*>-]*([A-Za-z][\w.,\[\]-]*\d[\w.\]]*)(?: \(\d+\))?[\s#=*<:-]*$)"));
    const QRegularExpressionMatch match = heading.match(line);
    if (!match.hasMatch())
        return {};
    const auto names = expandHostlist(match.captured(1).toStdString(), mostHosts);
    return names ? *names : HostNames();
}

/// The hosts that the lines just above an output say it is from.
HostNames hostsAbove(std::span<const std::string_view> above)
{
    constexpr std::size_t longestLine = 2000;
    constexpr std::size_t farthest = 8;
    for (std::size_t back = 1; back <= std::min(above.size(), farthest); ++back) {
        const QString line = QString::fromUtf8(above[above.size() - back].substr(0, longestLine));
        if (const auto host = hostOfCommandLine(line))
            return host->empty() ? HostNames() : HostNames{*host};
        if (HostNames hosts = hostsOfHeading(line); !hosts.empty())
            return hosts;
    }
    return {};
}

/// `gpu01` for `gpu01-topo.txt` or `nvidia-smi_gpu01.xml`, then the name as it is, then that of the folder.
HostNames hostsOfPath(const std::string& path)
{
    static const QRegularExpression endings(QStringLiteral(R"((\.(txt|log|out|xml|gz))+$)"),
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression commandWords(
        QStringLiteral(R"((^|[-_. ]+)(nvidia[-_]?smi|nvsmi|smi|nccl|topology|topo)([-_. ]+(m|q|x|qx|xml|dump))*)"
                       R"((?=$|[-_. ]))"),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression leadingMarks(QStringLiteral("^[-_. ]+"));
    if (path == "<stdin>")
        return {};
    const QFileInfo file(QString::fromStdString(path));
    const QString stem = file.fileName().remove(endings);
    const QString bare = QString(stem).remove(commandWords).remove(leadingMarks);
    HostNames names;
    for (const QString& name : {bare, bare.isEmpty() ? bare : stem, file.absoluteDir().dirName()})
        if (!name.isEmpty() && !contains(names, name.toStdString()))
            names.push_back(name.toStdString());
    return names;
}

struct CapturedOutput {
    HostNames hosts; ///< All those that the file says it is from.
    std::vector<OutputLine> lines;
};

/// Under pdsh, the lines of several hosts are mixed.
std::vector<CapturedOutput> capturedOutputsIn(std::string_view text, OpensOutput opens)
{
    std::vector<CapturedOutput> outputs;
    std::map<std::string_view, std::size_t> latestByPrefix;
    std::vector<std::string_view> above;
    int number = 0;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = std::min(text.find('\n', at), text.size());
        const std::string_view whole = trimmed(text.substr(at, end - at));
        at = end + 1;
        ++number;
        if (whole.empty())
            continue;
        std::string_view rest = whole;
        const std::string_view prefix = prometheus::takeHostPrefix(rest);
        if (opens(rest)) {
            // `srun --label` puts a task's number there.
            const bool named = prefix.find_first_not_of(decimalDigits) != prefix.npos;
            latestByPrefix[prefix] = outputs.size();
            outputs.push_back({named ? HostNames{std::string(prefix)} : hostsAbove(above)});
            above.clear();
        }
        if (const auto own = latestByPrefix.find(prefix); own != latestByPrefix.end())
            outputs[own->second].lines.push_back({number, rest});
        else if (const auto plain = latestByPrefix.find(""); plain != latestByPrefix.end())
            outputs[plain->second].lines.push_back({number, whole});
        above.push_back(whole);
    }
    return outputs;
}

} // namespace

bool holdsOutput(std::string_view text, std::string_view clue, OpensOutput opens)
{
    for (std::size_t at = text.find(clue); at != text.npos;) {
        const std::size_t start = text.rfind('\n', at) + 1;
        const std::size_t end = text.find('\n', at);
        std::string_view line = trimmed(text.substr(start, end - start));
        prometheus::takeHostPrefix(line);
        if (opens(line))
            return true;
        at = text.find(clue, end);
    }
    return false;
}

std::vector<HostOutput> hostOutputsIn(const InputText& input, const std::string& host, OpensOutput opens,
                                      std::vector<Diagnostic>& diagnostics)
{
    std::vector<HostOutput> outputs;
    std::set<std::string> seen;
    std::vector<int> repeats;
    for (CapturedOutput& captured : capturedOutputsIn(input.text, opens)) {
        std::erase_if(captured.hosts, isLoopbackHost);
        if (captured.hosts.empty())
            captured.hosts.emplace_back();
        for (const std::string& name : captured.hosts) {
            if (!seen.insert(name).second)
                repeats.push_back(captured.lines.front().number);
            else
                outputs.push_back({name.empty() ? HostNames() : HostNames{name}, captured.lines});
        }
    }
    if (!repeats.empty())
        diagnostics.push_back({Diagnostic::Level::Warning,
                               {input.path, repeats.front()},
                               Message("output that names no further host is skipped (%1 in all); save each host's "
                                       "in a file of its own",
                                       repeats.size())});
    for (HostOutput& output : outputs) {
        if (outputs.size() > 1 && !output.hostNames.empty())
            continue;
        if (!host.empty()) {
            output.hostNames = {host};
            continue;
        }
        for (std::string& name : hostsOfPath(input.path))
            if (!contains(output.hostNames, name))
                output.hostNames.push_back(std::move(name));
    }
    return outputs;
}

std::vector<HostOutput> everyOutputIn(std::string_view text, OpensOutput opens)
{
    std::vector<HostOutput> outputs;
    for (CapturedOutput& captured : capturedOutputsIn(text, opens)) {
        std::erase_if(captured.hosts, isLoopbackHost);
        outputs.push_back({std::move(captured.hosts), std::move(captured.lines)});
    }
    return outputs;
}

std::string spellBusId(std::string_view address)
{
    static const QRegularExpression separator(QStringLiteral("[:.]"));
    const auto key = pciKey(address);
    if (!key)
        return {};
    const QStringList fields = QString::fromStdString(*key).split(separator);
    return QString::asprintf("%04x:%02x:%02x.%x", fields[0].toUInt(), fields[1].toUInt(), fields[2].toUInt(),
                             fields[3].toUInt())
        .toStdString();
}

void excuseBrokenOutputs(Discovery& found)
{
    if (found.insides.empty())
        return;
    for (Diagnostic& diagnostic : found.diagnostics)
        if (diagnostic.level == Diagnostic::Level::Error)
            diagnostic = {Diagnostic::Level::Warning, diagnostic.where,
                          Message("part of the file is skipped: %1", diagnostic.message)};
}

} // namespace faultmap::hosts
