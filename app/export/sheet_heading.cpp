#include "app/export/sheet_heading.h"

#include "model/wording/health_story.h"
#include "model/wording/impact_story.h"
#include "model/wording/language/typography.h"
#include "widgets/diagrams/captions.h"

#include <QDate>

namespace faultmap {
namespace {

constexpr double titleLine = 28;
constexpr double textLine = 17;

/// At the start of the line, where nothing can crowd it out. Returns the width that it takes.
double paintAge(QPainter& painter, Typesetter& typesetter, const QRectF& line, const ReadingsAge& age)
{
    constexpr double padding = 6;
    constexpr LabelStyle style{text::note.size, {Tint::Ink}, true};
    const QString stamp = age.stamp();
    const QRectF tag(line.topLeft(), QSizeF(typesetter.widthOf(stamp, style.size, true) + 2 * padding, line.height()));
    const Swatch swatch = swatchOf(Theme::Light, {age.warns() ? Tint::Slowed : Tint::Card});
    painter.fillRect(tag, swatch.fill);
    typesetter.paint(painter, tag.adjusted(padding, 0, padding, 0), stamp, style, swatch.onFill);
    return tag.width() + padding;
}

} // namespace

QString clusterTitle(const Cluster& cluster)
{
    return cluster.name.empty() ? Exported::tr("unnamed cluster") : QString::fromStdString(cluster.name);
}

QString madeOn()
{
    return dotted({QStringLiteral("Faultmap"), QDate::currentDate().toString(Qt::ISODate)});
}

SheetHeading::SheetHeading(const Export& drawn)
    : m_headline(drawn.scene.headline()), m_age(drawn.age), m_troubled(!drawn.scene.impact->faults.empty())
{
    const Scene& scene = drawn.scene;
    const Cluster& cluster = scene.cluster();
    const QString narrowed = scene.filter.pod     ? titleOf(cluster, scene.filter.pod)
                             : scene.filter.owner ? nameOf(cluster, scene.filter.owner)
                                                  : QString();
    m_cluster = dotted({clusterTitle(cluster), narrowed.isEmpty() ? QString() : Exported::tr("only %1").arg(narrowed)});

    QStringList simulated;
    QStringList observed;
    for (const Fault& fault : scene.impact->faults)
        (fault.origin == FaultOrigin::Observed ? observed : simulated).append(faultLabel(cluster, fault).plain());
    m_faults =
        dotted({simulated.isEmpty() ? QString() : Exported::tr("Simulated: %1").arg(typography::commaList(simulated)),
                observed.isEmpty() ? QString() : Exported::tr("Observed: %1").arg(typography::commaList(observed))});
    m_briefFaults =
        Exported::tr("Faults in force: %1 simulated, %2 observed").arg(simulated.size()).arg(observed.size());
    if (!m_troubled)
        m_faults = Exported::tr("No fault is simulated.");
    if (scene.assessment)
        m_counters = Exported::tr("Counters: %1")
                         .arg(dotted({healthHeadline(*scene.assessment), coverageLine(*scene.assessment)}));
}

double SheetHeading::height() const
{
    return titleLine + textLine * (m_counters.isEmpty() ? 2 : 3) + 10;
}

void SheetHeading::paint(QPainter& painter, Typesetter& typesetter, const QRectF& area, const QString& title,
                         const QString& remark) const
{
    const auto colour = [](Look look) { return swatchOf(Theme::Light, look).text; };
    constexpr LabelStyle titleStyle{18, {Tint::Ink}, true};
    const double titleWidth = typesetter.widthOf(title, titleStyle.size, true) + 14;
    const double clusterWidth = std::min(typesetter.widthOf(m_cluster, 14, true) + 2, area.width() / 3);
    const QRectF top(area.topLeft(), QSizeF(area.width(), titleLine));
    typesetter.paint(painter, top, title, titleStyle, colour({Tint::Ink}));
    typesetter.paint(painter, top.adjusted(titleWidth, 3, -clusterWidth - 12, 0), remark, text::body,
                     colour({Tint::Muted}));
    typesetter.paint(painter, top.adjusted(area.width() - clusterWidth, 0, 0, 0), m_cluster, text::heading.right(),
                     colour({Tint::Ink}));

    QRectF line(area.left(), top.bottom(), area.width(), textLine);
    if (const auto faults = typesetter.fit({line, m_faults, text::note, {}, m_briefFaults}, line, 1))
        typesetter.paint(painter, *faults, colour(m_troubled ? looks::slowed : Look{Tint::Muted}));
    line.translate(0, textLine);
    typesetter.paint(painter, line, m_headline, text::note, colour({Tint::Ink}));
    if (!m_counters.isEmpty()) {
        line.translate(0, textLine);
        const double taken = paintAge(painter, typesetter, line, m_age);
        typesetter.paint(painter, line.adjusted(taken, 0, 0, 0), m_counters, text::note, colour({Tint::Ink}));
    }
    painter.setPen(QPen(swatchOf(Theme::Light, {Tint::Card}).border, 0.75));
    painter.drawLine(QLineF(area.left(), area.top() + height() - 6, area.right(), area.top() + height() - 6));
}

} // namespace faultmap
