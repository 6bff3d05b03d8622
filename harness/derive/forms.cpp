#include "derive/forms.hpp"

#include "base/limits.hpp"
#include "probe/family.hpp"

namespace evidence {
namespace {

struct ProbeType {
  std::string_view llvm;
  std::string_view signature;
  std::string_view suffix;  // empty if no overload is tried with it
};

// The likeliest come first: an intrinsic that compiles nowhere keeps the first choice that is valid.
// NOLINTBEGIN(modernize-use-designated-initializers): a table reads best without them
constexpr auto probe_types = std::to_array<ProbeType>({
    {"i32", "i32", "i32"},
    {"float", "f32", "f32"},
    {"ptr", "ptr", "p0"},
    {"i8", "i8", "i8"},
    {"i16", "i16", "i16"},
    {"i64", "i64", "i64"},
    {"half", "f16", "f16"},
    {"bfloat", "bf16", "bf16"},
    {"double", "f64", "f64"},
    {"<2 x i16>", "i16x2", "v2i16"},
    {"<2 x half>", "f16x2", "v2f16"},
    {"<2 x bfloat>", "bf16x2", "v2bf16"},
    {"<2 x float>", "f32x2", "v2f32"},
    {"ptr addrspace(1)", "global", "p1"},
    {"ptr addrspace(3)", "shared", "p3"},
    {"ptr addrspace(4)", "const", "p4"},
    {"ptr addrspace(5)", "local", "p5"},
    {"ptr addrspace(7)", "cluster", "p7"},
    {"ptr addrspace(6)", "tmem", ""},
    {"i1", "pred", ""},
    {"i128", "i128", ""},
});
// NOLINTEND(modernize-use-designated-initializers)

// How a signature spells the type; empty if it cannot.
std::string signature_type(std::string_view type) {
  const auto* const known = std::ranges::find(probe_types, type, &ProbeType::llvm);
  if (known != probe_types.end()) return std::string(known->signature);
  if (!type.starts_with('<')) return "";
  const std::size_t element = type.find(" x ") + 3;
  const std::string scalar = signature_type(type.substr(element, type.size() - element - 1));
  return scalar.empty() ? "" : fmt::format("{}{}>", type.substr(0, element), scalar);
}

// At the commas that are in no bracket.
std::vector<std::string_view> list_items(std::string_view text) {
  std::vector<std::string_view> items;
  int depth = 0;
  std::size_t start = 0;
  for (std::size_t i = 0; i <= text.size() && !trim(text).empty(); ++i) {
    if (i < text.size() && text[i] == '(') ++depth;
    if (i < text.size() && text[i] == ')') --depth;
    if (i < text.size() && (text[i] != ',' || depth > 0)) continue;
    items.push_back(trim(text.substr(start, i - start)));
    start = i + 1;
  }
  return items;
}

// "i32 immarg range(i32 0, 4)", or "ptr addrspace(3) readonly".
Parameter read_parameter(std::string_view text) {
  constexpr std::int64_t most_values = 16;
  std::size_t end = text.starts_with('<') ? text.find('>') + 1 : text.find(' ');
  if (text.starts_with("ptr addrspace(")) end = text.find(')') + 1;
  Parameter parameter{.type = std::string(text.substr(0, end))};
  if (!text.contains("immarg")) return parameter;
  std::int64_t first = 0;
  std::int64_t past = parameter.type == "i1" ? 2 : 0;
  if (const std::size_t range = text.find("range("); range != std::string_view::npos) {
    const std::vector<std::string_view> words = split(text.substr(range, text.find(')', range) - range), ' ');
    first = parse_count(words.at(1).substr(0, words.at(1).find(','))).value_or(0);
    past = parse_count(words.at(2)).value_or(0);
  }
  parameter.guessed = past <= first || past - first > most_values;
  if (!parameter.guessed) {
    std::ranges::copy(std::views::iota(first, past), std::back_inserter(parameter.values));
  } else if (past > first) {
    parameter.values = {first, past - 1};
  } else {
    parameter.values = {0, 1, 128};  // the last is the one size that the cache hints take
  }
  return parameter;
}

// Its result may have attributes before it, such as `noundef range(i32 0, 1024)`.
Strings read_results(std::string_view head) {
  if (head.ends_with('}')) {
    const std::size_t open = head.find('{') + 1;
    const std::vector<std::string_view> items = list_items(head.substr(open, head.size() - open - 1));
    return {items.begin(), items.end()};
  }
  std::size_t start = head.rfind(' ') + 1;
  if (head.ends_with('>')) start = head.rfind('<');
  if (head.ends_with(')')) start = head.rfind("ptr ");
  return head.ends_with("void") ? Strings() : Strings{std::string(head.substr(start))};
}

IntrinsicForm read_declaration(const DeclaredIntrinsic& intrinsic) {
  const std::string_view text = intrinsic.declaration;
  const std::size_t name = text.find(" @");
  const std::size_t open = text.find('(', name) + 1;
  IntrinsicForm form{.base = intrinsic.name, .name = intrinsic.name, .results = read_results(text.substr(0, name))};
  for (const std::string_view item : list_items(text.substr(open, text.rfind(')') - open))) {
    const Parameter& parameter = form.parameters.emplace_back(read_parameter(item));
    if (!parameter.values.empty()) form.immediates[form.parameters.size() - 1] = parameter.values.front();
  }
  return form;
}

std::vector<std::string*> types_in(IntrinsicForm& form) {
  std::vector<std::string*> types;
  for (std::string& result : form.results) types.push_back(&result);
  for (Parameter& parameter : form.parameters) types.push_back(&parameter.type);
  return types;
}

// Runs of one type are one entry of a signature, as in `f32*4`.
struct TypeRun {
  std::string type;
  std::size_t count = 1;

