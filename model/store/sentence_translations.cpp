#include "model/store/sentence_translations.h"

#include "model/wording/language/language.h"

namespace faultmap::history_schema {
namespace {

bool hasTranslations(const sql::Connection& connection)
{
    return sql::Statement(connection, "SELECT 1 FROM sqlite_master WHERE name = 'translations'").next();
}

void translateStored(const sql::Connection& connection,
                     const std::vector<std::pair<SnapshotNumber, std::string*>>& sentences)
{
    if (currentLanguage() == Language::English || !hasTranslations(connection))
        return;
    const std::string language = codeOf(currentLanguage()).toStdString();
    sql::Statement row(connection, "SELECT text FROM translations WHERE snapshot = ? AND language = ? AND english = ?");
    for (const auto& [number, sentence] : sentences)
        if (std::string text; row.with(valueOf(number), language, *sentence).next(text))
            *sentence = text;
}

} // namespace

void insertTranslations(sql::Connection& connection, SnapshotNumber number, const ChineseSentences& sentences)
{
    connection.run("CREATE TABLE IF NOT EXISTS translations (snapshot INTEGER, language TEXT, english TEXT, text TEXT, "
                   "PRIMARY KEY (snapshot, language, english)) WITHOUT ROWID");
    const std::string language = codeOf(Language::Chinese).toStdString();
    sql::Statement rows(connection, "INSERT INTO translations VALUES (?, ?, ?, ?)");
    for (const auto& [english, chinese] : sentences)
        rows.run(valueOf(number), language, english, chinese);
}

void removeTranslations(const sql::Connection& connection, SnapshotNumber number)
{
    if (hasTranslations(connection))
        sql::Statement(connection, "DELETE FROM translations WHERE snapshot = ?").run(valueOf(number));
}

void translateSummaries(const sql::Connection& connection, SnapshotList& summaries)
{
    std::vector<std::pair<SnapshotNumber, std::string*>> sentences;
    for (SnapshotSummary& summary : summaries) {
        sentences.emplace_back(summary.number, &summary.headline);
        sentences.emplace_back(summary.number, &summary.coverage);
    }
    translateStored(connection, sentences);
}

void translateFindings(const sql::Connection& connection, Snapshot& snapshot)
{
    std::vector<std::pair<SnapshotNumber, std::string*>> sentences;
    sentences.reserve(snapshot.findings.size());
    for (SavedFinding& finding : snapshot.findings)
        sentences.emplace_back(snapshot.summary.number, &finding.text);
    translateStored(connection, sentences);
}

} // namespace faultmap::history_schema
