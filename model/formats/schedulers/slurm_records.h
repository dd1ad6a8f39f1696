#pragma once

#include "model/formats/discovery/discovery.h"

#include <QStringList>

// What Slurm's commands have in common, whether they print tables, keys and values, or JSON.

namespace faultmap {

/// Trimmed cells. A separator inside brackets or double quotes does not count.
QStringList splitOutsideBrackets(const QString& text, const QString& separator);

/// Empty for `(null)`, `N/A` and the like.
QString slurmValue(const QString& text);

/// Whether a job in this state is running; none if it is not the name of a state.
std::optional<bool> slurmStateRuns(const QString& state);

/// The GPUs in a list of GRES or TRES.
struct SlurmGpus {
    bool mentioned = false;
    std::optional<int> count; ///< None for slices of GPUs, which do not tell how many whole ones there are.
    std::vector<int> indices;
    std::string model;
};
SlurmGpus slurmGpusIn(const QString& list);

struct SlurmJob {
    QString id; ///< The parts of a heterogeneous job have the same.
    QString name;
    QString account;
    QString user;
    bool running = false;
    QString nodes;
    std::map<std::string, QString> gresByNode;
    QString allocated; ///< TRES of the whole job.
    QString perNode;
    QString perJob;
    QString perOther;       ///< For each task or socket.
    bool showsGpus = false; ///< If it had GPUs, one of the fields above would say so.
    int line = 0;
};

struct SlurmNodes {
    QString names; ///< A hostlist.
    QString gres;
    QString state;
    int line = 0;
};

struct SlurmRecords {
    std::vector<SlurmJob> jobs;
    bool listsJobs = false;
    std::vector<SlurmNodes> nodes;
    std::size_t namesInDetails = 0; ///< The hosts that `scontrol -d` has named so far, which count towards a limit.
};

void addSlurmRecords(const SlurmRecords& records, Discovery& found);

} // namespace faultmap
