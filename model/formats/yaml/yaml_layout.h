#pragma once

#include <string_view>
#include <vector>

// Where things begin and end in valid YAML text. The parser tells only where its nodes begin.

namespace faultmap {

struct TextSpan {
    std::size_t begin = 0;
    std::size_t end = 0;

    std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
};

/// `offset` may be the end of the text, where the functions below stop.
inline bool hasCharAt(std::string_view text, std::size_t offset, char wanted)
{
    return offset < text.size() && text[offset] == wanted;
}

/// The line that holds `offset`, without its line end.
TextSpan lineAround(std::string_view text, std::size_t offset);
/// Counted in bytes from 0.
std::size_t columnOf(std::string_view text, std::size_t offset);

/// The next offset that holds neither a blank nor a comment, or else the end of the text.
std::size_t skipYamlBlanks(std::string_view text, std::size_t offset);
/// The same, and past an anchor or a tag too.
std::size_t skipYamlProperties(std::string_view text, std::size_t offset);

/// The items of the `[]` or `{}` that opens at `bracket`, without their commas and comments.
std::vector<TextSpan> flowItemsAt(std::string_view text, std::size_t bracket);
/// The items of the block list that starts at `dash`, each from its dash to the end of its last line of content.
std::vector<TextSpan> blockItemsAt(std::string_view text, std::size_t dash);
/// The same for the entries of the block map whose first key is at `key`.
std::vector<TextSpan> blockEntriesAt(std::string_view text, std::size_t key);
/// The comments in a stretch that starts outside any scalar, each from its `#` on.
std::vector<std::string_view> yamlCommentsIn(std::string_view text);

/// The end of the last line in the run of comments after `lineEnd` that are indented further than `column`.
std::size_t pastDeeperComments(std::string_view text, std::size_t lineEnd, std::size_t column);
/// The end of the last line that is not blank in the document that holds `offset`.
std::size_t endOfYamlDocument(std::string_view text, std::size_t offset);

} // namespace faultmap
