#pragma once

#include "model/cluster/references.h"
#include "model/formats/loading.h"
#include "model/formats/registry.h"

#include <algorithm>

namespace faultmap::test {

inline Loaded<Cluster> importedDump(const std::string& dump, const ImportOptions& options)
{
    Discovery found = ibnetdiscoverFormat().discover({"fabric.txt", dump}, {});
    if (found.cables.empty())
        return {std::nullopt, found.diagnostics};
    return clusterFromDiscovery(std::move(found), options);
}

/// The numbers of leaves, spines, cores and management switches.
inline QString tierCounts(const Cluster& cluster)
{
    QStringList counts;
    for (const Tier tier : {Tier::Leaf, Tier::Spine, Tier::Core, Tier::Management})
        counts << QString::number(std::ranges::count(cluster.switches, tier, &Switch::tier));
    return counts.join(u' ');
}

/// The result of an import, in forms that are easy to compare. All but said() throw if the import failed.
class ImportedFabric {
public:
    explicit ImportedFabric(const std::string& dump, const ImportOptions& options = {})
        : m_loaded(importedDump(dump, options))
    {
    }

    bool failed() const { return !m_loaded.value; }
    const Cluster& cluster() const { return m_loaded.value.value(); } // NOLINT(bugprone-unchecked-optional-access)

    /// `LINE: MESSAGE` for each diagnostic of that level.
    QString said(Diagnostic::Level level) const
    {
        QStringList lines;
        for (const Diagnostic& one : m_loaded.diagnostics)
            if (one.level == level)
                lines << QString::fromStdString(std::to_string(one.where.line) + ": " + one.message.text());
        return lines.join(u'\n');
    }

    template <class Items>
    static QString namesOf(const Items& items)
    {
        QStringList names;
        for (const auto& item : items)
            names << QString::fromStdString(item.name);
        return names.join(u' ');
    }

    template <class IdType>
    IdType find(const char* reference) const
    {
        return resolveReference(cluster(), reference)->front().as<IdType>();
    }

    const HostType& typeOf(const char* host) const { return cluster().typeOf(find<HostId>(host)); }

    /// `DEVICE:PORT DEVICE:PORT SPEED` for each cable.
    QStringList cables() const
    {
        const auto spellEnd = [this](const CableEnd& end) {
            return referenceTo(cluster(), end.device) + ':' + end.port + ' ';
        };
        QStringList lines;
        for (const Cable& cable : cluster().cables)
            lines << QString::fromStdString(spellEnd(cable.from) + spellEnd(cable.to) + spell(cable.speed));
        return lines;
    }

    QString tiers() const { return tierCounts(cluster()); }

private:
    Loaded<Cluster> m_loaded;
};

} // namespace faultmap::test
