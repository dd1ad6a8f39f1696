#pragma once

#include "app/export/export.h"
#include "widgets/diagrams/drawing/drawing_painter.h"

namespace faultmap {

/// What stands over every page and picture: its title, the cluster, the faults in force, what they come to, and
/// the counters with their age.
class SheetHeading {
public:
    explicit SheetHeading(const Export& drawn);

    double height() const;
    void paint(QPainter& painter, Typesetter& typesetter, const QRectF& area, const QString& title,
               const QString& remark) const;

private:
    QString m_cluster;
    QString m_faults;
    QString m_briefFaults;
    QString m_headline;
    QString m_counters;
    ReadingsAge m_age;
    bool m_troubled;
};

QString clusterTitle(const Cluster& cluster);
/// "Faultmap · 2026-12-25"
QString madeOn();

} // namespace faultmap
