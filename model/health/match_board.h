#pragma once

#include "model/health/matching.h"
#include "model/health/part_index.h"

namespace faultmap {

/// What the steps of matching share: the matches so far, and how a device's host or switch is found.
class MatchBoard {
public:
    MatchBoard(const Cluster& itsCluster, const Readings& itsReadings);

    /// By its names, or else by its file's path. The result has a host or a reason.
    Match findHost(const Device& device);
    /// By its GUID or its names, or else by its file's path.
    SwitchId findSwitch(const Device& device);
    void guessed(Guess::Kind kind, Part part, const std::string& example);
    Matching finish() &&;

    const Cluster& cluster;
    const Readings& readings;
    const PartIndex index;
    IdVector<DeviceId, Match> matches;

private:
    Part ownerOfFile(const std::string& path, PartKind kind);

    std::map<Guess::Kind, Guess> m_guesses;
    std::map<std::pair<std::string, PartKind>, Part> m_ownersByPath;
};

/// The steps, in this order. Each leaves alone the devices that are not its own.
void matchGpus(MatchBoard& board);
void matchPorts(MatchBoard& board);
void matchRanks(MatchBoard& board);
void matchWorkloads(MatchBoard& board);

/// A port of a switch that is known, and its cable if the cluster file tells.
Match matchSwitchPort(const MatchBoard& board, SwitchId owner, const Device& port);

} // namespace faultmap
