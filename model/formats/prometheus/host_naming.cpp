#include "model/formats/prometheus/host_naming.h"

#include "model/health/identity.h"

namespace faultmap::prometheus {

bool namesItsHost(const Device& device)
{
    return !device.hosts.empty() && !isAnonymousHost(device.hosts.front());
}

void HostNaming::nameAddress(const std::string& labelled, const std::string& nodeName)
{
    const auto [entry, isNew] = m_nodeNamesByAddress.try_emplace(hostKey(labelled), nodeName);
    if (entry->second != nodeName)
        entry->second.clear();
}

void HostNaming::resolve(Device& device, ScrapeId scrape, int line)
{
    if (m_nodeNamesByAddress.empty() && namesItsHost(device)) {
        m_hasNamedHosts = true;
        return;
    }
    std::vector<std::string>& hosts = device.hosts;
    const auto add = [&](const auto& names, const auto& key) {
        const auto entry = names.find(key);
        if (entry != names.end() && !entry->second.empty())
            hosts.insert(namesItsHost(device) || isAnonymousHost(entry->second) ? hosts.end() : hosts.begin(),
                         entry->second);
    };
    for (const std::string& name : std::vector(hosts))
        add(m_nodeNamesByAddress, hostKey(name));
    if (hosts.empty())
        add(m_nodeNames, scrape);
    if (!namesItsHost(device) && m_options.host.empty())
        add(m_hints, scrape);

    if (namesItsHost(device))
        m_hasNamedHosts = true;
    else
        m_anonymousHosts.try_emplace(hostKey(device.host()), line);
    if (hosts.empty())
        m_namelessScrapes.insert(scrape);
}

void HostNaming::complete(Device& device) const
{
    const bool onlyHost = m_anonymousHosts.size() == 1 && !m_hasNamedHosts;
    if (!(onlyHost || device.hosts.empty()) || namesItsHost(device))
        return;
    if (m_options.host.empty())
        device.hostFile = m_input.path;
    else
        device.hosts = {m_options.host};
}

std::vector<Diagnostic> HostNaming::warnings() const
{
    std::vector<Diagnostic> found;
    const auto pod =
        std::ranges::find_if(m_anonymousHosts, [](const auto& entry) { return isExporterPod(entry.first); });
    if (pod != m_anonymousHosts.end() && (m_options.host.empty() || m_anonymousHosts.size() > 1)) {
        found.push_back({Diagnostic::Level::Warning,
                         {m_input.path, pod->second},
                         Message("%1 is the exporter's pod, not its host; say whose the file is with --host, name the "
                                 "file after the host, or make the pod an alias of the host",
                                 pod->first)});
    }
    if (m_namelessScrapes.size() > 1) {
        found.push_back({Diagnostic::Level::Warning,
                         {m_input.path},
                         Message("%1 scrapes in this file name no host; they are taken as one host's, and the last "
                                 "one counts",
                                 m_namelessScrapes.size())});
    }
    return found;
}

} // namespace faultmap::prometheus
