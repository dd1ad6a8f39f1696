#pragma once

#include "model/cluster/diagnostic.h"

namespace faultmap {

struct DecodedText {
    std::string text;
    std::optional<Message> guess; ///< Set when the encoding had to be guessed, or bytes were dropped.
};

/// Turns a file's bytes into the text that InputText promises, or says what they are instead of text.
Parsed<DecodedText> decodeText(std::string bytes);

} // namespace faultmap
