#pragma once

#include "model/formats/logs/log_events.h"
#include "model/formats/schedulers/nccl_placement.h"

namespace faultmap::logs {

/// Where the processes of a job's log run. Each is known by its rank in the largest communicator that it joined, which
/// is the number that PyTorch prints too.
class JobProcesses {
public:
    struct Process {
        Device rank;
        int size = 0;
        std::string line; ///< The start of the one that placed it.
        std::int32_t lineNumber = 0;
    };

    explicit JobProcesses(LogEvents& events) : m_events(events) {}

    /// Returns whether the message is the first that places its process.
    bool read(const NcclMessage& message, const LogLine& line);
    /// Its rank, or else its host.
    Device senderOf(const NcclMessage& message) const;

    /// Call it after the last line, and before the rest.
    void finish();
    const std::multimap<int, Process>& byRank() const { return m_byRank; }
    /// The process that had this rank at that line, of several starts of a job. Null if there is none.
    const Process* withRank(int rank, std::int32_t line) const;

private:
    std::vector<std::string> namesOf(std::string_view host) const;

    LogEvents& m_events;
    std::map<std::tuple<int, std::string, std::string>, Process> m_processes; ///< By pid, host and GPU.
    std::map<std::string, std::string, std::less<>> m_addresses;              ///< By host.
    std::multimap<int, Process> m_byRank;
};

/// Gives the ranks that one file only numbers the places that another has for them, where just one fits: NCCL writes to
/// a job's output, and PyTorch to its errors.
void placeRanksAcrossLogs(Readings& readings);

} // namespace faultmap::logs
