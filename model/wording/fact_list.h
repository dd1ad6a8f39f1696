#pragma once

#include "model/wording/part_facts.h"

namespace faultmap {

/// Collects facts, leaving out those that have nothing to say.
class FactList {
public:
    explicit FactList(const Cluster& cluster) : m_cluster(cluster) {}

    void add(const QString& label, Sentence value)
    {
        if (!value.plain().isEmpty())
            m_facts.push_back({label, std::move(value)});
    }
    void addText(const QString& label, const std::string& text) { add(label, QString::fromStdString(text)); }
    void addPart(const QString& label, Part part) { addParts(label, part ? std::vector{part} : std::vector<Part>()); }
    template <class Ids>
    void addParts(const QString& label, const Ids& ids)
    {
        if (!ids.empty())
            add(label, Sentence::naming(m_cluster, asParts(ids)));
    }

    Facts take() { return std::move(m_facts); }

private:
    const Cluster& m_cluster;
    Facts m_facts;
};

} // namespace faultmap
