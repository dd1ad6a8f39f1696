#pragma once

#include "model/health/readings.h"
#include "widgets/diagrams/study.h"

#include <QWidget>

#include <memory>

namespace faultmap {

/// Charts of the readings: a part's history against its peers, each rank's compute and wait, and step time lined up
/// with counters. It works them out on a worker, and only while it is visible.
class ChartsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ChartsPanel(QWidget* parent = nullptr);
    ~ChartsPanel() override;

    /// Either may be null.
    void setData(std::shared_ptr<const Study> study, std::shared_ptr<const Readings> readings);
    /// Whose history to show. A job, or one of its GPUs, also chooses the job of the other charts.
    void setPart(Part part);

signals:
    void partsChosen(const std::vector<faultmap::Part>& parts);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    class Pages;
    std::unique_ptr<Pages> m_pages;
};

} // namespace faultmap
