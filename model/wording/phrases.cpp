#include "model/wording/phrases.h"

#include "model/cluster/references.h"
#include "model/wording/figures.h"
#include "model/wording/language/typography.h"
#include "model/wording/words.h"

namespace faultmap::phrases {

Sentence name(const Cluster& cluster, Part part)
{
    return part ? Sentence::linking(QString::fromStdString(referenceTo(cluster, part)), {part}) : Sentence();
}

Sentence about(const Cluster& cluster, std::vector<Part> parts, const QString& one, const QString& many,
               std::vector<Sentence> more)
{
    const QString& pattern = parts.size() == 1 ? one : many;
    more.insert(more.begin(), Sentence::naming(cluster, std::move(parts)));
    return Sentence::fill(pattern, more);
}

Sentence link(const Cluster& cluster, const Link& link)
{
    Sentence ends = Sentence::fill(QStringLiteral("%1 → %2"), {name(cluster, link.from), name(cluster, link.to)});
    const std::vector<CableId> cables = cluster.cablesBetween(link.from, link.to);
    return cables.empty() ? ends : Sentence::linking(ends.plain(), asParts(cables));
}

Sentence sharedShortName(const Cluster& cluster, const std::vector<Part>& parts)
{
    if (parts.size() < 2)
        return {};
    const std::string first = shortName(cluster, parts.front());
    if (std::ranges::any_of(parts, [&](Part part) { return shortName(cluster, part) != first; }))
        return {};
    return Sentence::linking(QString::fromStdString(first), parts);
}

Sentence nicsOnHosts(const Cluster& cluster, const std::vector<Part>& nics)
{
    const Sentence nic = sharedShortName(cluster, nics);
    if (nic.empty())
        return Sentence::naming(cluster, nics);
    std::vector<Part> hosts(nics.size());
    std::ranges::transform(nics, hosts.begin(), [&](Part part) { return cluster.hostOf(part); });
    return Sentence::fill(Words::tr("%1 on %2"), {nic, Sentence::naming(cluster, std::move(hosts))});
}

Sentence priority(int number)
{
    return Sentence::linking(QString::number(number), {PriorityId(number)});
}

QString slower(double slowdown)
{
    return Words::tr("%1 slower").arg(slowdown < 2 ? figures::percent(slowdown - 1) : figures::factor(slowdown));
}

QString requestRate(double rps)
{
    const QString rate = figures::number(rps);
    return rate == "1" ? Words::tr("1 request/s") : Words::tr("%1 requests/s").arg(rate);
}

QString paragraph(QStringList sentences)
{
    sentences.removeAll(QString());
    QString text;
    for (const QString& sentence : sentences)
        text += text.isEmpty() ? sentence : typography::gapBetween(text.back(), sentence.front(), true) + sentence;
    return text;
}

} // namespace faultmap::phrases
