#include "model/formats/excerpt.h"

#include "model/formats/input_stream.h"

#include <QFileInfo>

namespace faultmap {

Parsed<Excerpt> readExcerpt(const SourceLocation& where, int around, const std::atomic<bool>& cancelled)
{
    constexpr std::size_t longestLine = 2000;
    const QFileInfo file(QString::fromStdString(where.file));
    // A pipe would keep the reader waiting for ever.
    if (!file.isFile())
        return Message("there is no such file on this computer now");

    Excerpt excerpt{.firstLine = std::max(1, where.line - around), .modified = file.lastModified()};
    const std::int64_t lastLine = std::int64_t(where.line) + around;
    bool enough = false;
    const auto take = [&](std::string_view rest, std::int64_t first) {
        for (std::int64_t number = first; !rest.empty() && number <= lastLine; ++number) {
            const std::string_view line = rest.substr(0, rest.find('\n'));
            rest.remove_prefix(std::min(rest.size(), line.size() + 1));
            // A line that comes in pieces is shown by its first.
            if (number == excerpt.firstLine + excerpt.lines.size())
                excerpt.lines.append(QString::fromUtf8(line.data(), qsizetype(std::min(line.size(), longestLine))) +
                                     (line.size() > longestLine ? QStringLiteral("…") : QString()));
        }
        enough = excerpt.firstLine + excerpt.lines.size() > lastLine || cancelled;
    };
    for (const Diagnostic& diagnostic : InputStream(file.filePath()).readLines(take, &enough))
        if (diagnostic.level == Diagnostic::Level::Error)
            return diagnostic.message;
    if (excerpt.firstLine + excerpt.lines.size() <= where.line)
        return Message("the file no longer has a line %1", where.line);
    return excerpt;
}

} // namespace faultmap
