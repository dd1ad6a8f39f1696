#include "model/formats/registry.h"
#include "model/formats/schedulers/slurm_text.h"

#include <QRegularExpression>

namespace faultmap {
namespace {

bool looksLikeSinfo(std::string_view text)
{
    return std::ranges::any_of(firstSlurmLines(text), [](const QString& line) {
        const auto table = SlurmTable::fromHeader(line);
        return table && !table->has(SlurmColumn::JobNumber) && !table->has(SlurmColumn::Name);
    });
}

} // namespace

bool addSinfoRow(const SlurmTable& table, const QString& text, int line, SlurmRecords& records)
{
    static const QRegularExpression hostlist(R"(^[\w.,\[\]-]+$)", QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression nodeState(
        "^(alloc|block|boot|comp|down|drain|drng|fail|fut|idle|inval|maint|mix|n/a|npc|perf|pl|pow|reboot|res|unk)",
        QRegularExpression::CaseInsensitiveOption);
    for (SlurmRow& row : table.readingsOf(text)) {
        if (row[SlurmColumn::NodeCount] == "0")
            return true; // An empty partition.
        const QString names = row[table.has(SlurmColumn::NodeList) ? SlurmColumn::NodeList : SlurmColumn::HostNames];
        QString state = row[SlurmColumn::State];
        if (!names.contains(hostlist) || (table.has(SlurmColumn::State) && !state.contains(nodeState)))
            continue;
        // `sinfo -R` shows no state: it lists only nodes that are out of service.
        const QString reason = slurmValue(row[SlurmColumn::Reason]);
        if (state.isEmpty() && !reason.isEmpty() && reason != "none")
            state = "down";
        records.nodes.push_back({names, row[SlurmColumn::Gres], state, line});
        return true;
    }
    return false;
}

Format sinfoFormat()
{
    return {.key = "sinfo",
            .description = Message("Slurm's list of nodes (sinfo)"),
            .recognises = looksLikeSinfo,
            .discover = discoverSlurmText};
}

} // namespace faultmap
