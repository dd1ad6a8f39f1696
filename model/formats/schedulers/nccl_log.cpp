#include "model/formats/logs/job_log.h"
#include "model/formats/logs/log_reading.h"
#include "model/formats/registry.h"
#include "model/formats/schedulers/nccl_placement.h"

#include <algorithm>
#include <tuple>

namespace faultmap {
namespace {

class NcclLogReader {
public:
    explicit NcclLogReader(const InputText& input) : m_found{.path = input.path}
    {
        std::string_view rest = input.text;
        for (int number = 1; !rest.empty(); ++number) {
            std::string_view line = rest.substr(0, rest.find('\n'));
            rest.remove_prefix(std::min(line.size() + 1, rest.size()));
            while (const std::optional<NcclMessage> message = takeNcclMessage(line))
                read(*message, number);
        }
    }

    Discovery discover() &&
    {
        for (const Sighting& sighting : m_sightings)
            place(sighting);
        for (Gathered& gathered : m_gathered)
            keep(gathered);
        if (!m_damaged.empty())
            m_found.report(Diagnostic::Level::Warning,
                           Message("this line about a rank is cut short or damaged, and was skipped (%1 in all)",
                                   m_damaged.size()),
                           m_damaged.front());
        if (m_found.communicators.empty())
            m_found.report(Diagnostic::Level::Error,
                           Message("this NCCL log does not say where its ranks run; that takes the lines ending in "
                                   "\"Init COMPLETE\", which a job prints at its start with NCCL_DEBUG=INFO"));
        return std::move(m_found);
    }

private:
    struct Sighting {
        NcclMessage message;
        NcclPlacement placement;
        int line = 0;
    };

    struct Gathered {
        FoundCommunicator communicator;
        std::map<int, FoundCommunicator::Rank> ranks;
        int clashLine = 0; ///< Where a rank is first seen on a second GPU.
    };

    void read(const NcclMessage& message, int line)
    {
        ++m_messagesBySender[{message.process, message.host}];
        std::optional<NcclPlacement> placement = parseNcclPlacement(message.text);
        if (placement && placement->size <= mostNcclRanks)
            m_sightings.push_back({message, std::move(*placement), line});
        else if (isAboutNcclInit(message.text))
            m_damaged.push_back(line);
    }

    /// Output that ends without a line end runs into the next host name. The process's other lines have it right.
    std::string_view hostOf(const NcclMessage& message) const
    {
        constexpr std::size_t longestHostName = 255;
        const std::string_view host = message.host;
        if (m_messagesBySender.at({message.process, host}) > 1)
            return host;
        for (std::size_t length = std::min(host.size() - 1, longestHostName); length > 0; --length)
            if (const auto other = m_messagesBySender.find({message.process, host.substr(host.size() - length)});
                other != m_messagesBySender.end() && other->second > 1)
                return other->first.second;
        return host;
    }

    void place(const Sighting& sighting)
    {
        const NcclPlacement& placement = sighting.placement;
        const auto [entry, isNew] =
            m_places.try_emplace({placement.commId, placement.size, placement.split}, m_gathered.size());
        if (isNew)
            m_gathered.push_back(
                {{.id = std::string(placement.commId), .size = placement.size, .line = sighting.line}});
        Gathered& gathered = m_gathered[entry->second];
        const FoundCommunicator::Rank rank{placement.rank, std::string(hostOf(sighting.message)), placement.pci,
                                           placement.index};
        const FoundCommunicator::Rank& known = gathered.ranks.emplace(rank.rank, rank).first->second;
        if (gathered.clashLine == 0 &&
            std::tie(known.host, known.pci, known.index) != std::tie(rank.host, rank.pci, rank.index))
            gathered.clashLine = sighting.line;
    }

    void keep(Gathered& gathered)
    {
        FoundCommunicator& communicator = gathered.communicator;
        if (gathered.clashLine > 0 && communicator.id.empty()) {
            m_found.report(Diagnostic::Level::Warning,
                           Message("several communicators of %1 ranks have no commId to tell them apart, and were left "
                                   "out",
                                   communicator.size),
                           gathered.clashLine);
            return;
        }
        if (gathered.clashLine > 0)
            m_found.report(
                Diagnostic::Level::Warning,
                Message("this line puts a rank of communicator %1 on a second GPU; the first is kept", communicator.id),
                gathered.clashLine);
        for (auto& [number, rank] : gathered.ranks)
            communicator.ranks.push_back(std::move(rank));
        m_found.communicators.push_back(std::move(communicator));
    }

    Discovery m_found;
    std::vector<Sighting> m_sightings;
    std::map<std::pair<int, std::string_view>, std::size_t> m_messagesBySender;
    std::vector<Gathered> m_gathered;
    std::map<std::tuple<std::string_view, int, std::string>, std::size_t> m_places; ///< In m_gathered.
    std::vector<int> m_damaged;
};

bool looksLikeNcclLog(std::string_view text)
{
    const auto has = [&](std::string_view words) { return text.find(words) != std::string_view::npos; };
    return has("NCCL WARN ") || logs::tellsOfFailedRank(text) ||
           (has("NCCL INFO ") && takeNcclMessage(text).has_value());
}

} // namespace

Format ncclLogFormat()
{
    return {.key = "nccl-log",
            .description = Message("a job's log with NCCL's messages"),
            .recognises = looksLikeNcclLog,
            .discover = [](const InputText& input, const FileOptions&) { return NcclLogReader(input).discover(); },
            .addReadings = logs::readWholeLog,
            .startLog = logs::startJobLog};
}

} // namespace faultmap
