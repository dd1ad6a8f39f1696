#pragma once

#include "widgets/diagrams/scene.h"
#include "widgets/panels/table_panel.h"

class QComboBox;

namespace faultmap {

/// What the checks found in the counters, what matched nothing, and what was not checked.
class FindingsPanel : public TablePanel {
    Q_OBJECT

public:
    explicit FindingsPanel(QWidget* parent = nullptr);
    void setScene(const Scene& scene);

signals:
    void partsChosen(const std::vector<faultmap::Part>& parts);
    void placeChosen(const faultmap::SourceLocation& where);

private:
    /// A finding is put into words only when its row is looked at; any other entry has its words here.
    struct Entry {
        const Finding* finding = nullptr;
        std::optional<Condition> severity;
        QString kind;
        Sentence sentence;
        SourceLocation where;

        const SourceLocation& place() const { return finding ? finding->where : where; }
    };

    void offerChecks();
    void showRows();
    void addRemarks(const Assessment& assessment);
    QString cellOf(const Entry& entry, int column) const;

    Scene m_scene;
    QComboBox* m_checkBox;
    std::vector<Check> m_offered; ///< In the box, after "all".
    std::optional<Check> m_only;
    std::vector<Entry> m_entries;
};

} // namespace faultmap
