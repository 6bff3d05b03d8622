#include "diff/lines.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <map>

namespace evidence {
namespace {

struct Line {
  std::string shape;  // with its registers and labels blanked
  Strings written;
  Strings read;
};

// "%v12", "R4", "UP0"; with `labels`, "$L3" and "L3" too.
bool is_numbered(std::string_view word, bool labels) {
  const std::size_t digits = word.find_first_of("0123456789");
  if (digits == std::string_view::npos || !parse_count(word.substr(digits))) return false;
  constexpr auto stems = std::to_array<std::string_view>({"%v", "R", "UR", "P", "UP", "B"});
  return std::ranges::contains(stems, word.substr(0, digits)) ||
         (labels && (word.starts_with("$L") || word.substr(0, digits) == "L"));
}

// The first operand is what an instruction writes, unless it is an address.
Line read_line(const std::string& line) {
  const std::string text = replace_all(line, ".reuse", "");
  const std::size_t operands = std::min(text.find(' ', text.starts_with('@') ? text.find(' ') + 1 : 0), text.size());
  const std::size_t first_end =
      text.substr(operands).starts_with(" {") ? text.find('}', operands) : text.find_first_of(",[", operands);
  const auto in_word = [](unsigned char c) { return std::isalnum(c) != 0 || c == '%' || c == '$' || c == '_'; };
  Line instruction;
  for (std::size_t at = 0; at < text.size();) {
    std::size_t end = at + 1;
    while (in_word(text[at]) && end < text.size() && in_word(text[end])) ++end;
    const std::string word = text.substr(at, end - at);
    const bool modifier = at > 0 && text[at - 1] == '.';
    instruction.shape += !modifier && is_numbered(word, true) ? word.substr(0, word.find_first_of("0123456789")) : word;
    if (!modifier && is_numbered(word, false))
      (at > operands && at < first_end ? instruction.written : instruction.read).push_back(word);
    at = end;
  }
  return instruction;
}

using Pairs = std::vector<std::pair<std::size_t, std::size_t>>;

// A longest common subsequence, by Myers's greedy algorithm. Past `most` edits, only the common start is paired.
Pairs align(const std::vector<Line>& a, const std::vector<Line>& b) {
  constexpr int most = 4000;
  const auto n = static_cast<int>(a.size());
  const auto m = static_cast<int>(b.size());
  std::vector<std::vector<int>> reach;    // reach[d][(k + d) / 2]: how far into `a` d edits get on the diagonal k
  const auto entry = [&](int d, int k) {  // where the last run of equal lines starts, and the diagonal before it
    if (d == 0) return std::pair(0, 0);
    const auto before = [&](int diagonal) { return reach[d - 1][(diagonal + d - 1) / 2]; };
    const bool inserts = k == -d || (k != d && before(k - 1) < before(k + 1));
    return inserts ? std::pair(before(k + 1), k + 1) : std::pair(before(k - 1) + 1, k - 1);
  };
  std::pair<int, int> last{0, 0};
  for (int d = 0, done = 0; d <= most && done == 0; ++d) {
    reach.emplace_back();
    for (int k = -d; k <= d && done == 0; k += 2) {
      int x = entry(d, k).first;
      while (x < n && x - k < m && a[x].shape == b[x - k].shape) ++x;
      reach.back().push_back(x);
      done = x >= n && x - k >= m ? 1 : 0;
      if (done != 0) last = {d, k};
    }
  }
  Pairs pairs;
  for (auto [d, k] = last; d >= 0; --d) {
    const auto [start, previous] = entry(d, k);
    for (int x = reach[d][(k + d) / 2] - 1; x >= start; --x) pairs.emplace_back(x, x - k);
    k = previous;
  }
  std::ranges::reverse(pairs);
  return pairs;
}

Strings with_context(const Strings& lines) {
  constexpr std::size_t context = 3;
  std::vector<bool> shown(lines.size());
  for (std::size_t i = 0; i < lines.size(); ++i) {
    for (std::size_t near = i - std::min(i, context);
         lines[i][0] != ' ' && near < std::min(lines.size(), i + context + 1); ++near)
      shown[near] = true;
  }
  Strings kept;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (shown[i] && i > 0 && !shown[i - 1]) kept.emplace_back("  ...");
    if (shown[i]) kept.push_back(lines[i]);
  }
  return kept;
}

// Where a value comes from: a pair of lines, counted from 1, and which of their results it is.
struct Origin {
  std::size_t line = 0;  // 0 for a line that has no partner, whose change is shown there
  std::size_t result = 0;

  bool operator==(const Origin&) const = default;
};
using Origins = std::map<std::string, Origin>;  // by register

void note_results(const Line& line, std::size_t number, Origins& origins) {
  for (std::size_t k = 0; k < line.written.size(); ++k) origins[line.written[k]] = {.line = number, .result = k};
}

Strings diff_as(const Strings& a, const Strings& b, Line (*read)(const std::string&)) {
  std::vector<Line> left;
  std::vector<Line> right;
  std::ranges::transform(a, std::back_inserter(left), read);
  std::ranges::transform(b, std::back_inserter(right), read);
  Pairs pairs = align(left, right);
  pairs.emplace_back(a.size(), b.size());

  Origins left_values;
  Origins right_values;
  const auto same_value = [&](const std::string& x, const std::string& y) {
    return left_values[x].line == 0 || right_values[y].line == 0 || left_values[x] == right_values[y];
  };
  Strings lines;
  std::size_t i = 0;
  std::size_t j = 0;
  for (const auto& [next_i, next_j] : pairs) {
    for (; i < next_i; ++i) {
      lines.push_back("- " + a[i]);
      note_results(left[i], 0, left_values);
    }
    for (; j < next_j; ++j) {
      lines.push_back("+ " + b[j]);
      note_results(right[j], 0, right_values);
    }
    if (i == a.size()) break;
    const bool same = std::ranges::equal(left[i].read, right[j].read, same_value);
    if (!same) lines.push_back("- " + a[i]);
    lines.push_back((same ? "  " : "+ ") + b[j]);
    note_results(left[i], i + 1, left_values);
    note_results(right[j], i + 1, right_values);
    ++i;
    ++j;
  }
  return with_context(lines);
}

}  // namespace

Strings diff_listings(const Strings& a, const Strings& b) { return diff_as(a, b, read_line); }

Strings diff_lines(const Strings& a, const Strings& b) {
  return diff_as(a, b, [](const std::string& line) { return Line{.shape = line}; });
}

}  // namespace evidence
