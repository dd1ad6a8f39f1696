#pragma once

#include "model/cluster/cluster.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QSpinBox;

namespace faultmap {

enum class PickMode : std::uint8_t { Replace, Add, Remove, Toggle };

/// The hostlist of a job or of some replicas, which is typed, picked on a view, or taken from the idle hosts.
class GpuField : public QWidget {
    Q_OBJECT

public:
    explicit GpuField(std::function<std::vector<HostId>()> idleHosts, QWidget* parent = nullptr);

    void setCluster(SharedCluster cluster);
    QLineEdit* line() const { return m_line; }
    /// In rank order; none while the text is wrong.
    const std::vector<GpuId>& gpus() const { return m_gpus; }
    /// `hosts` ascend. Those that stay keep their order.
    void pick(const std::vector<HostId>& hosts, PickMode mode);

signals:
    void gpusChanged();

private:
    void readText();
    void takeIdleHosts();

    std::function<std::vector<HostId>()> m_idleHosts;
    SharedCluster m_cluster;
    QLineEdit* m_line;
    QLabel* m_summary;
    QSpinBox* m_count;
    std::vector<Part> m_parts;
    std::vector<GpuId> m_gpus;
};

/// The hosts and single GPUs that a hostlist names; none if it names anything else.
std::vector<Part> hostsAndGpusIn(const Cluster& cluster, const std::string& hostlist);
/// In this order.
std::string hostlistTextOf(const Cluster& cluster, std::span<const Part> parts);

} // namespace faultmap
