#include "base/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <fnmatch.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <numeric>
#include <set>

#include "base/limits.hpp"

namespace evidence {
namespace {

bool is_alnum_or(char c, std::string_view others) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || others.contains(c);
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::ranges::iota(row, std::size_t{0});
  for (const char c : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t best = std::min({row[j] + 1, row[j - 1] + 1, diagonal + (c == b[j - 1] ? 0 : 1)});
      diagonal = std::exchange(row[j], best);
    }
  }
  return row.back();
}

}  // namespace

std::string plain_text(std::string text) {
  if (!text.contains('\n')) std::ranges::replace(text, '\r', '\n');
  if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
  return text.contains('\r') ? replace_all(text, "\r\n", "\n") : std::move(text);
}

std::string_view trim(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(" \t\r\n") - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find(separator), text.size());
    parts.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

std::string lower(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return result;
}

std::string upper(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
  return result;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::optional<std::int64_t> parse_count(std::string_view text, int base) {
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value, base);
  if (error != std::errc() || end != text.end() || text.starts_with('-')) return std::nullopt;
  return value;
}

bool glob_matches(const std::string& pattern, const std::string& text) {
  return ::fnmatch(pattern.c_str(), text.c_str(), 0) == 0;
}

bool has_conflict_markers(std::string_view text) {
  return text.starts_with("<<<<<<<") || text.starts_with("=======") || text.starts_with(">>>>>>>") ||
         text.starts_with("|||||||") || text.contains("\n<<<<<<< ");
}

bool is_safe_name(std::string_view text) {
  return !text.empty() && text.size() <= limits::name_length && is_alnum_or(text.front(), "_") &&
         std::ranges::all_of(text, [](char c) { return is_alnum_or(c, "_.+-"); });
}

Strings nearest_words(std::string_view word, const Strings& candidates) {
  const std::string wanted = lower(word.substr(0, 2 * limits::name_length));
  std::set<std::pair<std::size_t, std::string>> near;
  for (const std::string& candidate : candidates) {
    const std::string other = lower(candidate);
    const std::size_t distance = edit_distance(wanted, other);
    if (distance <= std::max<std::size_t>(2, wanted.size() / 3) || (wanted.size() > 2 && other.contains(wanted))) {
      near.emplace(distance, candidate);
    }
  }
  Strings best;
  for (const auto& [distance, candidate] : near) {
    if (best.size() < 3 && distance <= near.begin()->first + 1) best.push_back(candidate);
  }
  return best;
}

std::string suggestion(std::string_view word, const Strings& candidates) {
  const Strings best = nearest_words(word, candidates);
  return best.empty() ? "" : fmt::format("; did you mean '{}'?", fmt::join(best, "' or '"));
}

std::string count_of(std::size_t count, std::string_view noun) {
  if (count == 1) return fmt::format("1 {}", noun);
  if (noun.ends_with("ly")) return fmt::format("{} {}ies", count, noun.substr(0, noun.size() - 1));
  return fmt::format("{} {}s", count, noun);
}

std::string some_of(const Strings& items, std::size_t most) {
  if (items.size() <= most) return fmt::format("{}", fmt::join(items, ", "));
  return fmt::format("{} and {} more",
                     fmt::join(items.begin(), items.begin() + static_cast<std::ptrdiff_t>(most), ", "),
                     items.size() - most);
}

std::string shell_words(const Strings& words) {
  Strings quoted;
  for (const std::string& word : words) {
    const bool plain = !word.empty() && std::ranges::all_of(word, [](char c) { return is_alnum_or(c, "_.+-/=:,@"); });
    quoted.push_back(plain ? word : "'" + replace_all(word, "'", "'\\''") + "'");
  }
  return fmt::format("{}", fmt::join(quoted, " "));
}

std::string printable(std::string_view text) {
  std::string result;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    if ((byte < 0x20 && c != '\n' && c != '\t') || byte == 0x7f) {
      result += fmt::format("\\x{:02x}", byte);
    } else {
      result += c;
    }
  }
  return result;
}

// GitHub's runner takes "::name" after any white space, Unicode's too, and "##[name]" anywhere. Azure's takes "##vso[".
std::string inert(std::string_view text) {
  std::string result = replace_all(replace_all(printable(text), "##[", "##\\["), "##vso[", "##vso\\[");
  for (std::size_t line = 0; line < result.size(); line = std::min(result.find('\n', line), result.size()) + 1) {
    std::size_t first = line;
    while (first < result.size() &&
           (result[first] == ' ' || result[first] == '\t' || static_cast<unsigned char>(result[first]) >= 0x80))
      ++first;
    if (result.compare(first, 2, "::") == 0) result.insert(first, "\\");
  }
  return result;
}

std::string markdown_text(std::string_view text) {
  const std::string clean = printable(text);
  std::string result;
  for (std::size_t i = 0; i < clean.size(); ++i) {
    const char c = clean[i];
    // An underscore inside a word starts no emphasis, and ids are full of them.
    const bool inner =
        c == '_' && i > 0 && is_alnum_or(clean[i - 1], "") && i + 1 < clean.size() && is_alnum_or(clean[i + 1], "");
    const bool command = c == ':' && trim(result).empty();
    if (command) result += '\\';
    if (!inner && std::string_view("\\`*_[]<>|&~#$@!").contains(c)) result += '\\';
    result += c == '\n' ? ' ' : c;
  }
  return result;
}

std::string text_table(const std::vector<Strings>& rows, std::string_view indent) {
  std::vector<std::size_t> widths;
  for (const Strings& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string text;
  for (const Strings& row : rows) {
    std::string line(indent);
    for (std::size_t i = 0; i < row.size(); ++i) line += fmt::format("{:<{}}  ", row[i], widths[i]);
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

std::string markdown_table(const std::vector<Strings>& rows) {
  std::string text;
  for (const Strings& row : rows) {
    for (const std::string& cell : row) text += "| " + markdown_text(cell) + ' ';
    text += "|\n";
    if (&row == &rows.front()) text += fmt::format("{}|\n", fmt::join(Strings(row.size(), "|---"), ""));
  }
  return text;
}

}  // namespace evidence
