#pragma once

#include "widgets/diagrams/scene.h"
#include "widgets/panels/table_panel.h"

namespace faultmap {

/// What the checks found in the counters, what matched nothing, and what was not checked.
class FindingsPanel : public TablePanel {
    Q_OBJECT

public:
    explicit FindingsPanel(QWidget* parent = nullptr);
    void setScene(const Scene& scene);

signals:
    void partsChosen(const std::vector<faultmap::Part>& parts);

private:
    struct Entry {
        std::optional<Condition> severity;
        QString kind;
        Sentence sentence;
        QString place;
    };
    static std::vector<Entry> entriesOf(const Cluster& cluster, const Assessment& assessment);

    std::vector<Entry> m_entries;
};

} // namespace faultmap
