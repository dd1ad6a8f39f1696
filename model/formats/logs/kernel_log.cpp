#include "model/cluster/names.h"
#include "model/formats/logs/kernel_hosts.h"
#include "model/formats/logs/log_events.h"
#include "model/formats/logs/log_reading.h"
#include "model/formats/registry.h"

#include <QRegularExpression>

#include <set>

namespace faultmap::logs {
namespace {

constexpr std::string_view gpuXidMark = "NVRM: Xid (";
constexpr std::string_view switchXidMark = "SXid (";
constexpr std::string_view fabricManagerMark = "NVSwitch pci bus id ";
constexpr std::string_view offTheBusMark = "fallen off the bus";
constexpr std::string_view killedMark = "Killed process ";
constexpr std::string_view hungTaskMark = "INFO: task ";
constexpr std::string_view bootMark = "Linux version ";
constexpr std::int64_t offTheBusXid = 79;

/// The address that the text starts with, as `0000:1b:00`. Empty if there is none.
std::string leadingPci(std::string_view text)
{
    if (text.starts_with("PCI:"))
        text.remove_prefix(4);
    text = text.substr(0, std::min<std::size_t>(text.find_first_not_of("0123456789:abcdefABCDEF"), 16));
    if (text.ends_with(':'))
        text.remove_suffix(1);
    if (text.find(':') == 8 && text.starts_with("0000"))
        text.remove_prefix(4);
    return text.find(':') == text.npos ? std::string() : lowered(text);
}

class KernelLogReader : public LogReader {
public:
    KernelLogReader(const InputText& file, const ReadingOptions& options, Readings& readings)
        : m_readings(readings), m_events(file, options), m_hostIsGiven(!options.host.empty())
    {
    }

    void read(std::string_view lines, std::int64_t firstLine) override
    {
        constexpr std::array<std::string_view, 8> marks{"NVRM: ",     switchXidMark, fabricManagerMark, killedMark,
                                                        hungTaskMark, bootMark,      "dmesg",           "journalctl"};
        forMarkedLines(lines, firstLine, marks, [this](const LogLine& line) { readLine(line); });
        constexpr std::array<std::string_view, 2> hostMarks{"kernel: ", ": ["};
        forMarkedLines(lines, firstLine, hostMarks, [this](const LogLine& line) { noteHost(line); });
    }

    std::vector<Diagnostic> finish() override
    {
        for (LogEvents::Entry& entry : m_events.entries()) {
            if (const auto uuid = m_uuids.find(entry.device); uuid != m_uuids.end())
                entry.device.uniqueId = uuid->second;
            entry.device = m_events.withHost(entry.device);
        }
        // A quiet log still shows whose it is.
        for (const std::string& host : m_hosts)
            m_readings.idOf(m_events.withHost({.hosts = {host}}));
        if (m_hosts.empty() && m_events.entries().empty())
            m_readings.idOf(m_events.withHost({.hosts = hostsNamed({})}));

        std::vector<Diagnostic> diagnostics = m_events.finish(m_readings);
        if (m_damaged > 0)
            diagnostics.push_back(
                {Diagnostic::Level::Warning,
                 {m_events.path(), m_firstDamaged},
                 Message("this line reports a GPU or NVSwitch error, but its address or code is missing, "
                         "so it was skipped (%1 in all)",
                         m_damaged)});
        return diagnostics;
    }

private:
    std::vector<std::string> hostsNamed(std::string_view host) const
    {
        if (host.empty())
            host = m_promptHost;
        return host.empty() ? std::vector<std::string>() : std::vector{std::string(host)};
    }

    Device deviceOf(const LogLine& line, DeviceKind kind, std::string pci = {}) const
    {
        return {.kind = kind, .hosts = hostsNamed(hostOfKernelLine(line.text)), .pci = std::move(pci)};
    }

    void noteHost(const LogLine& line)
    {
        const std::string_view host = hostOfKernelLine(line.text);
        if (!host.empty() && !m_hosts.contains(host) && m_events.hasRoom(m_hosts.size(), line))
            m_hosts.emplace(host);
    }

