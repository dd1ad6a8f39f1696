#pragma once

#include "model/wording/triage_story.h"
#include "tests/support/files.h"

#include <set>

namespace faultmap::test {

/// Invented counters and logs of a whole cluster, healthy until something is staged, and taken through the real
/// readers.
class StagedIncident {
public:
    /// The cluster is tests/data/triage/NAME.yaml.
    explicit StagedIncident(const QString& name);

    std::vector<Part> parts(const QString& reference) const;
    QString nameOf(Part part) const;

    /// Hosts stop answering, NICs lose their link, and a switch takes the links of its NICs along.
    StagedIncident& kill(const QString& reference);
    /// Leaves hosts out of the files.
    StagedIncident& omit(const QString& hosts);
    /// Leaves a GPU out of the counters.
    StagedIncident& hide(const QString& gpu);
    /// Of GPUs or hosts.
    StagedIncident& heat(const QString& reference);
    StagedIncident& idle(const QString& hosts);
    StagedIncident& corrupt(const QString& nics);
    StagedIncident& slow(const QString& nics);
    StagedIncident& sendPause(const QString& nics);
    StagedIncident& receivePause(const QString& nics);
    StagedIncident& xid(const QString& gpus, int code, int second);
    /// One rank of the first job computes longest.
    StagedIncident& straggle(const QString& gpu);
    /// Every rank of the first job times out, but those on these GPUs.
    StagedIncident& hang(const QString& gpus = {});
    /// Rows of `time,component,metric,value`, without the time.
    StagedIncident& state(const QString& component, const QString& metricAndValue);

    /// Reads the files, and returns the causes' components, sorted.
    QStringList causes();

    SharedCluster cluster;
    // These are set by `causes`.
    Diagnosis diagnosis;
    TriageStory story;

private:
    using PartSet = std::set<Part>;

    StagedIncident& mark(PartSet& set, const QString& reference);
    QString scrape(int minute) const;

    PartSet m_dead, m_omitted, m_hot, m_idle, m_corrupt, m_slow, m_sending, m_paused;
    std::map<QString, QString> m_files;
};

} // namespace faultmap::test