  [[nodiscard]] std::string text() const { return count == 1 ? type : fmt::format("{}*{}", type, count); }
};

// Returns whether it began a new run.
bool add_to_runs(const std::string& llvm_type, bool may_join, std::vector<TypeRun>& runs) {
  const std::string type = signature_type(llvm_type);
  const bool joins = may_join && !runs.empty() && runs.back().type == type && !type.starts_with('<');
  if (joins) {
    ++runs.back().count;
  } else {
    runs.push_back({.type = type});
  }
  return !joins;
}

std::string runs_text(const std::vector<TypeRun>& runs) {
  return fmt::format("{}", fmt::join(runs | std::views::transform(&TypeRun::text), ", "));
}

}  // namespace

std::string IntrinsicForm::id() const {
  std::string id = probe_id(name.substr(name.find('.') + 1));
  for (const auto& [position, value] : immediates) id += fmt::format("_{}", value);
  constexpr std::size_t digits = 8;
  if (id.size() <= limits::name_length) return id;
  return id.substr(0, limits::name_length - digits - 1) + '_' + sha256(id).hex().substr(0, digits);
}

std::string IntrinsicForm::operation_text() const {
  std::vector<TypeRun> result_runs;
  for (const std::string& result : results) add_to_runs(result, true, result_runs);
  std::vector<TypeRun> operands;
  Strings arguments;
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    if (immediates.contains(i)) {
      arguments.push_back(fmt::format("{} {}", parameters[i].type, immediates.at(i)));
    } else if (add_to_runs(parameters[i].type, !immediates.contains(i - 1), operands)) {
      arguments.push_back(fmt::format("${}", static_cast<char>('a' + operands.size() - 1)));
    }
  }
  std::string head = results.empty() ? "void" : runs_text(result_runs);
  if (result_runs.size() > 1) head = '{' + head + '}';
  std::string text = fmt::format("signature = \"{} ({})\"\nintrinsic = \"{}\"\n", head, runs_text(operands), name);
  if (!immediates.empty()) text += fmt::format("args = \"{}\"\n", fmt::join(arguments, ", "));
  return text;
}

