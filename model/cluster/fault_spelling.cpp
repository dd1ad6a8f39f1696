#include "model/cluster/fault_spelling.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"
#include "model/cluster/references.h"

#include <set>

namespace faultmap {
namespace {

bool kindCanHave(PartKind part, FaultKind fault)
{
    switch (fault) {
    case FaultKind::Fail:
        return isComponent(part) || part == PartKind::Replica;
    case FaultKind::Degrade:
        return kindCanHave(part, FaultKind::Fail) && part != PartKind::Feed && part != PartKind::Rack;
    case FaultKind::Flap:
        return isComponent(part);
    case FaultKind::Loss:
    case FaultKind::Jitter:
        return part == PartKind::Nic || part == PartKind::Cable || part == PartKind::Switch;
    case FaultKind::Pause:
        return part == PartKind::Nic || part == PartKind::Switch;
    case FaultKind::Overload:
        return part == PartKind::Service || part == PartKind::Replica;
    }
    return false;
}

Message wrongPairing(FaultKind fault, const std::string& part)
{
    switch (fault) {
    case FaultKind::Fail:
        return Message("cannot fail \"%1\": expected a component or a replica", part);
    case FaultKind::Degrade:
        return Message("cannot degrade \"%1\": expected a replica, or any component but a feed or a rack", part);
    case FaultKind::Flap:
        return Message("\"%1\" cannot flap: expected a component", part);
    case FaultKind::Loss:
    case FaultKind::Jitter:
        return Message("\"%1\" cannot have %2: expected a NIC, a cable or a switch", part, keyOf(fault));
    case FaultKind::Pause:
        return Message("\"%1\" cannot send pause: expected a NIC or a switch", part);
    case FaultKind::Overload:
        break;
    }
    return Message("cannot overload \"%1\": expected a service or a replica", part);
}

Message wrongForm(FaultKind kind, std::string_view text)
{
    constexpr std::array examples{"leaf3-0",          "gpu03/nic2=50%",   "gpu03/nic2=10s", "gpu03/nic2=0.1%",
                                  "gpu03/nic2=5%x10", "gpu03/nic2@3=50%", "chat=2"};
    return Message("expected something like \"%1 %2\", not \"%3\"", keyOf(kind),
                   examples[static_cast<std::size_t>(kind)], text);
}

Parsed<double> parseMultiple(std::string_view text)
{
    auto times = parseNumber(text);
    if (times && *times < 1)
        return Message("expected a multiple of 1 or more, not \"%1\"", text);
    return times;
}

template <class T, class Make>
Parsed<Effect> effectFrom(const Parsed<T>& value, Make make)
{
    if (!value)
        return value.error();
    return Effect(make(*value));
}

Parsed<Effect> parseDegrade(std::string_view value)
{
    const auto make = [](auto to) { return Degrade{to}; };
    const bool hasUnit = value.find_first_of("kKmMgGtT") != std::string_view::npos;
    return hasUnit ? effectFrom(parseSpeed(value), make) : effectFrom(parseShare(value), make);
}

Parsed<Effect> parseJitter(std::string_view value, std::string_view whole)
{
    const std::size_t cross = value.find_first_of("xX");
    if (cross == std::string_view::npos)
        return wrongForm(FaultKind::Jitter, whole);
    const auto share = parseShare(value.substr(0, cross));
    if (!share)
        return share.error();
    return effectFrom(parseMultiple(value.substr(cross + 1)), [&](double times) { return Jitter{*share, times}; });
}

Parsed<Effect> parsePause(std::string_view priority, std::string_view share)
{
    priority = trimmed(priority);
    if (priority.size() != 1 || priority[0] < '0' || priority[0] >= '0' + priorityCount)
        return Message("expected a priority from 0 to 7, not \"%1\"", priority);
    return effectFrom(parseShare(share), [&](double paused) { return Pause{priority[0] - '0', paused}; });
}

/// Takes the effect off the end of `text`, which is left holding the reference.
Parsed<Effect> takeEffect(FaultKind kind, std::string_view& text)
{
    const std::string_view whole = text;
    const std::size_t equals = whole.rfind('=');
    const bool hasValue = equals != std::string_view::npos;
    if (kind == FaultKind::Fail)
        return Effect(Fail{});
    text = whole.substr(0, equals);
    const std::string_view value = hasValue ? whole.substr(equals + 1) : "100%";
    if (const std::size_t at = text.rfind('@'); kind == FaultKind::Pause && at != std::string_view::npos) {
        const std::string_view priority = text.substr(at + 1);
        text = text.substr(0, at);
        return parsePause(priority, value);
    }
    if (!hasValue || kind == FaultKind::Pause)
        return wrongForm(kind, whole);
    if (kind == FaultKind::Degrade)
        return parseDegrade(value);
    if (kind == FaultKind::Flap)
        return effectFrom(parseDuration(value), [](Duration length) { return Flap{length}; });
    if (kind == FaultKind::Loss)
        return effectFrom(parseShare(value), [](double share) { return Loss{share}; });
    if (kind == FaultKind::Jitter)
        return parseJitter(value, whole);
    return effectFrom(parseNumber(value), [](double times) { return Overload{times}; });
}

std::optional<Speed> nominalSpeedOf(const Cluster& cluster, Part part)
{
    if (const auto nic = part.as<NicId>())
        return cluster.nics[nic].speed;
    if (const auto cable = part.as<CableId>())
        return cluster.cables[cable].speed;
    return std::nullopt;
}

/// A speed above all of theirs would change nothing, and a typing slip would then read as "all is well".
std::optional<Message> speedProblem(const Cluster& cluster, std::span<const Part> members, Speed to)
{
    Speed fastest;
    for (const Part member : members) {
        const auto nominal = nominalSpeedOf(cluster, member);
        if (!nominal)
            return Message("only a NIC or a cable has a speed; expected a share for \"%1\", such as 50%",
                           referenceTo(cluster, member));
        fastest = std::max(fastest, *nominal);
    }
    if (fastest > Speed() && to > fastest)
        return Message("expected a speed of at most %1, which it has when healthy, not %2", spell(fastest), spell(to));
    return std::nullopt;
}

} // namespace

std::string_view keyOf(FaultKind kind)
{
    return std::array{"fail", "degrade", "flap", "loss", "jitter", "pause", "overload"}[static_cast<std::size_t>(kind)];
}

std::vector<Part> expandGroups(const Cluster& cluster, std::span<const Part> parts)
{
    std::vector<Part> members;
    std::vector<Part> pending(parts.begin(), parts.end());
    std::set<RiskGroupId> opened;
    while (!pending.empty()) {
        const Part part = pending.back();
        pending.pop_back();
        if (const auto rail = part.as<RailId>()) {
            members.insert(members.end(), cluster.rails[rail].begin(), cluster.rails[rail].end());
        } else if (const auto group = part.as<RiskGroupId>()) {
            const std::vector<Part>& inside = cluster.riskGroups[group].members;
            if (opened.insert(group).second)
                pending.insert(pending.end(), inside.begin(), inside.end());
        } else {
            members.push_back(part);
        }
    }
    sortUnique(members);
    return members;
}

bool canHave(const Cluster& cluster, Part part, FaultKind kind)
{
    const std::vector<Part> members = expandGroups(cluster, {&part, 1});
    return std::all_of(members.begin(), members.end(), [&](Part member) { return kindCanHave(member.kind(), kind); });
}

Parsed<Fault> parseFault(const Cluster& cluster, FaultKind kind, std::string_view text)
{
    const auto effect = takeEffect(kind, text);
    if (!effect)
        return effect.error();
    auto parts = resolveReference(cluster, text);
    if (!parts)
        return parts.error();
    sortUnique(*parts);

    const std::vector<Part> members = expandGroups(cluster, *parts);
    for (const Part member : members)
        if (!kindCanHave(member.kind(), kind))
            return wrongPairing(kind, referenceTo(cluster, member));
    if (const auto* degrade = std::get_if<Degrade>(&*effect))
        if (const auto* to = std::get_if<Speed>(&degrade->to))
            if (const auto problem = speedProblem(cluster, members, *to))
                return *problem;
    return Fault{std::move(*parts), *effect};
}

std::string spellFault(const Cluster& cluster, const Fault& fault)
{
    const Overloaded spellTarget{[](double share) { return spellShare(share); }, [](Speed to) { return spell(to); }};
    const Overloaded spellEffect{
        [](const Fail&) { return std::string(); },
        [&](const Degrade& degrade) { return '=' + std::visit(spellTarget, degrade.to); },
        [](const Flap& flap) { return '=' + spell(flap.length); },
        [](const Loss& loss) { return '=' + spellShare(loss.share); },
        [](const Jitter& jitter) { return '=' + spellShare(jitter.share) + 'x' + spellNumber(jitter.times); },
        [](const Pause& pause) {
            return '@' + std::to_string(pause.priority) + (pause.share < 1 ? '=' + spellShare(pause.share) : "");
        },
        [](const Overload& overload) { return '=' + spellNumber(overload.times); }};
    return foldedReference(cluster, fault.parts) + std::visit(spellEffect, fault.effect);
}

double degradedHealth(const Cluster& cluster, const Degrade& degrade, Part part)
{
    if (const auto* share = std::get_if<double>(&degrade.to))
        return *share;
    const Speed nominal = nominalSpeedOf(cluster, part).value_or(Speed());
    return nominal > Speed() ? std::min(1.0, std::get<Speed>(degrade.to) / nominal) : 1;
}

} // namespace faultmap
