#include "model/formats/schedulers/json_documents.h"

#include "model/formats/limits.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace faultmap {
namespace {

/// Just past the bracket that closes the one at `start`, or else the end of the text.
std::size_t endOfJsonDocument(std::string_view text, std::size_t start)
{
    int depth = 0;
    bool inString = false;
    for (std::size_t at = start; at < text.size(); ++at) {
        const char c = text[at];
        if (inString && c == '\\')
            ++at;
        else if (c == '"')
            inString = !inString;
        else if (!inString && (c == '{' || c == '['))
            ++depth;
        else if (!inString && (c == '}' || c == ']') && --depth == 0)
            return at + 1;
    }
    return text.size();
}

} // namespace

std::size_t nextJsonDocument(std::string_view text, std::size_t from)
{
    constexpr std::string_view blanks = " \t\n";
    for (std::size_t at = text.find_first_not_of(blanks, from); at != std::string_view::npos;
         at = text.find_first_not_of(blanks, text.find('\n', at))) {
        const std::size_t inner = text[at] == '[' ? text.find_first_not_of(blanks, at + 1) : at;
        if (inner != std::string_view::npos && text[inner] == '{')
            return at;
    }
    return std::string_view::npos;
}

std::vector<QJsonValue> jsonDocumentsIn(std::string_view text, Discovery& found)
{
    std::vector<QJsonValue> documents;
    for (std::size_t start = nextJsonDocument(text); start != std::string_view::npos;) {
        const std::size_t end = endOfJsonDocument(text, start);
        QJsonParseError error;
        const auto document = QJsonDocument::fromJson(QByteArray::fromRawData(&text[start], end - start), &error);
        if (error.error != QJsonParseError::NoError) {
            const auto line = std::ranges::count(text.substr(0, start + error.offset), '\n') + 1;
            found.report(Diagnostic::Level::Error,
                         error.error == QJsonParseError::DeepNesting
                             ? jsonNestedTooDeeply()
                             : Message("the JSON is broken or cut short: %1", error.errorString().toStdString()),
                         static_cast<int>(line));
            return {};
        }
        documents.push_back(document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object()));
        start = nextJsonDocument(text, end);
    }
    return documents;
}

} // namespace faultmap
