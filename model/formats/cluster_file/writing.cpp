#include "model/formats/cluster_file/writing.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/hostlist.h"
#include "model/cluster/references.h"

namespace faultmap::cluster_file {
namespace {

bool canShareEntry(const Listed& a, const Listed& b)
{
    const auto isStated = [](const auto& key) { return !key.second.empty(); };
    return !a.alone && !b.alone && a.shape == b.shape && a.shared == b.shared &&
           std::ranges::equal(a.dealt, b.dealt, {}, isStated, isStated);
}

/// Where each run of equal values of one dealt key ends.
std::vector<std::size_t> runEnds(std::span<const Listed> things, std::size_t key)
{
    std::vector<std::size_t> ends;
    for (std::size_t index = 1; index <= things.size(); ++index)
        if (index == things.size() || things[index].dealt[key] != things[index - 1].dealt[key])
            ends.push_back(index);
    return ends;
}

/// All the things if dealing fits this key, or else as many as stand in runs of the first run's length.
std::size_t dealableCount(std::span<const Listed> things, std::size_t key)
{
    const std::vector<std::size_t> ends = runEnds(things, key);
    bool fits = true;
    for (std::size_t run = 0, start = 0; run < ends.size() && fits; start = ends[run++])
        fits =
            dealt(start, things.size(), ends.size()) == run && dealt(ends[run] - 1, things.size(), ends.size()) == run;
    if (fits)
        return things.size();
    std::size_t runs = 1;
    while (ends[runs] == (runs + 1) * ends.front())
        ++runs;
    return ends[runs - 1];
}

std::size_t dealableCount(std::span<const Listed> things)
{
    for (std::size_t key = 0; key < things.front().dealt.size(); ++key)
        if (const std::size_t count = dealableCount(things, key); count < things.size())
            return dealableCount(things.first(count));
    return things.size();
}

/// Looks ahead only twice as far as the entry reaches, so that many short entries do not take quadratic time.
std::size_t nextEntrySize(std::span<const Listed> things)
{
    for (std::size_t window = 64;; window *= 2) {
        const std::size_t count = dealableCount(things.first(std::min(window, things.size())));
        if (window >= things.size() || count <= window / 2)
            return count;
    }
}

YamlOutput entryFor(std::span<const Listed> things)
{
    std::vector<std::string> names;
    for (const Listed& thing : things)
        names.push_back(thing.name);
    YamlOutput entry = YamlOutput::map();
    entry.set("name", hostlistOf(names));
    entry.setAll(things.front().shared);
    for (std::size_t key = 0; key < things.front().dealt.size(); ++key) {
        std::vector<std::string> values;
        for (const std::size_t end : runEnds(things, key))
            values.push_back(things[end - 1].dealt[key].second);
        if (!values.front().empty())
            entry.set(things.front().dealt[key].first, hostlistOf(values));
    }
    return entry;
}

} // namespace

YamlOutput hostlistOf(std::span<const std::string> names)
{
    constexpr std::size_t comfortableLength = 80;
    const std::string folded = foldHostlist(names);
    std::vector<std::string> lines(names.empty() ? 0 : 1);
    bool inBrackets = false;
    for (const char c : folded) {
        inBrackets = c == '[' || (inBrackets && c != ']');
        if (c == ',' && !inBrackets && lines.back().size() >= comfortableLength)
            lines.emplace_back();
        else
            lines.back() += c;
    }
    return lines.size() == 1 ? YamlOutput::text(folded) : YamlOutput::texts(lines);
}

YamlOutput hostlistOf(const Cluster& cluster, std::span<const Part> parts)
{
    std::vector<std::string> names;
    for (const Part part : parts)
        names.push_back(referenceTo(cluster, part));
    return hostlistOf(names);
}

std::string nameOrEmpty(const Cluster& cluster, Part part)
{
    return part ? referenceTo(cluster, part) : std::string();
}

YamlOutput foldEntries(std::span<const Listed> things, const EntryFinisher& finish)
{
    YamlOutput entries = YamlOutput::list();
    for (std::size_t first = 0; first < things.size();) {
        std::size_t end = first + 1;
        while (end < things.size() && canShareEntry(things[first], things[end]))
            ++end;
        const bool fitsWhole = dealableCount(things.subspan(first, end - first)) == end - first;
        while (first < end) {
            const std::size_t count = fitsWhole ? end - first : nextEntrySize(things.subspan(first, end - first));
            YamlOutput entry = entryFor(things.subspan(first, count));
            if (finish)
                finish(entry, first, count);
            entries.add(std::move(entry));
            first += count;
        }
    }
    return entries;
}

} // namespace faultmap::cluster_file
