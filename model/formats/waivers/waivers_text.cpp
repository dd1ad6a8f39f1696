#include "model/formats/waivers/waivers_text.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"
#include "model/cluster/references.h"
#include "model/formats/refresh/edited_file.h"

namespace faultmap {
namespace {

constexpr auto ruleSpellings = [] {
    std::array<Spelling<Rule>, ruleKeys.size()> spellings{};
    for (std::size_t place = 0; place < spellings.size(); ++place)
        spellings[place] = {ruleKeys[place], static_cast<Rule>(place)};
    return spellings;
}();

std::vector<std::string> readWaiverScope(const YamlValue& value)
{
    std::vector<std::string> names;
    const std::vector<YamlValue> items = value.oneOrMore();
    if (value && items.empty())
        value.expected(Message("what the waiver is on, or no \"on\" at all for the whole cluster,"));
    for (const YamlValue& item : items)
        if (auto name = item.text())
            names.push_back(std::move(*name));
    return names;
}

Parsed<std::string> withWaiversChanged(const std::string& source, const Waiver& waiver, bool add)
{
    Loaded<refresh::EditedFile> file = refresh::EditedFile::read({.text = source});
    if (!file.value)
        return Message("the cluster's source has errors; correct them first");
    std::vector<Waiver> wanted = file.value->cluster.waivers;
    YamlRewrite rewrite{.replacement = [&](std::size_t place) {
        const Waiver& old = file.value->cluster.waivers[place];
        return !add && old == waiver ? YamlOutput::list() : waiverEntries({&old, 1});
    }};
    for (const Waiver& old : wanted)
        rewrite.changed.push_back(!add && old == waiver);
    if (add) {
        wanted.push_back(waiver);
        rewrite.appended = waiverEntries({&waiver, 1});
    } else if (std::erase(wanted, waiver) == 0) {
        return Message("the cluster's source no longer has this waiver");
    }

    YamlRewriter rewriter = file.value->rewriter();
    if (wanted.empty())
        rewriter.remove("waivers");
    else
        rewriter.rewrite("waivers", rewrite);
    refresh::Report report;
    if (!file.value->apply(
            std::move(rewriter), [&](const Cluster& read) { return read.waivers == wanted; }, report))
        return Message("\"waivers\" cannot be changed here without changing something else; edit the source by hand");
    return file.value->input.text;
}

} // namespace

std::vector<Waiver> readWaivers(const YamlValue& list)
{
    std::vector<Waiver> waivers;
    for (const YamlValue& entry : list.items()) {
        const YamlFields fields(entry, {"rule", "on", "reason"});
        const auto rule = fields.required("rule").choice(ruleSpellings);
        std::vector<std::string> scope = readWaiverScope(fields["on"]);
        const auto reason = fields.required("reason").text();
        if (reason && trimmed(*reason).empty())
            fields["reason"].error(Message("a waiver needs a reason"));
        if (rule && reason)
            waivers.push_back({*rule, std::move(scope), *reason});
    }
    return waivers;
}

YamlOutput waiverEntries(std::span<const Waiver> waivers)
{
    YamlOutput entries = YamlOutput::list();
    for (const Waiver& waiver : waivers) {
        YamlOutput entry = YamlOutput::map().set("rule", YamlOutput::word(keyOf(waiver.rule)));
        if (!waiver.on.empty())
            entry.set("on", waiver.on.size() == 1 ? YamlOutput::text(waiver.on.front()) : YamlOutput::texts(waiver.on));
        entries.add(entry.set("reason", YamlOutput::text(waiver.reason)));
    }
    return entries;
}

Waiver waiverOn(const Cluster& cluster, Rule rule, std::span<const Part> subjects, std::string reason)
{
    Waiver waiver{.rule = rule, .reason = std::move(reason)};
    std::vector<Part> foldable;
    for (const Part part : subjects) {
        if (part.kind() == PartKind::Job || part.kind() == PartKind::Cable)
            waiver.on.push_back(referenceTo(cluster, part));
        else
            foldable.push_back(part);
    }
    if (!foldable.empty())
        waiver.on.push_back(foldedReference(cluster, foldable));
    return waiver;
}

Parsed<std::string> withWaiver(const std::string& source, const Waiver& waiver)
{
    return withWaiversChanged(source, waiver, true);
}

Parsed<std::string> withoutWaiver(const std::string& source, const Waiver& waiver)
{
    return withWaiversChanged(source, waiver, false);
}

} // namespace faultmap
