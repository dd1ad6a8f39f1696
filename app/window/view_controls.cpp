#include "app/window/view_controls.h"

#include "model/wording/health_story.h"
#include "widgets/diagrams/captions.h"

namespace faultmap {
namespace {

template <class Choice>
int indexIn(const std::vector<Choice>& choices, const Choice& choice)
{
    return static_cast<int>(std::find(choices.begin(), choices.end(), choice) - choices.begin());
}

} // namespace

ColouringBox::ColouringBox(Workbench& workbench, QWidget* parent) : QComboBox(parent), m_workbench(workbench)
{
    setObjectName("colouring");
    setAccessibleName(tr("Colour by"));
    setSizeAdjustPolicy(QComboBox::AdjustToContents);
    setMaxVisibleItems(30);
    connect(this, &QComboBox::activated, this, [this](int index) { m_workbench.setColouring(m_choices[index]); });
    connect(&workbench, &Workbench::stateChanged, this, &ColouringBox::follow);
    offer(nullptr);
}

void ColouringBox::offer(const Assessment* assessment)
{
    clear();
    m_choices.clear();
    const auto add = [this](Colouring colouring, const QString& name) {
        m_choices.push_back(colouring);
        addItem(tr("Colour by %1").arg(name));
    };
    add({ColourBy::Impact}, tr("impact"));
    add({ColourBy::Health}, tr("health"));
    add({ColourBy::Tenant}, tr("tenant"));
    add({ColourBy::Job}, tr("job"));
    add({ColourBy::Rail}, tr("rail"));
    add({ColourBy::LinkUse}, tr("link use"));
    add({ColourBy::BlastRadius}, tr("blast radius"));
    for (const Metric metric : assessment ? assessment->metrics() : std::vector<Metric>())
        add({ColourBy::Metric, metric}, termFor(metric));
    follow();
}

void ColouringBox::follow()
{
    setCurrentIndex(indexIn(m_choices, m_workbench.colouring()));
}

FilterBox::FilterBox(Workbench& workbench, QWidget* parent) : QComboBox(parent), m_workbench(workbench)
{
    setObjectName("filter");
    setAccessibleName(tr("Show only"));
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(18);
    setStyleSheet("combobox-popup: 0");
    setMaxVisibleItems(24);
    connect(this, &QComboBox::activated, this, [this](int index) { m_workbench.setFilter(m_choices[index]); });
    connect(&workbench, &Workbench::stateChanged, this, &FilterBox::follow);
}

void FilterBox::offer(const Cluster& cluster)
{
    QStringList names{tr("Show everything")};
    m_choices = {Filter()};
    for (const auto& [name, filter] : filtersOf(cluster)) {
        m_choices.push_back(filter);
        names.append(tr("Only %1").arg(filter.pod ? titleOf(cluster, filter.pod)
                                                  : termFor(filter.owner.kind()) + ' ' + QString::fromStdString(name)));
    }
    clear();
    addItems(names);
    follow();
}

void FilterBox::follow()
{
    setCurrentIndex(indexIn(m_choices, m_workbench.filter()));
}

} // namespace faultmap
