#pragma once

#include "model/cluster/cluster.h"

#include <QWidget>

class QBoxLayout;

namespace faultmap {

/// The faults in force, simulated apart from observed. Without any, it offers the next thing to do.
/// It keeps its height, so that the diagram does not move under the pointer.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    struct Content {
        const Cluster* cluster = nullptr;
        Faults faults;
        std::span<const Scenario> scenarios;
        bool failsOnClick = true;
        bool hasCounters = false;
        bool picksHosts = false;
    };
    void setContent(const Content& content);

signals:
    void removeRequested(const faultmap::Fault& fault);
    void partsChosen(const std::vector<faultmap::Part>& parts);
    void restoreAllRequested();
    void scenarioChosen(std::size_t index);
    void assumeJobRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Chip {
        QString text;
        std::function<void()> action;

        bool operator==(const Chip& other) const { return text == other.text; }
    };
    struct Group {
        QString title;
        bool warns = false;
        std::vector<Chip> chips;
        bool staysWhole = false; ///< Its one chip is never shortened; its title is, instead.

        bool operator==(const Group&) const = default;
    };

    std::vector<Group> idleGroups(const Content& content);
    void rebuild();
    void addChips(const std::vector<Chip>& chips, int room);

    QBoxLayout* m_layout;
    std::vector<Group> m_groups;
    Faults m_faults;
    bool m_simulating = false;
    bool m_troubled = false;
};

} // namespace faultmap
