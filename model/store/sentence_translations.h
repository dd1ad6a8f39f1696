#pragma once

#include "model/store/history_store.h"
#include "model/store/sql.h"

/// A snapshot's sentences are stored in English, with their Chinese in a table that earlier releases ignore.
namespace faultmap::history_schema {

void insertTranslations(sql::Connection& connection, SnapshotNumber number, const ChineseSentences& sentences);
void removeTranslations(const sql::Connection& connection, SnapshotNumber number);

/// Both put the sentences into the current language. Those saved without a translation stay English.
void translateSummaries(const sql::Connection& connection, SnapshotList& summaries);
void translateFindings(const sql::Connection& connection, Snapshot& snapshot);

} // namespace faultmap::history_schema
