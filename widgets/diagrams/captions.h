#pragma once

#include "model/impact/impact.h"
#include "model/wording/figures.h"
#include "model/wording/terms.h"

#include <QCoreApplication>
#include <QStringList>

/// Short texts that several views write.
namespace faultmap {

/// The translation context of the diagrams.
struct Diagram {
    Q_DECLARE_TR_FUNCTIONS(Diagram)
};

/// The part's name within its owner.
QString nameOf(const Cluster& cluster, Part part);
/// Its whole reference.
QString fullNameOf(const Cluster& cluster, Part part);
QString foldedNamesOf(const Cluster& cluster, const std::vector<Part>& parts);
QString titleOf(const Cluster& cluster, PodId pod);
/// "a · b · c", leaving out what is empty.
QString dotted(QStringList items);
/// "uplinks 75% · 1.33 : 1"; empty where there are none.
QString uplinkCaption(const FabricFigures& uplinks);
QString deadLeavesCaption(std::size_t dead);
bool hasLostCapacity(const FabricFigures& uplinks);

/// Names with what they all begin and end with taken out: leaf1-0 and leaf1-1 are "leaf1-*", "0" and "1".
struct Abbreviated {
    QString pattern; ///< Empty if nothing was taken out.
    QStringList names;

    double widest(double textSize) const;
};
Abbreviated abbreviate(const QStringList& names);

template <class Ids>
QStringList namesOf(const Cluster& cluster, const Ids& ids)
{
    QStringList names;
    for (const Part part : ids)
        names.append(nameOf(cluster, part));
    return names;
}

double widestOf(const QStringList& names, double textSize);

} // namespace faultmap
