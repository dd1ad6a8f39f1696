#pragma once

#include "model/formats/editing/workload_file.h"
#include "widgets/dialogs/forms/gpu_field.h"
#include "widgets/dialogs/forms/key_fields.h"

class QVBoxLayout;

namespace faultmap {

/// The controls for one job, service or tenant.
class WorkloadForm : public QWidget {
    Q_OBJECT

public:
    /// `written` is absent for a new one.
    static WorkloadForm* create(WorkloadKind kind, const YamlData& written, const SharedCluster& cluster);

    EntryEdit edit() const;
    /// Where picked hosts go; null for a tenant.
    GpuField* gpuField() const { return m_gpuField; }
    void setCluster(SharedCluster cluster);
    /// What the user should know of the workload as it would be in `result`, such as figures that stay unknown.
    virtual QStringList remarksOn(const Cluster& /*result*/) const { return {}; }

signals:
    void changed();

protected:
    /// Starts with the name and, except for a tenant, the tenant.
    WorkloadForm(WorkloadKind kind, YamlData written, SharedCluster cluster);

    virtual YamlData entry() const { return m_fields->entry(); }
    /// Those that `Take Idle Hosts` may take.
    virtual std::vector<HostId> idleHosts() const;

    const Cluster& cluster() const { return *m_cluster; }
    KeyFields& fields() const { return *m_fields; }
    QStringList namesOf(PartKind kind) const;
    /// Further rows, under `head` if there is one.
    QFormLayout* addRows(QWidget* head = nullptr);
    /// Rows that stay folded away until they are asked for, ending with the keys that jobs and services share.
    void addMoreRows(const std::function<void()>& addOwn);
    void addGpuField(QFormLayout* rows, KeyFields& owner);

private:
    WorkloadKind m_kind;
    YamlData m_written;
    SharedCluster m_cluster;
    KeyFields* m_fields;
    QVBoxLayout* m_column;
    GpuField* m_gpuField = nullptr;
};

} // namespace faultmap
