#pragma once

#include "model/store/sql.h"

#include <functional>

/// Opening NAME.faultmap.db safely. All but the last two throw sql::Failure, and are for use inside onHistoryFile.
namespace faultmap {

/// Nothing if there is no history yet.
std::optional<sql::Connection> beginReadingHistory(const QString& path);
/// Makes the file if there is none. The caller commits.
sql::Connection beginWritingHistory(const QString& path);
void requireSoundFile(const sql::Connection& connection);
std::int64_t historyVersionOf(const sql::Connection& connection);

/// Runs the work if the file is a history or absent, and returns what went wrong.
std::vector<Diagnostic> tryOnHistoryFile(const QString& path, const std::function<void()>& work);

template <class Work>
auto onHistoryFile(const QString& path, Work work) -> Loaded<decltype(work())>
{
    Loaded<decltype(work())> outcome;
    outcome.diagnostics = tryOnHistoryFile(path, [&] { outcome.value = work(); });
    return outcome;
}

} // namespace faultmap
