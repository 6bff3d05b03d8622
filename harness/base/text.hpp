// Small operations on text.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace evidence {

using Strings = std::vector<std::string>;

// LF line ends, and no byte-order mark.
std::string plain_text(std::string text);
std::string_view trim(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string lower(std::string_view text);
std::string upper(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
// The whole of `text` as a number that is not negative.
std::optional<std::int64_t> parse_count(std::string_view text, int base = 10);
bool glob_matches(const std::string& pattern, const std::string& text);
bool has_conflict_markers(std::string_view text);
// Letters, digits and `_.+-`, of bounded length, not starting with `.`, `+` or `-`: safe in a path and in a command.
bool is_safe_name(std::string_view text);

// The few candidates that are nearest to `word`; none when all are far.
Strings nearest_words(std::string_view word, const Strings& candidates);
// "; did you mean 'x'?" for those, or nothing.
std::string suggestion(std::string_view word, const Strings& candidates);
// "1 probe", "2 probes".
std::string count_of(std::size_t count, std::string_view noun);
// "a, b, c and 4 more".
std::string some_of(const Strings& items, std::size_t most = 6);
std::string shell_words(const Strings& words);
// Control characters other than the line feed are spelled out, so that users' text cannot drive a terminal.
std::string printable(std::string_view text);
// As printable, and no line can be taken for a command by a CI system that reads the output.
std::string inert(std::string_view text);
// One line that Markdown shows as it is, also in a table's cell.
std::string markdown_text(std::string_view text);

// Rows of cells as aligned columns, or as a Markdown table whose first row is the head.
std::string text_table(const std::vector<Strings>& rows, std::string_view indent = "");
std::string markdown_table(const std::vector<Strings>& rows);

}  // namespace evidence
