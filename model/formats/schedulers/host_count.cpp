#include "model/formats/schedulers/host_count.h"

#include "model/cluster/hostlist.h"
#include "model/cluster/hostlist_size.h"
#include "model/formats/limits.h"

#include <unordered_set>

namespace faultmap {

bool checkHostCount(std::span<const ListedHosts> lists, Discovery& found)
{
    std::size_t mentions = 0;
    for (const ListedHosts& list : lists)
        mentions += sizeOfHostlist(list.hostlist).names;
    if (mentions <= maxImportedHosts)
        return true;
    std::unordered_set<std::size_t> hashes;
    for (const ListedHosts& list : lists) {
        const auto names = expandHostlist(list.hostlist, maxImportedHosts);
        if (!names)
            continue; // Its reader says why.
        for (const std::string& name : *names) {
            hashes.insert(std::hash<std::string>()(name));
            if (hashes.size() > maxImportedHosts) {
                found.report(Diagnostic::Level::Error, pastLimit(hashes.size(), Message("hosts"), maxImportedHosts),
                             list.line);
                return false;
            }
        }
    }
    return true;
}

} // namespace faultmap