    void readLine(const LogLine& line)
    {
        if (line.has(gpuXidMark))
            readXid(line);
        else if (line.has("NVRM: "))
            readDriverLine(line);
        else if (line.has(switchXidMark))
            readSxid(line);
        else if (line.has(fabricManagerMark))
            readFabricManager(line);
        else if (line.has(killedMark))
            addTrouble(line,
                       line.has("Out of memory")   ? "Out of memory"
                       : line.has("Memory cgroup") ? "Memory cgroup"
                                                   : killedMark,
                       "memory");
        else if (line.has(hungTaskMark) && line.has(" blocked for more than "))
            addTrouble(line, hungTaskMark, "hung");
        else if (line.has(bootMark))
            m_events.hostRestarted(hostsNamed(hostOfKernelLine(line.text)), line);
        else if (auto host = m_hostIsGiven ? std::nullopt : hostOfKernelLogCommand(line.text))
            m_promptHost = std::move(*host);
    }

    void addTrouble(const LogLine& line, std::string_view start, const char* variant)
    {
        m_events.add(deviceOf(line, DeviceKind::Host), {.kind = Event::Kind::HostTrouble}, line, line.from(start),
                     variant);
    }

    bool isWhole(const LogLine& line, const std::string& pci, std::optional<std::int64_t> code)
    {
        const bool whole = !pci.empty() && code.value_or(-1) >= 0;
        if (!whole && m_damaged++ == 0)
            m_firstDamaged = line.number;
        return whole;
    }

    void readXid(const LogLine& line)
    {
        // Writers that share a file can leave several on one line.
        for (std::string_view rest = line.from(gpuXidMark); !rest.empty();) {
            const std::string_view said = rest.substr(0, rest.find(gpuXidMark, 1));
            rest.remove_prefix(said.size());
            const std::string pci = leadingPci(said.substr(gpuXidMark.size()));
            const std::optional<std::int64_t> code = leadingNumber(trimmed(textAfter(said, "):")));
            if (!isWhole(line, pci, code))
                continue;
            const Device device = deviceOf(line, DeviceKind::Gpu, pci);
            const bool fatal = said.find(" Fatal ") != said.npos;
            const std::string_view recovery =
                textAfter(textAfter(said, "recovery action changed"), " to ").substr(0, 4);
            m_events.add(device, {.kind = Event::Kind::Xid, .code = code.value_or(0), .fatal = fatal}, line, said,
                         std::string(recovery));
            if (code == offTheBusXid)
                m_lastLost = {device, line.number};
        }
    }

    void readDriverLine(const LogLine& line)
    {
        const std::string_view said = line.from("NVRM: ");
        std::string pci;
        for (const std::string_view mark : {"GPU at ", "GPU "})
            if (pci.empty())
                pci = leadingPci(textAfter(said, mark));
        Device device = deviceOf(line, DeviceKind::Gpu, pci);

        if (line.has(offTheBusMark)) {
            readOffTheBus(line, device);
        } else if (pci.empty()) {
            return;
        } else if (line.has("The NVIDIA GPU ") && m_events.hasRoom(m_announced.size(), line)) {
            m_lastAnnouncer = device.hosts;
            m_announced[device.hosts] = {device, std::string(line.text.substr(0, 300)), line.number};
        } else if (line.has(": GPU-") && m_events.hasRoom(m_uuids.size(), line)) {
            m_uuids[device] = leadingName(line.from(": GPU-").substr(2));
        }
    }

    /// The driver may say so without a number, and over three lines of which only the first names the GPU.
    void readOffTheBus(const LogLine& line, const Device& device)
    {
        const Event lost{.kind = Event::Kind::Xid, .code = offTheBusXid};
        if (!device.pci.empty()) {
            constexpr int echoLines = 20;
            if (device != m_lastLost.first || line.number - m_lastLost.second > echoLines)
                m_events.add(device, lost, line, line.from("NVRM: "));
            return;
        }
        const auto first = m_announced.find(hostOfKernelLine(line.text).empty() ? m_lastAnnouncer : device.hosts);
        if (first == m_announced.end()) {
            isWhole(line, device.pci, offTheBusXid);
            return;
        }
        const std::string joined = first->second.text + " has " + std::string(line.from(offTheBusMark));
        const LogLine whole{joined, first->second.line};
        m_events.add(first->second.device, lost, whole, whole.from("NVRM: "));
        m_announced.erase(first);
    }

