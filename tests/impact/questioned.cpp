#include "tests/impact/questioned.h"

#include "model/cluster/fault_spelling.h"
#include "model/cluster/references.h"
#include "model/formats/cluster_file/cluster_file.h"
#include "tests/support/files.h"

namespace faultmap::test {
namespace {

template <class T>
T orAbort(Parsed<T> parsed)
{
    if (!parsed)
        qFatal("%s", parsed.error().text().c_str());
    return std::move(*parsed);
}

Parsed<Cluster> clusterFrom(const std::string& text)
{
    Loaded<Cluster> loaded = readClusterFile({"cluster.yaml", text});
    if (loaded.value)
        return std::move(*loaded.value);
    return loaded.diagnostics.front().message;
}

} // namespace

Questioned Questioned::sample(const QString& name, const std::string& more)
{
    return Questioned(contentsOf(dataFile("cases/clusters/" + name + ".yaml")).toStdString() + more);
}

Questioned::Questioned(const std::string& clusterFile)
    : m_engine(orAbort(Engine::create(std::make_shared<const Cluster>(orAbort(clusterFrom(clusterFile))))))
{
}

Faults Questioned::faults(const QString& options) const
{
    Faults faults;
    for (const QString& option : (' ' + options).split(" --").mid(1))
        for (const FaultKind kind : allFaultKinds)
            if (option.section(' ', 0, 0).toStdString() == keyOf(kind))
                faults.push_back(orAbort(parseFault(cluster(), kind, option.section(' ', 1).toStdString())));
    return faults;
}

Part Questioned::part(const std::string& reference) const
{
    for (const JobId job : cluster().jobs.ids())
        if (cluster().jobs[job].name == reference)
            return job;
    return orAbort(resolveReference(cluster(), reference)).front();
}

QString Questioned::names(std::span<const Part> parts) const
{
    return QString::fromStdString(foldedReference(cluster(), parts));
}

} // namespace faultmap::test
