#pragma once

#include "model/wording/cabling_story.h"
#include "widgets/panels/table_panel.h"

namespace faultmap {

/// The cables in which a dump differs from the open cluster.
class CablingPanel : public TablePanel {
    Q_OBJECT

public:
    explicit CablingPanel(QWidget* parent = nullptr);
    /// Null if no dump is open.
    void setComparison(const std::shared_ptr<const CablingComparison>& comparison);

signals:
    void partsChosen(const std::vector<faultmap::Part>& parts);

private:
    struct Entry {
        QString kind;
        Look look;
        CableChange change;
    };

    std::shared_ptr<const CablingComparison> m_comparison;
    std::vector<Entry> m_entries;
};

} // namespace faultmap
