#pragma once

#include "model/formats/input_text.h"

#include <span>

namespace faultmap {

/// Puts `text` in the place of the bytes of an InputText from `begin` up to `end`.
struct TextEdit {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string text;
};

/// Here and below, the edits ascend and do not overlap.
std::string withEdits(std::string_view text, std::span<const TextEdit> edits);

/// The file that `input` was read from, with the edits, in its own encoding, line ends and compression.
Parsed<QByteArray> editedBytes(const InputText& input, std::span<const TextEdit> edits);

/// Makes the edits in the file that `input` was read from, in its own encoding, line ends and compression.
/// Leaves the file alone, and says why, if anything else in it would change.
std::optional<Diagnostic> saveEdits(const InputText& input, std::span<const TextEdit> edits);

} // namespace faultmap
