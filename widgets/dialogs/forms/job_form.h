#pragma once

#include "widgets/dialogs/forms/workload_form.h"

namespace faultmap {

class JobForm : public WorkloadForm {
    Q_OBJECT

public:
    JobForm(const YamlData& written, const SharedCluster& cluster);

    QStringList remarksOn(const Cluster& result) const override;

protected:
    YamlData entry() const override;

private:
    void addSizes(QFormLayout* rows);
    void addRareKeys();
    /// 0 if the sizes do not divide the GPUs.
    std::size_t dataParallelSize() const;
    void showSizes();

    QLabel* m_sizes;
};

} // namespace faultmap
