#include "code/vocabulary.hpp"

#include <algorithm>
#include <bitset>

namespace evidence {
namespace {

// One piece of a form: literal text, or a bracket of choices.
struct Slot {
  std::vector<std::string_view> choices;
  bool optional = false;
  bool repeats = false;
};
using Form = std::vector<Slot>;

struct Vocabulary {
  std::vector<std::string_view> opcodes;  // one form each, still as text: most are never looked into
  std::vector<std::string_view> registers;
};

std::string_view head_of(std::string_view form) { return form.substr(0, form.find_first_of(".({[#")); }

Form read_form(std::string_view text) {
  Form form;
  while (!text.empty()) {
    const char open = text.front();
    const bool bracket = std::string_view("({[").contains(open);
    const std::size_t end = std::min(text.find_first_of(bracket ? ")}]" : "({["), text.size());
    form.push_back({.choices = split(bracket ? text.substr(1, end - 1) : text.substr(0, end), '|'),
                    .optional = open == '{' || open == '[',
                    .repeats = open == '['});
    text.remove_prefix(std::min(bracket ? end + 1 : end, text.size()));
  }
  return form;
}

Vocabulary read_vocabulary(std::string_view text) {
  Vocabulary vocabulary;
  for (const std::string_view line : split(text, '\n')) {
    if (line.starts_with('%') || line.starts_with("SR_")) {
      vocabulary.registers.push_back(line);
    } else if (!line.empty() && !line.starts_with("//")) {
      vocabulary.opcodes.push_back(line);
    }
  }
  return vocabulary;
}

const Vocabulary& vocabulary_of(Level level) {
  static const Vocabulary ptx = read_vocabulary(
#include "ptx.txt.inc"
  );
  static const Vocabulary sass = read_vocabulary(
#include "sass.txt.inc"
  );
  return level == Level::ptx ? ptx : sass;
}

// A glob as an automaton, which is run over all spellings of a form at once. Bit N means that N atoms are matched.
class GlobStates {
 public:
  static constexpr std::size_t most_atoms = 255;

  explicit GlobStates(std::string_view glob) {
    for (std::size_t at = 0; at < glob.size() && atoms_ < most_atoms;) {
      const std::size_t close = glob[at] == '[' ? glob.find(']', at + 2) : std::string_view::npos;
      const std::size_t end = close == std::string_view::npos ? at + (glob[at] == '\\' ? 2 : 1) : close + 1;
      add_atom(std::string(glob.substr(at, end - at)));
      at = end;
    }
  }

  [[nodiscard]] bool matches_some(std::string_view form) const {
    States states = past_stars(1);
    if (after(states, head_of(form)).none()) return false;
    for (const Slot& slot : read_form(form)) states = after(states, slot);
    return atoms_ < most_atoms && states[atoms_];
  }

 private:
  using States = std::bitset<most_atoms + 1>;

  void add_atom(const std::string& atom) {
    if (atom == "*") {
      if (atoms_ == 0 || !stars_[atoms_ - 1]) stars_.set(atoms_++);
      return;
    }
    for (char c = '!'; c <= 'z'; ++c) {
      if (atom.size() == 1 ? atom[0] == c || atom[0] == '?' : glob_matches(atom, std::string(1, c)))
        takes_.at(c).set(atoms_);
    }
    ++atoms_;
  }

  [[nodiscard]] States past_stars(States states) const { return states | ((states & stars_) << 1); }

  [[nodiscard]] States after(States states, std::string_view text) const {
    static const Slot digit{.choices = split("0 1 2 3 4 5 6 7 8 9", ' '), .repeats = true};
    for (const char c : text) {
      if (states.none()) break;
      states = c == '#' ? after(states, digit) : past_stars(((states & takes_.at(c)) << 1) | (states & stars_));
    }
    return states;
  }

  [[nodiscard]] States after(States states, const Slot& slot) const {
    States reached = slot.optional ? states : States();
    while (states.any()) {
      States next;
      for (const std::string_view choice : slot.choices) next |= after(states, choice);
      states = slot.repeats ? next & ~reached : States();
      reached |= next;
    }
    return reached;
  }

  std::size_t atoms_ = 0;
  States stars_;
  std::array<States, 128> takes_{};
};

bool matches_one_of(std::string_view glob, const std::vector<std::string_view>& forms) {
  const GlobStates states(glob);
  return std::ranges::any_of(forms, [&](std::string_view form) { return states.matches_some(form); });
}

// Mnemonics, modifiers without their dots, and special registers.
Strings words_of_vocabulary(Level level) {
  std::set<std::string> words;
  for (const auto* const forms : {&vocabulary_of(level).opcodes, &vocabulary_of(level).registers}) {
    for (const std::string_view form : *forms) {
      std::string text(form);
      std::ranges::replace_if(text, [](char c) { return std::string_view("(){}[]|").contains(c); }, '.');
      for (const std::string_view word : split(text, '.')) words.emplace(word);
    }
  }
  return {words.begin(), words.end()};
}

}  // namespace

bool can_match(Level level, const std::string& glob) {
  const Vocabulary& vocabulary = vocabulary_of(level);
  const std::vector<std::string_view> words = split(glob, ' ');
  if (words.empty() || !matches_one_of(words.front(), vocabulary.opcodes)) return false;
  if (level == Level::sass && words.size() > 2) return false;
  return std::all_of(words.begin() + 1, words.end(),
                     [&](std::string_view word) { return matches_one_of(word, vocabulary.registers); });
}

bool is_mnemonic(Level level, std::string_view word) {
  return std::ranges::contains(vocabulary_of(level).opcodes, word, head_of);
}

std::optional<std::string> nearest_glob(Level level, const std::string& glob) {
  // What a regular expression has, and a glob has no use for.
  std::string plain = glob.substr(0, 200);
  std::erase_if(plain, [](char c) { return std::string_view("^$\\;").contains(c); });
  const std::string cased = level == Level::ptx ? lower(plain) : upper(plain);
  const std::string bare = cased.substr(0, cased.find(' '));
  Strings tries = {plain, cased, cased + ".*", cased + '*', bare, bare + '*', '*' + cased + '*'};

  const Strings words = words_of_vocabulary(level);
  for (std::size_t at = 0; at < cased.size();) {
    const std::size_t end = std::min(cased.find_first_of(".*? ", at), cased.size());
    for (const std::string& word : nearest_words(cased.substr(at, end - at), words)) {
      const std::string mended = cased.substr(0, at) + word + cased.substr(end);
      tries.insert(tries.end(), {mended, mended + '*'});
    }
    at = end + 1;
  }
  const auto found = std::ranges::find_if(tries, [&](const std::string& other) { return can_match(level, other); });
  return found == tries.end() ? std::nullopt : std::optional(*found);
}

}  // namespace evidence
