#include "model/formats/logs/job_processes.h"

#include "model/cluster/algorithms.h"
#include "model/formats/logs/log_time.h"

namespace faultmap::logs {

std::vector<std::string> JobProcesses::namesOf(std::string_view host) const
{
    std::vector<std::string> names{std::string(host.substr(0, 255))};
    if (const auto address = m_addresses.find(host); address != m_addresses.end())
        names.push_back(address->second);
    return names;
}

bool JobProcesses::read(const NcclMessage& message, const LogLine& line)
{
    const std::string host(message.host.substr(0, 255));
    // `OOB eth0:192.0.2.11<0>` is the address by which the others' errors name this host.
    const std::string_view socket = textAfter(message.text, message.text.starts_with("Bootstrap") ? "Using " : "OOB ");
    if (const std::size_t end = socket.find('<'); end < 80 && m_events.hasRoom(m_addresses.size(), line))
        m_addresses.try_emplace(host, textAfter(socket.substr(0, end), ":"));

    const std::optional<NcclPlacement> placement = parseNcclPlacement(message.text);
    if (!placement || placement->size > mostNcclRanks || !m_events.hasRoom(m_processes.size(), line))
        return false;
    const auto [entry, isNew] = m_processes.try_emplace({message.process, host, placement->pci});
    if (placement->size > entry->second.size) {
        const std::string id(placement->commId.substr(0, 40));
        entry->second = {{.kind = DeviceKind::Rank,
                          .hosts = namesOf(host),
                          .name = id.empty() ? "nranks " + std::to_string(placement->size) : id,
                          .index = placement->rank,
                          .pci = placement->pci},
                         placement->size,
                         std::string(line.text.substr(0, 2 * timePrefixBytes)),
                         line.number};
    }
    return isNew;
}

Device JobProcesses::senderOf(const NcclMessage& message) const
{
    const auto isSender = [&](auto entry) {
        return entry != m_processes.end() && std::get<0>(entry->first) == message.process &&
               std::get<1>(entry->first) == message.host;
    };
    // A process that drives several GPUs has no one rank.
    const auto first = m_processes.lower_bound({message.process, std::string(message.host), {}});
    if (isSender(first) && !isSender(std::next(first)))
        return first->second.rank;
    return {.hosts = {std::string(message.host.substr(0, 255))}};
}

void JobProcesses::finish()
{
    std::map<std::tuple<int, std::string, int>, Process*> known; // By pid, communicator and rank.
    for (auto& [key, process] : m_processes) {
        const int rank = process.rank.index.value_or(0);
        const auto [entry, isNew] = known.try_emplace({std::get<0>(key), process.rank.name, rank});
        // Output without a line end runs into the next host name; the process's other lines have it right.
        if (!isNew && entry->second->rank.host().ends_with(process.rank.host()))
            *entry->second = std::move(process);
        else if (isNew || !process.rank.host().ends_with(entry->second->rank.host()))
            entry->second = &m_byRank.emplace(rank, std::move(process))->second;
    }
    m_processes.clear();
}

const JobProcesses::Process* JobProcesses::withRank(int rank, std::int32_t line) const
{
    const auto distance = [&](const Process& each) {
        return std::pair(each.lineNumber > line, std::abs(line - each.lineNumber));
    };
    const Process* nearest = nullptr;
    for (auto [each, end] = m_byRank.equal_range(rank); each != end; ++each)
        if (!nearest || distance(each->second) < distance(*nearest))
            nearest = &each->second;
    return nearest;
}

void placeRanksAcrossLogs(Readings& readings)
{
    const auto stemOf = [&](const Event& event) {
        const std::string_view path = readings.scrapes[event.scrape].file;
        const std::size_t dot = path.rfind('.');
        return dot == path.npos || path.find('/', dot) != path.npos ? path : path.substr(0, dot);
    };
    std::multimap<int, const Event*> starts;
    std::map<ScrapeId, int> highest;
    for (const Event& event : readings.events) {
        const Device& device = readings.devices[event.device];
        if (event.kind == Event::Kind::RankStarted)
            starts.emplace(device.index.value_or(0), &event);
        else if (device.kind == DeviceKind::Rank)
            highest[event.scrape] = std::max(highest[event.scrape], device.index.value_or(0));
    }
    for (const Event& event : readings.events) {
        Device& device = readings.devices[event.device];
        if (device.kind != DeviceKind::Rank || !device.pci.empty() || device.port.empty())
            continue;
        std::map<bool, std::vector<DeviceId>> fitting; // By whether the files are named alike: job.out and job.err.
        for (auto [start, end] = starts.equal_range(device.index.value_or(0)); start != end; ++start) {
            const Event& started = *start->second;
            std::vector<DeviceId>& ids = fitting[stemOf(started) == stemOf(event)];
            if (started.scrape != event.scrape && started.code > highest[event.scrape] &&
                !contains(ids, started.device))
                ids.push_back(started.device);
        }
        if (const std::vector<DeviceId>& best = fitting[!fitting[true].empty()]; best.size() == 1)
            device = readings.devices[best.front()];
    }
}

} // namespace faultmap::logs
