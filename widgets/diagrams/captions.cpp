#include "widgets/diagrams/captions.h"

#include "model/cluster/references.h"
#include "widgets/diagrams/drawing/theme.h"

namespace faultmap {

QString nameOf(const Cluster& cluster, Part part)
{
    return QString::fromStdString(shortName(cluster, part));
}

QString fullNameOf(const Cluster& cluster, Part part)
{
    return QString::fromStdString(referenceTo(cluster, part));
}

QString foldedNamesOf(const Cluster& cluster, const std::vector<Part>& parts)
{
    return Sentence::naming(cluster, parts).plain();
}

QString titleOf(const Cluster& cluster, PodId pod)
{
    return cluster.pods[pod].stated
               ? QString::fromStdString(cluster.pods[pod].name)
               : Diagram::tr("pod %1").arg(QString::fromStdString(cluster.pods[pod].name).section(' ', -1));
}

QString dotted(QStringList items)
{
    items.removeAll(QString());
    return items.join(QStringLiteral(" · "));
}

QString deadLeavesCaption(std::size_t dead)
{
    return Diagram::tr("%1 dead").arg(counted(dead, Tier::Leaf));
}

bool hasLostCapacity(const FabricFigures& uplinks)
{
    return uplinks.uplinkCapacity.value_or(1) < 1 - 1e-6;
}

QString uplinkCaption(const FabricFigures& uplinks)
{
    if (!uplinks.uplinkCapacity)
        return {};
    if (!uplinks.worstOversubscription)
        return Diagram::tr("no uplink left");
    const QString ratio = figures::ratio(*uplinks.worstOversubscription);
    return Diagram::tr("uplinks %1")
        .arg(hasLostCapacity(uplinks) ? dotted({figures::percent(*uplinks.uplinkCapacity), ratio}) : ratio);
}

double widestOf(const QStringList& names, double textSize)
{
    double width = 0;
    for (const QString& name : names)
        width = std::max(width, roughWidth(name, textSize));
    return width;
}

double Abbreviated::widest(double textSize) const
{
    return widestOf(names, textSize);
}

Abbreviated abbreviate(const QStringList& names)
{
    if (names.size() < 2)
        return {{}, names};
    const QString& first = names.front();
    qsizetype shortest = first.size();
    for (const QString& name : names)
        shortest = std::min(shortest, name.size());
    const auto all = [&](auto test) { return std::all_of(names.begin(), names.end(), test); };

    // Something must be left of every name, and no number or word is cut in two.
    const auto continues = [](QChar a, QChar b) {
        return (a.isDigit() && b.isDigit()) || (a.isLetter() && b.isLetter()) || b.isLowSurrogate();
    };
    qsizetype head = 0;
    while (head + 1 < shortest && all([&](const QString& name) { return name[head] == first[head]; }))
        ++head;
    while (head > 0 && !all([&](const QString& name) { return !continues(name[head - 1], name[head]); }))
        --head;
    const auto fromEnd = [](const QString& name, qsizetype back) { return name[name.size() - back]; };
    qsizetype tail = 0;
    while (head + tail + 1 < shortest &&
           all([&](const QString& name) { return fromEnd(name, tail + 1) == fromEnd(first, tail + 1); }))
        ++tail;
    while (tail > 0 &&
           !all([&](const QString& name) { return !continues(fromEnd(name, tail + 1), fromEnd(name, tail)); }))
        --tail;
    if (head + tail == 0)
        return {{}, names};

    Abbreviated result{first.left(head) + '*' + first.right(tail), {}};
    for (const QString& name : names)
        result.names.append(name.mid(head, name.size() - head - tail));
    return result;
}

} // namespace faultmap
