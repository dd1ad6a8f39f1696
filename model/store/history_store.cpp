#include "model/store/history_store.h"

#include "model/store/history_file.h"
#include "model/store/schema.h"
#include "model/store/sentence_translations.h"

#include <QFileInfo>

namespace faultmap {

Loaded<SnapshotList> HistoryStore::list() const
{
    return onHistoryFile(m_path, [&] {
        const auto connection = beginReadingHistory(m_path);
        return connection ? history_schema::selectSummaries(*connection) : SnapshotList();
    });
}

Loaded<SnapshotList> HistoryStore::checkAndList() const
{
    return onHistoryFile(m_path, [&] {
        const auto connection = beginReadingHistory(m_path);
        if (!connection)
            return SnapshotList();
        requireSoundFile(*connection);
        return history_schema::selectSummaries(*connection);
    });
}

Loaded<Snapshot> HistoryStore::load(SnapshotNumber number) const
{
    return onHistoryFile(m_path, [&] {
        if (const auto connection = beginReadingHistory(m_path))
            for (const SnapshotSummary& summary : history_schema::selectSummaries(*connection))
                if (summary.number == number)
                    return history_schema::selectSnapshot(*connection, summary);
        throw sql::Failure{Message("there is no snapshot %1", valueOf(number))};
    });
}

Loaded<SnapshotNumber> HistoryStore::save(const Snapshot& snapshot, const ChineseSentences& chinese) const
{
    return onHistoryFile(m_path, [&] {
        sql::Connection connection = beginWritingHistory(m_path);
        const SnapshotNumber number = history_schema::insertSnapshot(connection, snapshot);
        history_schema::insertTranslations(connection, number, chinese);
        connection.run("COMMIT");
        return number;
    });
}

Loaded<SnapshotList> HistoryStore::remove(const std::vector<SnapshotNumber>& numbers) const
{
    if (numbers.empty() || !QFileInfo::exists(m_path))
        return list();
    return onHistoryFile(m_path, [&] {
        sql::Connection connection = beginWritingHistory(m_path);
        for (const SnapshotNumber number : numbers)
            history_schema::removeSnapshot(connection, number);
        SnapshotList left = history_schema::selectSummaries(connection);
        connection.run("COMMIT");
        return left;
    });
}

} // namespace faultmap
