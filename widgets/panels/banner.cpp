#include "widgets/panels/banner.h"

#include "model/cluster/assumed_job.h"
#include "model/domains/sharing.h"
#include "widgets/canvas/appearance.h"
#include "widgets/canvas/theme_change.h"
#include "widgets/diagrams/captions.h"
#include "widgets/panels/linked_text.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace faultmap {
namespace {

constexpr int bannerChipPadding = 36;

} // namespace

Banner::Banner(QWidget* parent) : QWidget(parent), m_layout(new QHBoxLayout(this))
{
    whenThemeChanges(this, [this] { rebuild(); });
    setObjectName("banner");
    setAccessibleName(tr("Faults in force"));
    setFixedHeight(fontMetrics().height() + 22);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_layout->setContentsMargins(14, 0, 10, 0);
    m_layout->setSpacing(7);
    m_layout->setSizeConstraint(QLayout::SetNoConstraint);
}

std::vector<Banner::Group> Banner::idleGroups(const Content& content)
{
    const Cluster& cluster = *content.cluster;
    if (content.picksHosts)
        return {{tr("A click or a drag chooses hosts for the form.")}};
    if (!listsWork(cluster) && !idleGpuHosts(cluster).empty())
        return {{tr("The file does not say what runs here, so the harm to work is unknown."),
                 true,
                 {{tr("Assume one job over all GPUs"), [this] { emit assumeJobRequested(); }}},
                 true}};
    if (!content.faults.empty())
        return {};
    Group hint{content.failsOnClick ? tr("Click any part to fail it.")
                                    : tr("Click a part to inspect it; right-click for faults.")};
    if (content.hasCounters)
        return {hint};
    for (std::size_t index = 0; index < content.scenarios.size(); ++index)
        hint.chips.push_back(
            {QString::fromStdString(content.scenarios[index].name), [this, index] { emit scenarioChosen(index); }});
    if (!hint.chips.empty())
        hint.title += ' ' + tr("Or try:");
    return {hint};
}

void Banner::setContent(const Content& content)
{
    Group observed{tr("Observed"), true};
    Group simulated{tr("Simulating"), true};
    for (const Fault& fault : content.faults) {
        const QString label = faultLabel(*content.cluster, fault).plain();
        if (fault.origin == FaultOrigin::Observed)
            observed.chips.push_back({label, [this, fault] { emit partsChosen(fault.parts); }});
        else
            simulated.chips.push_back({label + QStringLiteral("  ×"), [this, fault] { emit removeRequested(fault); }});
    }
    m_simulating = !simulated.chips.empty();
    m_troubled = !content.faults.empty();
    const std::vector<Group> before = std::exchange(m_groups, {observed, simulated});
    std::erase_if(m_groups, [](const Group& group) { return group.chips.empty(); });
    if (content.cluster)
        for (Group& group : idleGroups(content))
            m_groups.push_back(m_troubled ? Group{{}, false, group.chips, group.staysWhole} : std::move(group));
    if (std::exchange(m_faults, content.faults) != content.faults || m_groups != before)
        rebuild();
}

void Banner::rebuild()
{
    while (const std::unique_ptr<QLayoutItem> item{m_layout->takeAt(0)}) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
    }
    const QString restore = tr("Restore all (Esc)");
    int room = width() - 30 - (m_simulating ? fontMetrics().horizontalAdvance(restore) + 30 : 0);
    int sharers = 0;
    for (const Group& group : m_groups) {
        room -= fontMetrics().horizontalAdvance(group.title) + 20;
        if (group.staysWhole)
            room -= fontMetrics().horizontalAdvance(group.chips.front().text) + bannerChipPadding;
        else if (!group.chips.empty())
            ++sharers;
    }
    for (const Group& group : m_groups) {
        // Bold type is about a twentieth wider.
        const int titleRoom = (fontMetrics().horizontalAdvance(group.title) + room + 20) * 95 / 100;
        const QString words =
            group.staysWhole ? fontMetrics().elidedText(group.title, Qt::ElideRight, titleRoom) : group.title;
        auto* title = new QLabel(group.warns ? Markup().strong(words).html() : Markup().plain(words).html());
        title->setToolTip(words == group.title ? QString() : group.title);
        title->setTextFormat(Qt::RichText);
        QPalette tinted = palette();
        tinted.setColor(QPalette::WindowText, textColourOf(group.warns ? looks::slowed : Look{Tint::Muted}));
        title->setPalette(tinted);
        m_layout->addWidget(title);
        addChips(group.chips, group.staysWhole ? QWIDGETSIZE_MAX : room / std::max(sharers, 1));
    }
    m_layout->addStretch();
    if (m_simulating) {
        auto* button = new QToolButton;
        button->setObjectName("link");
        button->setText(restore);
        connect(button, &QToolButton::clicked, this, &Banner::restoreAllRequested);
        m_layout->addWidget(button);
    }
    update();
}

/// Those that do not fit go into a menu.
void Banner::addChips(const std::vector<Chip>& chips, int room)
{
    constexpr int moreWidth = 90;
    const auto addButton = [this](QString text) {
        auto* button = new QToolButton;
        button->setObjectName("chip");
        button->setText(text.replace('&', "&&"));
        m_layout->addWidget(button);
        return button;
    };
    QMenu* overflow = nullptr;
    for (std::size_t i = 0; i < chips.size(); ++i) {
        const int available = room - bannerChipPadding - (i + 1 < chips.size() ? moreWidth : 0);
        const QString text =
            i == 0 ? fontMetrics().elidedText(chips[i].text, Qt::ElideMiddle, std::max(available, 80)) : chips[i].text;
        if (!overflow && i > 0 && fontMetrics().horizontalAdvance(text) > available) {
            QToolButton* more = addButton(tr("+%1 more").arg(chips.size() - i));
            more->setMenu(overflow = new QMenu(more));
            more->setPopupMode(QToolButton::InstantPopup);
        }
        room -= fontMetrics().horizontalAdvance(text) + bannerChipPadding;
        if (overflow)
            overflow->addAction(QString(text).replace('&', "&&"), this, chips[i].action);
        else
            connect(addButton(text), &QToolButton::clicked, this, chips[i].action);
    }
}

void Banner::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme = desktopTheme();
    const QColor troubled(theme == Theme::Light ? 0xfff3e2 : 0x33280f);
    QPainter(this).fillRect(rect(), m_troubled ? troubled : swatchOf(theme, {Tint::Paper}).fill);
}

void Banner::resizeEvent(QResizeEvent* /*event*/)
{
    rebuild();
}

} // namespace faultmap
