#pragma once

#include "model/formats/loading.h"
#include "model/health/assessment.h"
#include "tests/support/files.h"

namespace faultmap::test {

/// A cluster file and files of counters, taken through the real readers.
class Overlay {
public:
    /// tests/data/counters/fern.yaml, unless another cluster is given.
    explicit Overlay(const QByteArray& clusterYaml = {});

    /// Adds a file, and assesses all of them again.
    Overlay& add(const QByteArray& text, const QString& name = "scrape.prom", const ReadingOptions& options = {});

    Part part(const char* reference) const;
    Condition conditionOf(const char* reference) const { return result.condition[part(reference)]; }
    /// "critical link_down fern-01/mlx5_0", worst first.
    QStringList findings() const;
    /// "fail fern-01/mlx5_0"
    QStringList faults() const;
    /// The reasons' keys.
    QStringList unmatched() const;

    Cluster cluster;
    Assessment result;

private:
    ScratchFolder m_folder;
    QStringList m_files;
};

/// A line of dcgm-exporter's. `value` may be followed by a timestamp.
QByteArray gpuLine(const char* field, const char* host, int gpu, const QByteArray& value, const char* moreLabels = "");
/// A line of node_exporter's InfiniBand collector.
QByteArray portLine(const char* series, const char* host, const char* device, const QByteArray& value, int port = 1);
QByteArray interfaceLine(const char* series, const char* host, const char* device, const QByteArray& value);

} // namespace faultmap::test
