#pragma once

#include "model/formats/yaml/yaml_log.h"

// What yaml-cpp gets wrong or leaves unexplained, worked out from the text itself.

namespace faultmap {

/// The end of the quoted scalar that starts at `start`, or npos.
std::size_t closingQuote(std::string_view text, std::size_t start);

/// The text with the shell prompts and code fences at its top and bottom blanked. Every offset stays as it was.
std::string withoutSurroundings(std::string_view text, YamlLog& log);

/// Refuses control characters, at some of which yaml-cpp silently stops or changes encoding, and the
/// look-alikes of a space that indent text copied from a web page.
bool checkYamlCharacters(std::string_view text, YamlLog& log);

/// A quote that is never closed swallows the rest of the file, and so belongs to the last scalar.
bool checkQuoteIsClosed(std::string_view text, std::size_t lastScalar, YamlLog& log);

/// `null`, `~` and the like if one stands at `offset`. For a value, a following key of that name does not count.
std::string spelledNullAt(std::string_view text, std::size_t offset, bool isValue);

struct YamlSyntaxError {
    std::size_t lastScalar = 0; ///< The mistake lies between this and `offset`.
    std::size_t offset = 0;
    std::string reason; ///< In yaml-cpp's words.
};

/// Reports the likely cause, at its place.
void explainSyntaxError(std::string_view text, const YamlSyntaxError& error, YamlLog& log);

/// What to say of a line of plain words.
Message notKeyAndValue();

/// How to write a hostlist inside `{}` or `[]`.
Message quoteHostlistHint(std::string_view hostlist);

} // namespace faultmap