    void addSxid(const LogLine& line, std::string_view said, const std::string& pci, std::optional<std::int64_t> code,
                 bool fatal)
    {
        if (isWhole(line, pci, code))
            m_events.add(deviceOf(line, DeviceKind::NvSwitch, pci + ".0"),
                         {.kind = Event::Kind::Sxid, .code = code.value_or(0), .fatal = fatal}, line, said);
    }

    void readSxid(const LogLine& line)
    {
        const std::string_view said = line.from(switchXidMark);
        const std::string_view rest = trimmed(textAfter(said, "):"));
        const std::string_view detail = textAfter(rest, ", ");
        if (!detail.starts_with("Severity ") && !detail.starts_with("Data ")) // These go on from the line before.
            addSxid(line, said, leadingPci(said.substr(switchXidMark.size())), leadingNumber(rest),
                    detail.starts_with("Fatal"));
    }

    void readFabricManager(const LogLine& line)
    {
        if (!line.has("fatal error "))
            return;
        addSxid(line, line.from("NVSwitch "), leadingPci(textAfter(line.text, fabricManagerMark)),
                leadingNumber(textAfter(line.text, "fatal error ")), !line.has("non-fatal error "));
    }

    struct Announcement {
        Device device;
        std::string text;
        std::int32_t line = 0;
    };

    Readings& m_readings;
    LogEvents m_events;
    bool m_hostIsGiven = false;
    std::string m_promptHost;
    std::set<std::string, std::less<>> m_hosts;
    std::map<Device, std::string> m_uuids;
    std::map<std::vector<std::string>, Announcement> m_announced; ///< The GPU that each host last began to speak of.
    std::vector<std::string> m_lastAnnouncer;
    std::pair<Device, std::int32_t> m_lastLost; ///< The last Xid 79, which the driver repeats in words.
    std::size_t m_damaged = 0;
    int m_firstDamaged = 0;
};

/// Whether the first lines are written as dmesg, kmsg, the journal or Fabric Manager write theirs.
bool startsAsKernelLog(std::string_view text)
{
    static const QRegularExpression line(
        QStringLiteral(R"(^(?:[\w.-]+: )?(?:kern *:\w+ *: |<\d+>)?(?:\[ *\d+\.\d{6}\]|\d+,\d+,\d+,[-c+][^;\n]{0,40};)"
                       R"(|\[\w{3} \w{3} [ \d]\d [\d:]{8} \d{4}\] |[\d-]{10}T[\d:]{8},\d{6}[-+][\d:]+ )"
                       R"(|\[\w{3} [ \d]\d \d{4} [\d:]{8}\] \[\w+\] \[tid |.{0,30}\d\d:\d\d:\d\d.{0,100} kernel: )"
                       R"(|-- No entries --))"),
        QRegularExpression::MultilineOption);
    text = text.substr(0, 8192);
    return line.match(QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()))).hasMatch();
}

bool looksLikeKernelLog(std::string_view text)
{
    const auto has = [&](std::string_view words) { return text.find(words) != text.npos; };
    // In a whole syslog, the kernel may speak late.
    const std::size_t firstWord = text.find("kernel: ");
    if (firstWord != text.npos && startsAsKernelLog(text.substr(text.rfind('\n', firstWord) + 1)))
        return true;
    return has("NVRM: ") || has(switchXidMark) || has(fabricManagerMark) || has("memory: Killed process ") ||
           (has(hungTaskMark) && has(" blocked for more than ")) || startsAsKernelLog(text);
}

} // namespace
} // namespace faultmap::logs

namespace faultmap {

Format kernelLogFormat()
{
    return {.key = "xid",
            .description = Message("a kernel or Fabric Manager log"),
            .recognises = logs::looksLikeKernelLog,
            .addReadings = logs::readWholeLog,
            .startLog = [](const InputText& file, const ReadingOptions& options,
                           Readings& readings) -> std::unique_ptr<LogReader> {
                return std::make_unique<logs::KernelLogReader>(file, options, readings);
            }};
}

} // namespace faultmap