std::expected<IntrinsicForms, std::string> typed_forms(const DeclaredIntrinsic& intrinsic) {
  // Their declarations do not show this, and a probe would be refused for its operand alone.
  if (intrinsic.name == "llvm.nvvm.reflect" || intrinsic.name == "llvm.nvvm.texsurf.handle.internal")
    return std::unexpected("its operand must be a global variable, and a probe's is loaded from memory");
  IntrinsicForms forms = {read_declaration(intrinsic)};
  // Where a value's type is overloaded too, LLVM emits one instruction for any address space, which is right only for
  // a generic or a global pointer.
  const bool ignores_space = intrinsic.declaration.contains(fmt::format("(i{}", DeclaredIntrinsic::first_marker + 1)) ||
                             intrinsic.declaration.contains(fmt::format(", i{}", DeclaredIntrinsic::first_marker + 1));
  for (unsigned i = 0; i < DeclaredIntrinsic::markers; ++i) {
    const std::string marker = fmt::format("i{}", DeclaredIntrinsic::first_marker + i);
    const auto is_marker = [&](const std::string* type) { return *type == marker; };
    if (std::ranges::none_of(types_in(forms.front()), is_marker)) break;
    IntrinsicForms chosen;
    for (const IntrinsicForm& open : forms) {
      for (const ProbeType& choice : probe_types) {
        if (choice.suffix.empty() || (ignores_space && choice.suffix.starts_with('p') && choice.suffix > "p1"))
          continue;
        IntrinsicForm& form = chosen.emplace_back(open);
        form.name += fmt::format(".{}", choice.suffix);
        for (std::string* const type : types_in(form)) {
          if (is_marker(type)) *type = choice.llvm;
        }
      }
    }
    forms = std::move(chosen);
  }
  for (const std::string* type : types_in(forms.front())) {
    if (signature_type(*type).empty())
      return std::unexpected(fmt::format("a probe has no value of the type `{}`", *type));
  }
  return forms;
}

IntrinsicForms with_immediates(const IntrinsicForm& form) {
  constexpr std::size_t few = 4;
  std::size_t product = 1;
  std::size_t longest = 1;
  for (const Parameter& parameter : form.parameters) {
    product *= std::max<std::size_t>(1, parameter.values.size());
    longest = std::max(longest, parameter.values.size());
  }
  IntrinsicForms forms(product <= few ? product : longest, form);
  for (std::size_t i = 0; i < forms.size(); ++i) {
    std::size_t index = i;
    for (auto& [position, value] : forms[i].immediates) {
      const std::vector<std::int64_t>& values = form.parameters[position].values;
      value = values[index % values.size()];
      if (product <= few) index /= values.size();
    }
  }
  return forms;
}

IntrinsicForms with_missing_values(const IntrinsicForms& forms) {
  IntrinsicForms more;
  for (const std::size_t position : std::views::keys(forms.front().immediates)) {
    for (const std::int64_t value : forms.front().parameters[position].values) {
      const auto has_it = [&](const IntrinsicForm& form) { return form.immediates.at(position) == value; };
      if (std::ranges::none_of(forms, has_it)) more.emplace_back(forms.front()).immediates[position] = value;
    }
  }
  return more;
}

IntrinsicForms with_constant_operand(const IntrinsicForm& form) {
  IntrinsicForms forms;
  for (std::size_t i = 0; i < form.parameters.size(); ++i) {
    if (form.parameters[i].type != "i32" || form.immediates.contains(i)) continue;
    IntrinsicForm& constant = forms.emplace_back(form);
    constant.parameters[i] = {.type = "i32", .values = {0}, .guessed = true};
    constant.immediates[i] = 0;
  }
  return forms;
}

}  // namespace evidence
