#include "model/store/drills/drill_store.h"

#include "model/cluster/fault_spelling.h"
#include "model/cluster/references.h"
#include "model/store/history_file.h"
#include "model/store/stored_names.h"

#include <QFileInfo>

namespace faultmap {
namespace {

constexpr std::int64_t firstVersionWithDrills = 2;

void addDrillTables(sql::Connection& connection)
{
    // `list` is predicted, affected or unobserved. NULL is "not recorded" throughout.
    connection.run(R"(
CREATE TABLE drill_results (number INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT, recorded_at INTEGER, target TEXT,
    injection TEXT, affected_stated INTEGER, snapshot INTEGER, counter_files TEXT, alert_fired INTEGER,
    recovery_action TEXT, recovery_seconds REAL, step_change REAL, p99_change REAL, blamed_instead TEXT);
CREATE TABLE drill_faults (result INTEGER, place INTEGER, kind TEXT, text TEXT,
    PRIMARY KEY (result, place)) WITHOUT ROWID;
CREATE TABLE drill_workloads (result INTEGER, place INTEGER, list TEXT, kind TEXT, name TEXT, harm TEXT, factor REAL,
    PRIMARY KEY (result, place)) WITHOUT ROWID;
PRAGMA user_version = 2;
)");
}

DrillNumber insertDrillResult(const sql::Connection& connection, const DrillResult& result)
{
    sql::Statement(connection, "INSERT INTO drill_results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
        .run(keyOf(result.kind), result.recordedAt, result.prediction.target, result.injection,
             result.affected.has_value(), result.snapshot ? std::optional(valueOf(*result.snapshot)) : std::nullopt,
             result.counterFiles, result.alertFired, result.recoveryAction,
             result.recoveryTime ? std::optional(result.recoveryTime->seconds()) : std::nullopt, result.stepChange,
             result.p99Change, result.blamedInstead);
    std::int64_t number = 0;
    sql::Statement(connection, "SELECT last_insert_rowid()").next(number);

    std::size_t place = 0;
    sql::Statement faults(connection, "INSERT INTO drill_faults VALUES (?, ?, ?, ?)");
    for (const DrillFault& fault : result.prediction.faults)
        faults.run(number, place++, keyOf(fault.kind), fault.text);

    place = 0;
    sql::Statement workloads(connection, "INSERT INTO drill_workloads VALUES (?, ?, ?, ?, ?, ?, ?)");
    const auto add = [&](std::string_view list, const DrillWorkload& workload, std::optional<DrillHarm> harm,
                         std::optional<double> factor) {
        workloads.run(number, place++, list, keyOf(workload.kind), workload.name,
                      harm ? std::optional(keyOf(*harm)) : std::nullopt, factor);
    };
    for (const DrillEffect& effect : result.prediction.effects)
        add("predicted", effect.workload, effect.harm, effect.factor);
    for (const DrillSighting& sighting : result.affected.value_or(std::vector<DrillSighting>()))
        add("affected", sighting.workload, sighting.harm, std::nullopt);
    for (const DrillWorkload& workload : result.unobserved)
        add("unobserved", workload, std::nullopt, std::nullopt);
    return DrillNumber{number};
}

void selectDrillLists(const sql::Connection& connection, DrillResult& result)
{
    using history_schema::storedEnum;
    std::string kind;
    std::string text;
    sql::Statement faults(connection, "SELECT kind, text FROM drill_faults WHERE result = ? ORDER BY place");
    for (faults.with(valueOf(result.number)); faults.next(kind, text);)
        result.prediction.faults.push_back({storedEnum<FaultKind>(kind, allFaultKinds.size()), text});

    std::string list;
    std::optional<std::string> harmKey;
    std::optional<double> factor;
    sql::Statement workloads(
        connection, "SELECT list, kind, name, harm, factor FROM drill_workloads WHERE result = ? ORDER BY place");
    for (workloads.with(valueOf(result.number)); workloads.next(list, kind, text, harmKey, factor);) {
        const DrillWorkload workload{storedEnum<PartKind>(kind, partKindCount), text};
        const auto harm = harmKey ? std::optional(storedEnum<DrillHarm>(*harmKey, allDrillHarms.size())) : std::nullopt;
        if (list == "predicted" && harm)
            result.prediction.effects.push_back({workload, *harm, factor});
        else if (list == "affected" && result.affected)
            result.affected->push_back({workload, harm});
        else if (list == "unobserved")
            result.unobserved.push_back(workload);
        else
            throw sql::damaged();
    }
    if (result.prediction.faults.empty() || result.prediction.effects.empty())
        throw sql::damaged();
}

DrillResults selectDrillResults(const sql::Connection& connection)
{
    DrillResults results;
    if (historyVersionOf(connection) < firstVersionWithDrills)
        return results;
    sql::Statement rows(connection, "SELECT * FROM drill_results ORDER BY number");
    DrillResult row;
    std::int64_t number = 0;
    std::string kind;
    bool isStated = false;
    std::optional<std::int64_t> snapshot;
    std::optional<double> seconds;
    while (rows.next(number, kind, row.recordedAt, row.prediction.target, row.injection, isStated, snapshot,
                     row.counterFiles, row.alertFired, row.recoveryAction, seconds, row.stepChange, row.p99Change,
                     row.blamedInstead)) {
        DrillResult& result = results.emplace_back(row);
        result.number = DrillNumber{number};
        result.kind = history_schema::storedEnum<DrillKind>(kind, allDrillKinds.size());
        if (isStated)
            result.affected.emplace();
        if (snapshot)
            result.snapshot = SnapshotNumber{*snapshot};
        if (seconds)
            result.recoveryTime = Duration::fromSeconds(*seconds);
        selectDrillLists(connection, result);
    }
    return results;
}

} // namespace

Loaded<DrillResults> DrillStore::list() const
{
    return onHistoryFile(m_path, [&] {
        const auto connection = beginReadingHistory(m_path);
        return connection ? selectDrillResults(*connection) : DrillResults();
    });
}

Loaded<DrillNumber> DrillStore::save(const DrillResult& result) const
{
    return onHistoryFile(m_path, [&] {
        sql::Connection connection = beginWritingHistory(m_path);
        if (historyVersionOf(connection) < firstVersionWithDrills)
            addDrillTables(connection);
        const DrillNumber number = insertDrillResult(connection, result);
        connection.run("COMMIT");
        return number;
    });
}

Loaded<DrillResults> DrillStore::remove(DrillNumber number) const
{
    return onHistoryFile(m_path, [&] {
        if (QFileInfo::exists(m_path)) {
            sql::Connection connection = beginWritingHistory(m_path);
            DrillResults left = selectDrillResults(connection);
            if (std::erase_if(left, [&](const DrillResult& result) { return result.number == number; }) > 0) {
                for (const char* removal :
                     {"DELETE FROM drill_results WHERE number = ?", "DELETE FROM drill_faults WHERE result = ?",
                      "DELETE FROM drill_workloads WHERE result = ?"})
                    sql::Statement(connection, removal).run(valueOf(number));
                connection.run("COMMIT");
                return left;
            }
        }
        throw sql::Failure{Message("there is no drill result %1", valueOf(number))};
    });
}

Loaded<DrillBook> loadDrillBook(const Engine& engine, const QString& historyPath, const DrillTargets& chosen)
{
    Loaded<DrillResults> results = DrillStore(historyPath).list();
    if (!results.value)
        return {std::nullopt, std::move(results.diagnostics)};
    return {compileDrillBook(engine, *results.value, chosen), {}};
}

} // namespace faultmap
