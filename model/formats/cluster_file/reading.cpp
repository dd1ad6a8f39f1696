#include "model/formats/cluster_file/reading.h"

#include "model/cluster/hostlist.h"
#include "model/cluster/names.h"
#include "model/cluster/references.h"
#include "model/formats/limits.h"

namespace faultmap::cluster_file {
namespace {

Message nounWithArticle(PartKind kind)
{
    switch (kind) {
    case PartKind::Feed:
        return Message("a power feed");
    case PartKind::Rack:
        return Message("a rack");
    case PartKind::RiskGroup:
        return Message("a risk group");
    case PartKind::Host:
        return Message("a host");
    case PartKind::Nvlink:
        return Message("an NVLink domain");
    case PartKind::Switch:
        return Message("a switch");
    case PartKind::Storage:
        return Message("a storage system");
    case PartKind::Service:
        return Message("a service");
    default:
        return Message("a component");
    }
}

} // namespace

void Reading::forEachEntry(const YamlValue& list, PartKind kind, const std::function<void(const YamlValue&)>& read)
{
    if (list.damaged() || (list && !list.isList()))
        lose(kind);
    for (const YamlValue& entry : list.items())
        if (!log.stopped())
            read(entry);
}

std::optional<Names> Reading::names(const YamlValue& value)
{
    Names all;
    bool sound = value && !log.stopped();
    for (const YamlValue& item : value.oneOrMore()) {
        auto some = item.parsed<Names>([](std::string_view text) { return expandHostlist(text); });
        if (some && (!spend(item, some->size()) ||
                     !withinLimit(item, all.size() + some->size(), maxCables, Message("names in one list"))))
            return std::nullopt;
        if (some)
            all.insert(all.end(), std::make_move_iterator(some->begin()), std::make_move_iterator(some->end()));
        sound = sound && some;
    }
    return sound ? std::optional(std::move(all)) : std::nullopt;
}

std::optional<Names> Reading::newNames(const YamlValue& value)
{
    auto all = names(value);
    if (!all)
        return std::nullopt;
    if (all->empty()) {
        value.error(Message("expected at least one name for \"%1\"", value.key()));
        return std::nullopt;
    }
    for (const std::string& name : *all) {
        if (const auto problem = nameProblem(name)) {
            value.error(*problem);
            return std::nullopt;
        }
    }
    return all;
}

Names Reading::namesToDefine(const YamlValue& value, PartKind kind)
{
    auto all = newNames(value);
    if (!all || value.damaged())
        lose(kind);
    if (!all || !withinLimit(value, cluster().count(kind) + all->size(), maxParts, Message("parts of one kind")))
        return {};
    return std::move(*all);
}

std::optional<std::string> Reading::singleName(const YamlValue& value)
{
    const auto name = value.text();
    const auto problem = name ? nameProblem(*name) : std::nullopt;
    if (problem)
        value.error(*problem);
    return name && !problem ? std::optional(std::string(trimmed(*name))) : std::nullopt;
}

Names Reading::dealtNames(const YamlValue& value, std::size_t things)
{
    Names each;
    if (const auto choices = newNames(value))
        for (std::size_t index = 0; index < things; ++index)
            each.push_back((*choices)[dealt(index, things, choices->size())]);
    return each;
}

std::vector<Names> Reading::aliases(const YamlValue& value, std::size_t things)
{
    std::vector<Names> each(things);
    for (const YamlValue& item : value.oneOrMore()) {
        // An alias is another tool's name for the thing, and may hold commas and brackets.
        if (things == 1 && value.isList()) {
            if (const auto alias = item.text())
                each[0].push_back(*alias);
        } else if (const auto all = names(item); all && things == 1) {
            each[0] = *all;
        } else if (all && all->size() == things) {
            for (std::size_t index = 0; index < things; ++index)
                each[index].push_back((*all)[index]);
        } else if (all && things > 0) {
            item.error(
                Message("expected one alias for each of this entry's %1 names, but found %2", things, all->size()));
        }
    }
    return each;
}

bool Reading::claim(const YamlValue& where, const std::string& name)
{
    const auto [first, isNew] = m_definedAt.emplace(name, where.offset());
    if (isNew)
        return true;
    // Of a hostlist that overlaps another, only the first name is worth a message.
    if (std::exchange(m_lastClash, where.offset()) != where.offset()) {
        const auto [earlier, later] = std::minmax({first->second, where.offset()});
        log.error(later,
                  Message("the name \"%1\" is used twice: line %2 has it already", name, log.locate(earlier).line));
    }
    lose(name);
    return false;
}

Message Reading::unknownPart(const std::string& name, PartKind kind)
{
    const auto& parts = cluster().partsByName;
    if (const auto other = parts.find(name); other != parts.end())
        return Message("expected %1, but \"%2\" is %3", nounWithArticle(kind), name,
                       nounWithArticle(other->second.kind()));
    NearestName nearest(name);
    for (std::size_t index = 0; index < cluster().count(kind); ++index)
        nearest.consider(referenceTo(cluster(), Part(kind, index)));
    return nearest.suggest(Message("expected %1, but none is named \"%2\"", nounWithArticle(kind), name));
}

Part Reading::find(const YamlValue& where, const std::string& name, PartKind kind)
{
    const auto found = cluster().partsByName.find(name);
    if (found != cluster().partsByName.end() && found->second.kind() == kind)
        return found->second;
    if (!m_lostNames.contains(name) && !isLost(kind) && !log.stopped()) {
        const auto [known, isNew] = m_unknownParts.try_emplace({name, kind});
        if (isNew)
            known->second = unknownPart(name, kind);
        where.error(known->second);
    }
    return {};
}

StorageId Reading::storageNamed(const YamlValue& value)
{
    const auto name = value.text();
    return name ? find(value, *name, PartKind::Storage).as<StorageId>() : StorageId();
}

std::optional<std::vector<Part>> Reading::findAll(const YamlValue& value, PartKind kind)
{
    return lookUp(value, [&](const YamlValue& where, const std::string& name) { return find(where, name, kind); });
}

std::optional<std::vector<Part>>
Reading::lookUp(const YamlValue& value, const std::function<Part(const YamlValue&, const std::string&)>& partNamed)
{
    std::vector<Part> parts;
    bool sound = static_cast<bool>(value);
    for (const YamlValue& item : value.oneOrMore()) {
        const auto all = names(item);
        const bool found = all && std::ranges::all_of(*all, [&](const std::string& name) {
                               return static_cast<bool>(parts.emplace_back(partNamed(item, name)));
                           });
        sound = sound && found;
    }
    return sound ? std::optional(std::move(parts)) : std::nullopt;
}

std::optional<std::vector<Part>> Reading::resolve(const YamlValue& value)
{
    const auto text = value.text();
    if (!text || log.stopped())
        return std::nullopt;
    auto parts = resolveReference(cluster(), *text);
    if (!parts)
        reportUnresolved(value, *text, parts.error());
    return parts && spend(value, parts->size()) ? std::optional(std::move(*parts)) : std::nullopt;
}

void Reading::reportUnresolved(const YamlValue& where, std::string_view reference, const Message& why)
{
    const auto isExcused = [&](const std::string& name) {
        const std::size_t dashes = name.find("--");
        const auto isLostOwner = [&](std::size_t start) {
            const std::string owner =
                name.substr(start, std::min(name.find_first_of("/:#=@", start), name.find("--", start)) - start);
            if (m_lostNames.contains(owner))
                return true;
            const auto known = cluster().partsByName.find(owner);
            if (known == cluster().partsByName.end())
                return m_lostKinds.size() > m_lostKinds.count(PartKind::Cable) + m_lostKinds.count(PartKind::Job) +
                                                m_lostKinds.count(PartKind::Tenant);
            return (known->second.kind() == PartKind::Storage && isLost(PartKind::Egress)) ||
                   (known->second.kind() == PartKind::Service && isLost(PartKind::Replica));
        };
        const bool isCable = dashes != std::string::npos || name.find(':') != std::string::npos;
        return (isCable && isLost(PartKind::Cable)) || isLostOwner(0) ||
               (dashes != std::string::npos && isLostOwner(dashes + 2));
    };
    const auto all = log.failed() ? expandHostlist(reference) : Parsed<Names>(Names());
    if (!all || std::ranges::none_of(*all, isExcused))
        where.error(why);
}

bool Reading::withinLimit(const YamlValue& where, std::size_t count, std::size_t limit, const Message& things)
{
    if (count > limit)
        log.fatal(where.offset(), pastLimit(count, things, limit));
    return !log.stopped();
}

bool Reading::spend(const YamlValue& where, std::size_t count)
{
    m_expansion += count;
    return withinLimit(where, m_expansion, maxExpansion, Message("names and references in one file"));
}

} // namespace faultmap::cluster_file
