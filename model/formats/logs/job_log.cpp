#include "model/formats/logs/job_log.h"

#include "model/cluster/names.h"
#include "model/formats/logs/job_processes.h"
#include "model/health/identity.h"

#include <set>

namespace faultmap::logs {
namespace {

constexpr std::string_view watchdogMark = "Watchdog caught collective operation timeout";
constexpr std::string_view loaderMark = "DataLoader worker (pid";

std::optional<int> validRank(std::optional<std::int64_t> number)
{
    return number && *number >= 0 && *number < mostNcclRanks ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

/// The number after the last `mark`: `[rank` for the rank in the job, `Rank ` for that in a process group.
std::optional<int> rankAfterLast(std::string_view text, std::string_view mark)
{
    const std::size_t at = text.rfind(mark);
    return at == text.npos ? std::nullopt : validRank(leadingNumber(text.substr(at + mark.size())));
}

/// The rest of the line from a GPU's or a data loader's error on. Empty if it has none.
std::string_view ownErrorIn(const LogLine& line)
{
    if (line.has("shutting down")) // Every process may say so as it ends.
        return {};
    constexpr std::array<std::string_view, 5> marks{"CUDA error:", "CUDA warning:", "CUDA out of memory",
                                                    "Cuda failure", loaderMark};
    const auto found = std::ranges::find_if(marks, [&](std::string_view mark) { return line.has(mark); });
    return found == marks.end() ? std::string_view() : line.from(*found);
}

/// `[rank3]: ValueError: ...`, the last line of a traceback.
std::string_view exceptionIn(const LogLine& line)
{
    const std::string_view rest = textAfter(line.from("[rank"), "]: ");
    return leadingName(rest).ends_with("Error") && rest.substr(leadingName(rest).size()).starts_with(':')
               ? rest
               : std::string_view();
}

class JobLogReader : public LogReader {
public:
    JobLogReader(const InputText& file, const ReadingOptions& options, Readings& readings)
        : m_readings(readings), m_events(file, options), m_processes(m_events)
    {
    }

    void read(std::string_view lines, std::int64_t firstLine) override
    {
        constexpr std::array<std::string_view, 10> marks{
            "Init ", "OOB ",    "Bootstrap",     "NCCL WARN ",   watchdogMark,
            "CUDA ", "Error: ", "srun: error: ", "CANCELLED AT", "(local_rank: "};
        forMarkedLines(lines, firstLine, marks, [this](const LogLine& line) { readLine(line); });
    }

    std::vector<Diagnostic> finish() override
    {
        m_processes.finish();
        addExits();
        for (LogEvents::Entry& entry : m_events.entries())
            place(entry);
        std::erase_if(m_events.entries(), [](const LogEvents::Entry& entry) {
            return entry.device.kind == DeviceKind::Rank && !entry.device.index;
        });
        const bool errorIsPlaced = std::ranges::any_of(m_events.entries(), [](const LogEvents::Entry& entry) {
            return entry.event.kind == Event::Kind::RankError;
        });
        for (const auto& [rank, process] : m_processes.byRank()) {
            const LogLine line{process.line, process.lineNumber};
            m_events.add(process.rank, {.kind = Event::Kind::RankStarted, .code = process.size}, line,
                         line.has("NCCL INFO") ? line.from("NCCL INFO") : line.text);
        }

        std::vector<Diagnostic> diagnostics = m_events.finish(m_readings);
        if (m_unownedLine > 0 && !errorIsPlaced)
            diagnostics.push_back({Diagnostic::Level::Warning,
                                   {m_events.path(), m_unownedLine},
                                   Message("this line reports a failure, but not which rank had it")});
        return diagnostics;
    }

private:
    /// A rank's end, as its launcher reports it.
    struct Exit {
        std::string host;
        std::string text;
        std::int32_t line = 0;
        bool early = false; ///< Nothing else had gone wrong.
    };

    void readLine(const LogLine& line)
    {
        for (std::string_view rest = line.text; const auto message = takeNcclMessage(rest);) {
            if (m_processes.read(*message, line) && !m_timedOut.empty()) {
                m_timedOut.clear(); // The job was started again.
                ++m_attempt;
            }
        }
        if (const std::optional<NcclMessage> warning = ncclWarningIn(line.text))
            readWarning(*warning, line);
        else if (line.has(watchdogMark))
            readTimeouts(line);
        else if (line.has("srun: error: ") || line.has("(local_rank: "))
            readExit(line);
        else if (line.has("CANCELLED AT"))
            m_ending = true;
        else
            readError(line);
    }

    void add(std::optional<int> rank, Event event, const LogLine& line, std::string_view said)
    {
        if (rank && m_events.hasRoom(m_ranks.size(), line))
            m_ranks.insert(*rank);
        m_events.add({.kind = DeviceKind::Rank, .index = rank}, std::move(event), line, said,
                     std::to_string(m_attempt));
    }

    void readWarning(const NcclMessage& message, const LogLine& line)
    {
        const LogLine said{message.text};
        Event event{.kind = Event::Kind::NetworkError};
        if (said.has("port error") || said.has("catastrophic") || said.has("async fatal event")) {
            event.kind = Event::Kind::PortEvent;
            event.adapter = leadingName(trimmed(textAfter(textAfter(said.text, "NET/IB"), ":")));
        } else if (said.has("Got completion") || said.has("closed by remote peer")) {
            const std::string_view peer = textAfter(said.text, "peer ").substr(0, 255);
            event.peer = peer.substr(0, peer.find_first_of("< "));
            event.adapter = leadingName(textAfter(said.text, " hca "));
            // `status=12`, `status=IBV_WC_RETRY_EXC_ERR(12)`, or of old `error 12`
            const std::string_view status = textAfter(said.text, said.has("status=") ? "status=" : " error ");
            event.code = leadingNumber(status.starts_with("IBV") ? textAfter(status, "(") : status).value_or(0);
        } else if (!ownErrorIn(said).empty()) {
            event.kind = Event::Kind::RankError;
        } else if (!said.has("Connection reset") && !said.has("Connection timed out") &&
                   !said.has("No route to host")) {
            return;
        }
        const Device sender = m_processes.senderOf(message);
        if (event.kind == Event::Kind::RankError && sender.index && m_timedOut.contains(*sender.index))
            return;
        std::string variant = event.peer + ' ' + event.adapter;
        m_events.add(sender, std::move(event), line, said.text, std::move(variant));
    }

    void readTimeouts(const LogLine& line)
    {
        std::string_view rest = line.text;
        for (std::size_t at = rest.find(watchdogMark); at != rest.npos; at = rest.find(watchdogMark)) {
            const std::string_view before = rest.substr(0, at);
            const std::string_view said = rest.substr(at, rest.find(watchdogMark, at + 1) - at);
            rest.remove_prefix(at + watchdogMark.size());
            const std::int64_t sequence = leadingNumber(textAfter(said, "SeqNum=")).value_or(0);

            // The repeats of a message have only the rank within the process group.
            const std::optional<int> inGroup = rankAfterLast(before, "Rank ");
            std::optional<int> rank = rankAfterLast(before, "[rank");
            if (rank && inGroup && m_events.hasRoom(m_rankInJob.size(), line)) {
                m_rankInJob[{*inGroup, sequence}] = *rank;
            } else if (!rank && inGroup) {
                const auto known = m_rankInJob.find({*inGroup, sequence});
                rank = known == m_rankInJob.end() ? *inGroup : known->second;
            }
            if (rank)
                m_timedOut.insert(*rank);
            else if (m_unownedLine == 0)
                m_unownedLine = line.number;
            m_ending = true;
            add(rank, {.kind = Event::Kind::WatchdogTimeout, .code = sequence}, line, said);
        }
    }

    void readError(const LogLine& line)
    {
        const std::string_view own = ownErrorIn(line);
        const std::string_view said = own.empty() ? exceptionIn(line) : own;
        if (said.empty())
            return;
        const std::optional<int> rank = rankAfterLast(line.before(said), "[rank");
        if (rank ? m_timedOut.contains(*rank) : !m_timedOut.empty())
            return; // Ending a process raises errors of its own.
        if (!rank && m_unownedLine == 0)
            m_unownedLine = line.number;
        const bool isVictim = own.empty() && (line.has("DistBackendError") || line.has("DistNetworkError") ||
                                              line.has("DistStoreError") || line.has("NCCL") || line.has("by peer"));
        add(rank, {.kind = isVictim ? Event::Kind::NetworkError : Event::Kind::RankError}, line, said);
        if (line.has(loaderMark))
            add(rank, {.kind = Event::Kind::HostTrouble}, line, said);
    }

    /// `srun: error: HOST: task 11: Killed`. A `local_rank` shows that torchrun stands between tasks and ranks.
    void readExit(const LogLine& line)
    {
        if (line.has("(local_rank: ")) {
            m_hasLauncher = true;
            return;
        }
        const std::string_view host = leadingName(textAfter(line.text, "srun: error: "));
        const std::optional<int> task = validRank(leadingNumber(textAfter(line.text, ": task ")));
        if (task && !line.has("Terminated") && m_events.hasRoom(m_exits.size(), line))
            m_exits.try_emplace(*task, Exit{std::string(host), std::string(line.from("srun: ").substr(0, 300)),
                                            line.number, !m_ending});
        m_ending = m_ending || line.has(": task");
    }

    /// Slurm's task is the rank only if there is no launcher in between, and nothing places the rank elsewhere.
    void addExits()
    {
        std::erase_if(m_exits, [&](const auto& exit) {
            const JobProcesses::Process* process = m_processes.withRank(exit.first, exit.second.line);
            return m_hasLauncher || (process && withoutDomain(process->rank.host()) != withoutDomain(exit.second.host));
        });
        for (const auto& [rank, exit] : m_exits)
            if (exit.early && !m_timedOut.contains(rank))
                add(rank, {.kind = Event::Kind::RankError}, {exit.text, exit.line}, exit.text);
    }

    Device rankNumbered(int rank, std::int32_t line) const
    {
        const JobProcesses::Process* process = m_processes.withRank(rank, line);
        // If the job has more ranks than that communicator, the two count differently.
        if (process && (m_ranks.empty() || process->size > *m_ranks.rbegin()))
            return process->rank;
        // Its `port` keeps it apart from the same rank of another log. The path tells the host only of a host's ranks.
        constexpr std::size_t mostRanksOfHost = 8;
        Device device{.kind = DeviceKind::Rank,
                      .hostFile = m_ranks.size() <= mostRanksOfHost ? m_events.path() : std::string(),
                      .port = std::to_string(m_readings.scrapes.size()),
                      .index = rank};
        const auto& all = m_processes.byRank();
        if (all.size() == 1 && m_ranks.size() == 1) {
            device.hosts = all.begin()->second.rank.hosts;
            device.pci = all.begin()->second.rank.pci;
        } else if (const auto exit = m_exits.find(rank); exit != m_exits.end()) {
            device.hosts = {exit->second.host};
        }
        if (all.size() > 1 && !m_ranks.empty() && all.begin()->second.size > *m_ranks.rbegin())
            device.name = all.begin()->second.rank.name;
        return device;
    }

    void place(LogEvents::Entry& entry) const
    {
        Device& device = entry.device;
        if (device.kind == DeviceKind::Rank && device.name.empty()) {
            // In the log of one rank, everything is that rank's.
            if (!device.index && m_processes.byRank().size() == 1 && m_ranks.size() <= 1)
                device.index = m_ranks.empty() ? m_processes.byRank().begin()->first : *m_ranks.begin();
            if (device.index)
                device = rankNumbered(*device.index, entry.event.line);
        }
        if (entry.event.kind == Event::Kind::HostTrouble)
            device = m_events.withHost({.hosts = device.hosts.empty() ? device.hosts : std::vector{device.host()}});
    }

    Readings& m_readings;
    LogEvents m_events;
    JobProcesses m_processes;
    std::set<int> m_ranks; ///< All that PyTorch numbers.
    std::set<int> m_timedOut;
    std::map<std::pair<int, std::int64_t>, int> m_rankInJob; ///< By the rank in a process group, and the collective.
    std::map<int, Exit> m_exits;
    int m_attempt = 0;
    int m_unownedLine = 0;
    bool m_ending = false; ///< Processes that exit from here on only follow another.
    bool m_hasLauncher = false;
};

} // namespace

std::unique_ptr<LogReader> startJobLog(const InputText& file, const ReadingOptions& options, Readings& readings)
{
    return std::make_unique<JobLogReader>(file, options, readings);
}

bool tellsOfFailedRank(std::string_view text)
{
    constexpr std::array<std::string_view, 3> marks{watchdogMark, "CUDA ", "Error: "};
    bool found = false;
    forMarkedLines(text, 1, marks, [&](const LogLine& line) {
        found = found || line.has(watchdogMark) ||
                (line.has("[rank") && !(ownErrorIn(line).empty() && exceptionIn(line).empty()));
    });
    return found;
}

} // namespace faultmap::logs
