#include "model/formats/cluster_file/size_check.h"

#include "model/cluster/hostlist.h"
#include "model/cluster/hostlist_size.h"
#include "model/formats/cluster_file/format.h"
#include "model/formats/limits.h"
#include "model/formats/yaml/yaml_editing.h"

#include <charconv>

namespace faultmap::cluster_file {
namespace {

const YamlNode& nodeAt(const YamlNode& map, std::string_view key)
{
    static const YamlNode absent;
    const YamlEntry* entry = entryOf(map, key);
    return entry ? *entry->value : absent;
}

/// A hostlist that is too large by itself is never expanded, and gets an error of its own.
HostlistSize expandedSize(const YamlNode& scalar)
{
    const HostlistSize size = sizeOfHostlist(scalar.text);
    const bool fits = size.names <= maxHostlistNames && size.longestName <= maxNameBytes;
    return fits && size.bytes <= maxHostlistBytes ? size : HostlistSize();
}

std::size_t countOfNames(const YamlNode& value)
{
    std::size_t count = expandedSize(value).names;
    for (const YamlNodePtr& item : value.items)
        count += expandedSize(*item).names;
    return count;
}

/// Zero if it is anything else, or above `most`.
std::size_t countWritten(const YamlNode& value, std::size_t most)
{
    std::size_t count = 0;
    std::from_chars(value.text.data(), value.text.data() + value.text.size(), count);
    return count <= most ? count : 0;
}

class SizeCheck {
public:
    explicit SizeCheck(YamlLog& log) : m_log(log) {}

    void addFile(const YamlNode& root)
    {
        for (const std::string_view section : {"racks", "hosts", "switches", "storage", "tenants"})
            addParts(nodeAt(root, section));
        addInsidesOfHosts(root);
        addCables(nodeAt(root, "cables"));
        addNames(root);
    }

private:
    void check(const YamlNode& where, std::size_t count, std::size_t limit, const Message& things)
    {
        if (count > limit && !m_log.stopped())
            m_log.fatal(where.offset, pastLimit(count, things, limit));
    }

    void addText(const YamlNode& where, std::size_t bytes)
    {
        m_bytes += bytes;
        check(where, m_bytes, maxExpandedBytes, m_bytesOfNames);
    }

    void addParts(const YamlNode& list)
    {
        const Message things("parts of one kind");
        std::size_t parts = 0;
        for (const YamlNodePtr& entry : list.items) {
            const YamlNode& name = nodeAt(*entry, "name");
            const std::size_t count = countOfNames(name);
            check(name, parts += count, maxParts, things);
            // Each part gets a copy of these.
            addText(name, count * (nodeAt(*entry, "row").text.size() + nodeAt(*entry, "contact").text.size()));
        }
    }

    void addInsidesOfHosts(const YamlNode& root)
    {
        std::map<std::string_view, std::pair<std::size_t, std::size_t>> types;
        for (const YamlEntry& type : nodeAt(root, "host_types").entries) {
            const YamlNode& listed = nodeAt(*type.value, "nics");
            std::size_t nics = countWritten(listed, maxPerHost);
            for (const YamlNodePtr& slot : listed.items)
                nics += countOfNames(nodeAt(*slot, "name"));
            types[type.key->text] = {countWritten(nodeAt(*type.value, "gpus"), maxPerHost),
                                     nics <= maxPerHost ? nics : 0};
        }
        std::size_t gpus = 0;
        std::size_t nics = 0;
        for (const YamlNodePtr& entry : nodeAt(root, "hosts").items) {
            const YamlNode& name = nodeAt(*entry, "name");
            const auto [gpusOfEach, nicsOfEach] = types[nodeAt(*entry, "type").text];
            check(name, gpus += countOfNames(name) * gpusOfEach, maxParts, Message("GPUs"));
            check(name, nics += countOfNames(name) * nicsOfEach, maxNics, Message("NICs"));
        }
    }

    void addCables(const YamlNode& list)
    {
        std::size_t cables = 0;
        for (const YamlNodePtr& entry : list.items) {
            const auto ends = [&](std::string_view key) {
                return std::min(countOfNames(nodeAt(*entry, key)), maxExpansion);
            };
            const std::size_t pairs = ends("from") * ends("to");
            const std::size_t parallel = std::max<std::size_t>(countWritten(nodeAt(*entry, "count"), maxCables), 1);
            check(*entry, cables += pairs > maxCables ? pairs : pairs * parallel, maxCables, Message("cables"));
        }
    }

    void addNames(const YamlNode& node)
    {
        const HostlistSize size = expandedSize(node);
        check(node, m_names += size.names, maxExpansion, m_namesAndReferences);
        addText(node, size.bytes);
        for (const YamlNodePtr& item : node.items)
            addNames(*item);
        for (const YamlEntry& entry : node.entries) {
            if (entry.key->text.find('[') != std::string::npos) // A reference under `ids`.
                addNames(*entry.key);
            addNames(*entry.value);
        }
    }

    const Message m_namesAndReferences{"names and references in one file"};
    const Message m_bytesOfNames{"bytes of names in one file"};
    YamlLog& m_log;
    std::size_t m_names = 0;
    std::size_t m_bytes = 0;
};

} // namespace

bool checkSizes(const YamlNode& root, YamlLog& log)
{
    SizeCheck(log).addFile(root);
    return !log.stopped();
}

} // namespace faultmap::cluster_file
