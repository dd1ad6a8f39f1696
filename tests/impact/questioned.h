#pragma once

#include "model/impact/engine.h"

#include <QStringList>

namespace faultmap::test {

/// A cluster and its engine, asked and answering in the command line's spelling.
class Questioned {
public:
    /// One of tests/data/cases/clusters, with `more` added to its file.
    static Questioned sample(const QString& name, const std::string& more = {});
    explicit Questioned(const std::string& clusterFile);

    const Cluster& cluster() const { return m_engine->cluster(); }
    const Engine& engine() const { return *m_engine; }

    /// From options such as `--fail gpu03 --degrade spine1=50%`.
    Faults faults(const QString& options) const;
    Impact ask(const QString& options) const { return m_engine->evaluate(faults(options)); }
    Part part(const std::string& reference) const;
    QString names(std::span<const Part> parts) const;
    QString name(Part part) const { return names({&part, 1}); }
    QString name(const Link& link) const { return name(link.from) + " to " + name(link.to); }

private:
    std::shared_ptr<const Engine> m_engine;
};

} // namespace faultmap::test
