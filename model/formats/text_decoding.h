#pragma once

#include "model/cluster/diagnostic.h"

#include <QStringDecoder>

namespace faultmap {

struct DecodedText {
    std::string text;
    std::optional<Message> guess; ///< Set when the encoding had to be guessed, or bytes were dropped.
};

/// Turns a file's bytes into the text that InputText promises, or says what they are instead of text.
Parsed<DecodedText> decodeText(std::string bytes);

// For a file that is read in pieces.

/// If a file that starts so is UTF-16 or UTF-32.
std::optional<QStringDecoder> wideDecoderFor(std::string_view start);
/// Whole lines, in any other encoding.
DecodedText decodeLines(std::string bytes);
std::int64_t countLineEnds(std::string_view text);

} // namespace faultmap
