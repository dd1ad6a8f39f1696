#pragma once

#include "app/window/workbench.h"

#include <QComboBox>

namespace faultmap {

/// "Colour by", with an entry for each metric that the open counters have.
class ColouringBox : public QComboBox {
    Q_OBJECT

public:
    explicit ColouringBox(Workbench& workbench, QWidget* parent = nullptr);
    void offer(const Assessment* assessment);

private:
    void follow();

    Workbench& m_workbench;
    std::vector<Colouring> m_choices;
};

/// Narrows the views to one tenant, job, service or pod.
class FilterBox : public QComboBox {
    Q_OBJECT

public:
    explicit FilterBox(Workbench& workbench, QWidget* parent = nullptr);
    void offer(const Cluster& cluster);

private:
    void follow();

    Workbench& m_workbench;
    std::vector<Filter> m_choices;
};

} // namespace faultmap
