#pragma once

#include "model/review/sweep.h"

#include <QJsonObject>

/// A sweep as scripts read it. The two long lists are made an entry at a time, so that they can be streamed.
namespace faultmap::json {

/// What `faultmap sweep --json` prints, but for `scenarios` and `pairs`. Single points of failure are counted, and
/// `mostNamed` of each tenant's are named.
QJsonObject sweepOverview(const Cluster& cluster, const Sweep& sweep, std::size_t mostNamed,
                          std::span<const Diagnostic> ofInput = {});

/// Entries of `scenarios` and `pairs`, each as one line of JSON.
class SweepEntries {
public:
    SweepEntries(const Cluster& cluster, const Sweep& sweep) : m_cluster(cluster), m_sweep(sweep) {}

    QByteArray scenario(std::size_t place);
    QByteArray pair(std::size_t place) const;

private:
    const Cluster& m_cluster;
    const Sweep& m_sweep;
    std::map<std::pair<OutcomeId, PartKind>, QByteArray> m_allButFail;
};

/// `gpu_hours` and `requests`; null without workloads.
QJsonObject costEntry(const Cluster& cluster, const Cost& cost);

/// One reference for both parts.
QString pairReference(const Cluster& cluster, const SweepPair& pair);

} // namespace faultmap::json
