#pragma once

#include "model/formats/input_text.h"

#include <QFile>

#include <functional>
#include <memory>

struct z_stream_s; // NOLINT(readability-identifier-naming): zlib's name.

namespace faultmap {

/// A line that is longer is handed over in pieces.
inline constexpr std::size_t maxLineBytes = std::size_t(1) << 20;
/// A file that is read whole is refused for a longer one.
inline constexpr std::size_t maxWholeLineBytes = std::size_t(16) << 20;

/// A file or a pipe, read and unzipped only as far as it is asked for.
class InputStream {
public:
    using OnLines = std::function<void(std::string_view lines, std::int64_t firstLine)>;

    /// `-` is standard input.
    explicit InputStream(const QString& path);
    ~InputStream();

    /// Without its text.
    const InputText& file() const { return m_about; }
    /// Also true if it cannot be read; the calls below say why.
    bool holdsAtMost(std::size_t bytes);
    /// Enough to tell its format. It takes nothing away from the next two.
    Loaded<InputText> peek();
    /// A file of more than `limit` bytes is refused.
    Loaded<InputText> readWhole(std::size_t limit) &&;
    /// All of it, decoded as InputText is, a run of whole lines at a time and in constant memory. It stops
    /// early once `enough` is set.
    std::vector<Diagnostic> readLines(const OnLines& onLines, const bool* enough = nullptr) &&;

private:
    /// Until more than `bytes` are held, or the file ends.
    void fill(std::size_t bytes);
    bool isStoredLargerThan(std::size_t bytes) const;
    void reserveStoredSize();
    /// What is of unknown size waits in a temporary file, so that refusing it takes no more memory.
    bool takeRestIfWithin(std::size_t limit);
    void readChunk(std::string& to);
    void unzipChunk();
    void fail(Message problem);
    Loaded<InputText> failure(Message problem) const;
    Loaded<InputText> decoded(std::string bytes) const;

    InputText m_about;
    QFile m_file;
    std::unique_ptr<z_stream_s> m_zip;
    std::string m_zipped;
    std::string m_bytes;
    std::optional<Message> m_problem;
    bool m_ended = false;
    bool m_cutShort = false;
};

} // namespace faultmap
