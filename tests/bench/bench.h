#pragma once

#include "model/cluster/cluster.h"

#include <QElapsedTimer>
#include <QString>

#include <cstdio>

namespace faultmap::bench {

inline double millisecondsOf(const QElapsedTimer& timer)
{
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Of a list that is not empty: 0.5 is the median, 1 the largest.
inline double quantile(std::vector<double> values, double share)
{
    std::sort(values.begin(), values.end());
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

inline void report(const QString& what, const QString& figures)
{
    std::printf("  %-36s %s\n", qPrintable(what), qPrintable(figures));
    std::fflush(stdout);
}

inline QString ms(double milliseconds)
{
    return QString::number(milliseconds, 'f', milliseconds < 100 ? 1 : 0) + " ms";
}

QString peakMemory();

/// Writes a log of 1 GB and reads it. False if that fails, or if an Xid is missed.
bool measureLog();

/// `sinceStart` has run since the process began.
void measureWindow(const QString& path, const QElapsedTimer& sinceStart, bool briefly);
void measureSweep(const SharedCluster& cluster, bool againstPeer);
/// On a million invented samples of this cluster. False if the answer is not the one that they were made to give.
bool measureCounters(const Cluster& cluster);

/// The same hardware under another load: random-order, all-to-all, small-jobs or adaptive. None for any other name.
std::optional<Cluster> withAwkwardLoad(Cluster cluster, const QString& load);

} // namespace faultmap::bench
