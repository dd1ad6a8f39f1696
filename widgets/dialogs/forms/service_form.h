#pragma once

#include "widgets/dialogs/forms/workload_form.h"

class QAbstractButton;
class QTabBar;

namespace faultmap {

/// Each entry of `replicas` is a tab, and hosts are picked for the tab that is open.
class ServiceForm : public WorkloadForm {
    Q_OBJECT

public:
    ServiceForm(const YamlData& written, const SharedCluster& cluster);

    QStringList remarksOn(const Cluster& result) const override;

protected:
    YamlData entry() const override;
    std::vector<HostId> idleHosts() const override;

private:
    void addGroupControls();
    std::vector<YamlData> groups() const;
    void showGroups(std::vector<YamlData> groups, std::size_t open);
    void addGroup();
    void removeGroup();
    void followGroup();
    void cutInto(std::size_t replicas);

    KeyFields* m_group;
    QTabBar* m_tabs;
    QAbstractButton* m_remove = nullptr;
    QLineEdit* m_names = nullptr;
    QSpinBox* m_count;
    std::vector<YamlData> m_groups; ///< The open one is in `m_group`.
    std::size_t m_open = 0;
    std::size_t m_gpuCount = 0;
    std::size_t m_gpusEach = 0; ///< A replica's size, which stays when other hosts are chosen.
};

} // namespace faultmap
