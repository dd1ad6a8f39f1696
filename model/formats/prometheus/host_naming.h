#pragma once

#include "model/formats/input_text.h"
#include "model/formats/loading.h"

#include <set>

namespace faultmap::prometheus {

bool namesItsHost(const Device& device);

/// Works out whose a device is from the rest of its file, once all of that has been read.
class HostNaming {
public:
    HostNaming(const InputText& input, const ReadingOptions& options) : m_input(input), m_options(options) {}

    /// What node_uname_info says of the host that other labels call `labelled`.
    void nameAddress(const std::string& labelled, const std::string& nodeName);
    /// What node_uname_info says of a scrape without host labels.
    void nameScrape(ScrapeId scrape, const std::string& nodeName) { m_nodeNames[scrape] = nodeName; }
    bool isNamed(ScrapeId scrape) const { return m_nodeNames.contains(scrape); }
    /// What the command above a scrape says.
    void hintScrape(ScrapeId scrape, const std::string& host) { m_hints[scrape] = host; }

    /// Adds the names that the file has for the device's host elsewhere. Call it for every device before complete().
    void resolve(Device& device, ScrapeId scrape, int line);
    /// Where the file speaks of one host and does not really name it, falls back on the option or the path.
    void complete(Device& device) const;

    std::vector<Diagnostic> warnings() const;

private:
    const InputText& m_input;
    const ReadingOptions& m_options;
    std::map<std::string, std::string> m_nodeNamesByAddress; ///< Empty where one address has had several.
    std::map<ScrapeId, std::string> m_nodeNames;
    std::map<ScrapeId, std::string> m_hints;
    std::map<std::string, int> m_anonymousHosts; ///< With the line that each is first on.
    std::set<ScrapeId> m_namelessScrapes;
    bool m_hasNamedHosts = false;
};

} // namespace faultmap::prometheus
