#include "code/directives.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "code/demangle.hpp"
#include "code/pattern.hpp"
#include "code/reach.hpp"

namespace evidence {
namespace {

constexpr auto three_dimensions = name_list(".maxntid", ".reqntid", ".reqnctapercluster");
constexpr auto with_arguments =
    name_list(".maxntid", ".reqntid", ".reqnctapercluster", ".maxnreg", ".minnctapersm", ".maxnctapersm",
              ".maxclusterrank", ".pragma", ".abi_preserve", ".abi_preserve_control", ".branchtargets", ".calltargets");
constexpr auto state_spaces = name_list(".global", ".const", ".shared", ".local");

// `.align 16`, or a variable's name with its size, which has no word.
struct Item {
  std::string word;
  std::string arguments;
};

std::vector<Item> items_of(std::string_view text) {
  std::vector<Item> items;
  text = trim(text.substr(0, text.find(" =")));
  if (text.ends_with(';')) text.remove_suffix(1);
  const auto take = [&](std::string_view ends) {
    const std::string_view word = text.substr(0, text.find_first_of(ends, 1));
    text = trim(text.substr(word.size()));
    return std::string(word);
  };
  while (!text.empty() && !text.starts_with("...")) {
    Item& item = items.emplace_back(text.starts_with('.') ? take(" \t.") : "");
    if (item.word.empty() || std::ranges::contains(with_arguments, item.word)) {
      item.arguments = std::exchange(text, "");
    } else if (item.word == ".align" && !text.empty() && !text.starts_with('.')) {
      item.arguments = take(" \t");
    }
  }
  return items;
}

// Dimensions that are left out are 1.
Strings arguments_of(const Item& item) {
  Strings arguments = split_operands(item.arguments);
  if (std::ranges::contains(three_dimensions, item.word) && !arguments.empty() && arguments.back() != "...")
    arguments.resize(std::max<std::size_t>(3, arguments.size()), "1");
  return arguments;
}

// LLVM 22 writes .b32 where others write .u32 or .f32.
std::string untyped_word(std::string word) {
  if (word.size() > 2 && std::string_view("usf").contains(word[1]) && parse_count(word.substr(2))) word[1] = 'b';
  return word;
}

bool is_same_word(const std::string& a, const std::string& b) {
  return a == b || untyped_word(a) == b || a == untyped_word(b);
}

bool has_arguments(const Item& wanted, const Item& found) {
  Instruction instruction{.operands = arguments_of(found)};
  // A name without a size stands for any size, and a pragma's text for itself in quotes.
  for (std::string& operand : instruction.operands) {
    if (!wanted.arguments.contains('[')) operand = operand.substr(0, operand.find('['));
    if (!wanted.arguments.contains('"')) std::erase(operand, '"');
  }
  Temporaries none;
  return OperandsPattern(parts_of_pattern(fmt::format("_ {}", fmt::join(arguments_of(wanted), ", "))), {})
      .matches({.instruction = instruction}, none);
}

bool has_items(const std::vector<Item>& wanted, std::vector<Item> found, const std::string& kernel) {
  // The space that a parameter points into does not make it data of that space.
  const auto names = [&](std::string_view word) { return std::ranges::contains(wanted, word, &Item::word); };
  if (std::ranges::contains(found, ".ptr", &Item::word) && !names(".ptr") && !names(".param"))
    std::erase_if(found, [](const Item& item) { return std::ranges::contains(state_spaces, item.word); });
  const std::string name = found.empty() ? "" : found.back().arguments;
  if (name.starts_with("param_")) found.push_back({.arguments = kernel + '_' + name});
  // `k::tile` is also `tile`.
  const std::size_t size = std::min(name.find('['), name.size());
  if (const std::string whole = demangled(name.substr(0, size)); !whole.empty())
    found.push_back({.arguments = whole.substr(whole.rfind(':') + 1) + name.substr(size)});
  return std::ranges::all_of(wanted, [&](const Item& item) {
    return std::ranges::any_of(found, [&](const Item& other) {
      return (glob_matches(item.word, other.word) || is_same_word(item.word, other.word)) && has_arguments(item, other);
    });
  });
}

// What it declares, or else which directive it is.
std::string subject_of(const std::string& directive) {
  const std::vector<Item> items = items_of(directive);
  if (items.empty()) return directive;
  const Item& last = items.back();
  return last.word.empty() ? last.arguments.substr(0, last.arguments.find('[')) : items.front().word;
}

bool means_the_same(const Directives::value_type& a, const Directives::value_type& b) {
  const auto initialiser = [](const std::string& text) { return text.substr(std::min(text.find(" ="), text.size())); };
  const auto is_same_item = [](const Item& x, const Item& y) {
    return is_same_word(x.word, y.word) && arguments_of(x) == arguments_of(y);
  };
  return a.second == b.second && initialiser(a.first) == initialiser(b.first) &&
         std::ranges::equal(items_of(a.first), items_of(b.first), is_same_item);
}

// Those of `a` that `b` lacks in any spelling.
Strings lacking_from(const Directives& b, const Directives& a) {
  const Directives candidates = beyond(b, a);
  Strings texts;
  for (const auto& entry : a) {
    const auto& [text, count] = entry;
    if (b.contains(text) && b.at(text) == count) continue;
    if (std::ranges::any_of(candidates, [&](const auto& other) { return means_the_same(entry, other); })) continue;
    texts.push_back(count == 1 ? text : fmt::format("{} ({} times)", text, count));
  }
  return texts;
}

std::string brief_directive(std::string text) {
  constexpr std::string_view depot = "__local_depot";
  if (const std::size_t at = text.find(depot); at != std::string::npos) {
    const std::size_t number = at + depot.size();
    text.erase(number, text.find_first_not_of("0123456789", number) - number);
  }
  const std::size_t value = text.find(" =");
  if (value == std::string::npos || text.size() - value < 40) return text;
  return fmt::format("{} = <digest {}>", text.substr(0, value), sha256(text.substr(value)).brief());
}

}  // namespace

Directives directives_of(const Symbols& symbols, const std::string& kernel, bool with_parameters) {
  Directives directives;
  for (const std::string& name : reached_from(symbols, kernel)) {
    for (const std::string& text : symbols.at(name).directives) {
      const bool of_signature = text.starts_with(".param") || text.starts_with(".reg");
      if (!of_signature || (with_parameters && name == kernel)) ++directives[brief_directive(text)];
    }
  }
  return directives;
}

Strings directive_words() {
  Strings words(with_arguments.begin(), with_arguments.end());
  words.insert(words.end(), state_spaces.begin(), state_spaces.end());
  for (const std::string_view word :
       split(".explicitcluster .blocksareclusters .noreturn .param .ptr .align .extern .attribute .texref "
             ".samplerref .surfref .v2 .v4 .v8 .pred .b8 .b16 .b32 .b64 .b128 .s8 .s16 .s32 .s64 .u8 .u16 .u32 .u64 "
             ".f16 .f16x2 .f32 .f64",
             ' '))
    words.emplace_back(word);
  return words;
}

bool is_directive_word(std::string_view word) {
  return std::ranges::any_of(directive_words(),
                             [&](const std::string& known) { return glob_matches(std::string(word), known); });
}

int count_directives(const Directives& directives, const std::string& pattern, const std::string& kernel) {
  int sum = 0;
  for (const auto& [text, count] : directives) {
    const auto matches = [&](const std::string& glob) { return has_items(items_of(glob), items_of(text), kernel); };
    if (std::ranges::any_of(alternatives_of(pattern), matches)) sum += count;
  }
  return sum;
}

Strings directive_changes(const Directives& a, const Directives& b) {
  Strings added = lacking_from(a, b);
  Strings changes;
  for (const std::string& text : lacking_from(b, a)) {
    const auto successor = std::ranges::find(added, subject_of(text), subject_of);
    if (successor == added.end()) {
      changes.push_back(fmt::format("`{}` is gone", text));
      continue;
    }
    changes.push_back(fmt::format("`{}` became `{}`", text, *successor));
    added.erase(successor);
  }
  for (const std::string& text : added) changes.push_back(fmt::format("`{}` is new", text));
  return changes;
}

}  // namespace evidence
