#pragma once

#include "model/review/sweep.h"
#include "widgets/diagrams/study.h"
#include "widgets/panels/table_panel.h"

class QCheckBox;
class QComboBox;
class QPushButton;

namespace faultmap {

/// Every single failure, worst first, with the pairs, the single points of failure and the risk.
class SweepPanel : public TablePanel {
    Q_OBJECT

public:
    explicit SweepPanel(QWidget* parent = nullptr);

    /// Null while there is none.
    void setSweep(std::shared_ptr<const Study> study, SharedSweep sweep);
    void setRunning(bool running);
    void setFaultsInForce(const Faults& faults);
    bool wantsPairs() const;

signals:
    void runRequested();
    void cancelRequested();
    void partsChosen(const std::vector<faultmap::Part>& parts);
    /// The faults that the sweep started from, with a row's failure on top.
    void scenarioChosen(const faultmap::Faults& faults);

protected:
    std::function<QByteArray()> csvMaker() const override;

private:
    /// In the order of the list that chooses them.
    enum class Page : std::uint8_t { Folded, Every, Pairs, Tenants, Risk };

    void showChart();
    void showPage();
    Markup headline() const;
    /// What a row fails; with `all`, every part that is folded into it.
    std::vector<Part> partsOf(std::size_t row, bool all) const;

    std::shared_ptr<const Study> m_study;
    SharedSweep m_sweep;
    Faults m_faults;
    bool m_running = false;
    std::vector<std::pair<QString, Sentence>> m_notes;
    QComboBox* m_page;
    QCheckBox* m_pairs;
    QPushButton* m_run;
    QWidget* m_chart = nullptr;
};

} // namespace faultmap
