#include "model/store/schema.h"

#include "model/store/sentence_translations.h"

namespace faultmap::history_schema {

void createTables(sql::Connection& connection)
{
    // Times are milliseconds since 1970, in UTC. `place` counts from 0 within a snapshot, and is what the columns
    // `device`, `scrape`, `metric`, `histogram` and `run` refer to.
    connection.run(R"(
PRAGMA application_id = 0x464d4150;
PRAGMA user_version = 1;
CREATE TABLE snapshots (number INTEGER PRIMARY KEY AUTOINCREMENT, time INTEGER, saved_at INTEGER, samples INTEGER,
    events INTEGER, findings INTEGER, worst TEXT, origin TEXT, headline TEXT, coverage TEXT, placement TEXT);
CREATE TABLE metrics (snapshot INTEGER, place INTEGER, name TEXT, PRIMARY KEY (snapshot, place)) WITHOUT ROWID;
CREATE TABLE scrapes (snapshot INTEGER, place INTEGER, file TEXT, PRIMARY KEY (snapshot, place)) WITHOUT ROWID;
CREATE TABLE devices (snapshot INTEGER, place INTEGER, kind TEXT, host_file TEXT, name TEXT, port TEXT, number INTEGER,
    pci TEXT, unique_id TEXT, model TEXT, lid INTEGER, PRIMARY KEY (snapshot, place)) WITHOUT ROWID;
CREATE TABLE device_hosts (snapshot INTEGER, device INTEGER, place INTEGER, name TEXT,
    PRIMARY KEY (snapshot, device, place)) WITHOUT ROWID;
CREATE TABLE samples (snapshot INTEGER, place INTEGER, metric INTEGER, device INTEGER, lane INTEGER, time INTEGER,
    dated INTEGER, value REAL, saturated INTEGER, scrape INTEGER, line INTEGER,
    PRIMARY KEY (snapshot, place)) WITHOUT ROWID;
CREATE TABLE histograms (snapshot INTEGER, place INTEGER, metric INTEGER, device INTEGER, lane INTEGER, time INTEGER,
    dated INTEGER, value REAL, saturated INTEGER, scrape INTEGER, line INTEGER,
    PRIMARY KEY (snapshot, place)) WITHOUT ROWID;
CREATE TABLE buckets (snapshot INTEGER, histogram INTEGER, place INTEGER, up_to REAL, count REAL,
    PRIMARY KEY (snapshot, histogram, place)) WITHOUT ROWID;
CREATE TABLE events (snapshot INTEGER, place INTEGER, kind TEXT, code INTEGER, device INTEGER, scrape INTEGER,
    line INTEGER, count INTEGER, time INTEGER, last_time INTEGER, dated INTEGER, fatal INTEGER, text TEXT, peer TEXT,
    adapter TEXT, before_restart INTEGER, PRIMARY KEY (snapshot, place)) WITHOUT ROWID;
CREATE TABLE runs (snapshot INTEGER, place INTEGER, kind TEXT, device INTEGER, scrape INTEGER, finished INTEGER,
    average_bits_per_second REAL, PRIMARY KEY (snapshot, place)) WITHOUT ROWID;
CREATE TABLE run_gpus (snapshot INTEGER, run INTEGER, place INTEGER, device INTEGER,
    PRIMARY KEY (snapshot, run, place)) WITHOUT ROWID;
CREATE TABLE run_points (snapshot INTEGER, run INTEGER, place INTEGER, bytes REAL, seconds REAL, bits_per_second REAL,
    wrong INTEGER, line INTEGER, PRIMARY KEY (snapshot, run, place)) WITHOUT ROWID;
CREATE TABLE unread (snapshot INTEGER, series TEXT, samples INTEGER, PRIMARY KEY (snapshot, series)) WITHOUT ROWID;
CREATE TABLE findings (snapshot INTEGER, place INTEGER, component TEXT, device_name TEXT, check_name TEXT,
    severity TEXT, metric_name TEXT, lane INTEGER, value REAL, expected REAL, file TEXT, line INTEGER, text TEXT,
    PRIMARY KEY (snapshot, place)) WITHOUT ROWID;
)");
}

void removeSnapshot(sql::Connection& connection, SnapshotNumber number)
{
    for (const char* removal : {"DELETE FROM snapshots WHERE number = ?", "DELETE FROM metrics WHERE snapshot = ?",
                                "DELETE FROM scrapes WHERE snapshot = ?", "DELETE FROM devices WHERE snapshot = ?",
                                "DELETE FROM device_hosts WHERE snapshot = ?", "DELETE FROM samples WHERE snapshot = ?",
                                "DELETE FROM histograms WHERE snapshot = ?", "DELETE FROM buckets WHERE snapshot = ?",
                                "DELETE FROM events WHERE snapshot = ?", "DELETE FROM runs WHERE snapshot = ?",
                                "DELETE FROM run_gpus WHERE snapshot = ?", "DELETE FROM run_points WHERE snapshot = ?",
                                "DELETE FROM unread WHERE snapshot = ?", "DELETE FROM findings WHERE snapshot = ?"})
        sql::Statement(connection, removal).run(valueOf(number));
    removeTranslations(connection, number);
}

} // namespace faultmap::history_schema
