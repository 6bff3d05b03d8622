#include "probe/kernel.hpp"

#include <algorithm>
#include <array>
#include <functional>

namespace evidence {
namespace {

constexpr char result_letter = 'r';

// Replaces each $a, $b, ... and $r. `$$` and numbered operands are LLVM's own, and stay.
std::string fill_letters(std::string_view text, const std::function<std::string(char)>& fill) {
  std::string filled;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char next = i + 1 < text.size() ? text[i + 1] : ' ';
    if (text[i] == '$' && next >= 'a' && next <= 'z') {
      filled += fill(text[++i]);
    } else {
      filled += text[i];
      if (text[i] == '$' && next == '$') filled += text[++i];
    }
  }
  return filled;
}

std::string ir_string(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    escaped +=
        c == '"' || c == '\\' || c < ' ' ? fmt::format("\\{:02X}", static_cast<unsigned char>(c)) : std::string(1, c);
  }
  return escaped;
}

std::string commas(const Strings& items) { return fmt::format("{}", fmt::join(items, ", ")); }

struct IrValue {
  std::string type;
  std::string name;
  [[nodiscard]] std::string typed() const { return type + ' ' + name; }
};
using IrValues = std::vector<IrValue>;

// Inline assembly sees the stored types, since it has no register class for the others.
enum class View : std::uint8_t { natural, assembly };

class KernelWriter {
 public:
  KernelWriter(const Signature& signature, Dialect dialect, View view)
      : signature_(signature), dialect_(dialect), view_(view) {
    if (!signature.inputs().empty()) compute_index();
    for (const ValueGroup& group : signature.operands) load_operand(group);
  }

  void call(const std::string& function, const std::string& arguments) {
    Strings all;
    for (const IrValues& values : operands_) all.push_back(typed_list(values));
    const std::string list =
        arguments.empty() ? commas(all) : fill_letters(arguments, [&](char letter) { return all.at(letter - 'a'); });
    Strings types;
    for (const std::string_view argument : split(list, ',')) {
      types.emplace_back(trim(argument).substr(0, trim(argument).rfind(' ')));
    }
    declarations_.push_back(fmt::format("declare {} @{}({})", result_type(), function, commas(types)));
    invoke(fmt::format("@{}({})", function, list));
  }

  void assembly(const std::string& text) {
    Strings constraints;
    std::map<char, Strings> numbers;
    const auto add = [&](char letter, std::string constraint) {
      numbers[letter].push_back(fmt::format("${}", constraints.size()));
      constraints.push_back(std::move(constraint));
    };
    for (const ValueGroup& group : signature_.results) {
      for (std::size_t i = 0; i < group.count; ++i) add(result_letter, fmt::format("={}", group.type->constraint));
    }
    Strings arguments;
    for (std::size_t k = 0; k < operands_.size(); ++k) {
      const ValueGroup& group = signature_.operands[k];
      const std::string constraint(group.role == ValueGroup::Role::out ? "l" : group.type->constraint);
      for (std::size_t i = 0; i < group.count; ++i) {
        add(static_cast<char>('a' + k), group.role == ValueGroup::Role::inout ? std::to_string(i) : constraint);
      }
      arguments.push_back(typed_list(operands_[k]));
    }
    constraints.emplace_back("~{memory}");
    const std::string filled = fill_letters(trim(text), [&](char letter) { return commas(numbers.at(letter)); });
    invoke(fmt::format(R"(asm sideeffect "{}", "{}"({}))", ir_string(filled), fmt::join(constraints, ","),
                       commas(arguments)));
  }

  // Lines that declare something, or define a global, move out of the kernel.
  void body(const std::string& text) {
    for (const std::string_view raw : split(text, '\n')) {
      const std::string_view line = trim(raw);
      if (line.starts_with("declare ") || line.starts_with('@')) {
        declarations_.emplace_back(line);
      } else if (!line.empty()) {
        emit("{}", line);
      }
    }
    results_ = result_slots();
  }

  // Each result is an operand of its type, if there is one.
  void pass_through() {
    results_ = result_slots();
    std::size_t turn = 0;
    for (IrValue& result : results_) {
      Strings candidates;
      for (const IrValues& values : operands_) {
        for (const IrValue& value : values) {
          if (value.type == result.type) candidates.push_back(value.name);
        }
      }
      result.name = candidates.empty() ? "zeroinitializer" : candidates[turn++ % candidates.size()];
    }
    for (const IrValue& cell : cells_) emit("store {0} zeroinitializer, {0}* {1}", cell.type, cell.name);
  }

  Kernel finish(const std::string& name) {
    IrValues values = results_;
    for (const IrValue& cell : cells_) values.push_back(compute(cell.type, "load {0}, {0}* {1}", cell.type, cell.name));
    IrValues parameters;
    auto value = values.begin();
    for (const ValueGroup& group : signature_.outputs()) {
      parameters.push_back(array(group, "out", parameters.size()));
      const IrValue first = *value;
      const IrValue start = element(group, parameters.back());
      for (std::size_t i = 0; i < group.count; ++i) {
        const IrValue scalar =
            is_vector(group) ? compute(type_of(group), "extractelement {}, i32 {}", first.typed(), i) : *value++;
        const IrValue stored = convert(scalar, std::string(group.type->stored), "");
        emit("store volatile {}, {}", stored.typed(), lane(group, start, i).typed());
      }
      if (is_vector(group)) ++value;
    }
    parameters.insert(parameters.end(), inputs_.begin(), inputs_.end());
    Strings types;
    for (const IrValue& parameter : parameters) types.push_back(parameter.type);
    return {.type = fmt::format("void ({})", commas(types)),
            .definition =
                fmt::format("define void @{}({}) {{\nentry:\n{}  ret void\n}}\n", name, typed_list(parameters), text_),
            .declarations = declarations_};
  }

 private:
  template <typename... Args>
  void emit(fmt::format_string<Args...> line, Args&&... args) {
    text_.append("  ").append(fmt::format(line, std::forward<Args>(args)...)).append("\n");
  }

  // The scaffolding's names start with a dot, so that they meet none of a body's.
  std::string fresh_name() { return fmt::format("%.{}", temporaries_++); }

  template <typename... Args>
  IrValue compute(std::string type, fmt::format_string<Args...> line, Args&&... args) {
    IrValue value{.type = std::move(type), .name = fresh_name()};
    emit("{} = {}", value.name, fmt::format(line, std::forward<Args>(args)...));
    return value;
  }

  static std::string typed_list(const IrValues& values) {
    Strings items;
    for (const IrValue& value : values) items.push_back(value.typed());
    return commas(items);
  }

  // libNVVM has no bfloat below compute_100.
  [[nodiscard]] std::string type_of(const ValueGroup& group) const {
    const ValueType& type = *group.type;
    const bool stored = view_ == View::assembly ? type.name != "pred"
                                                : dialect_.route == Route::nvvm && type.natural.contains("bfloat");
    return std::string(stored ? type.stored : type.natural);
  }
  [[nodiscard]] bool is_vector(const ValueGroup& group) const { return group.vector && view_ == View::natural; }
  [[nodiscard]] std::string vector_type(const ValueGroup& group) const {
    return fmt::format("<{} x {}>", group.count, type_of(group));
  }

  void compute_index() {
    for (const std::string_view name : {"ctaid", "ntid", "tid"}) {
      declarations_.push_back(fmt::format("declare i32 @llvm.nvvm.read.ptx.sreg.{}.x()", name));
      emit("%.{} = call i32 @llvm.nvvm.read.ptx.sreg.{}.x()", name[0], name);
    }
    emit("%.m = mul i32 %.c, %.n\n  %.s = add i32 %.m, %.t\n  %.i = zext i32 %.s to i64");
    index_ = "%.i";
  }

  static IrValue array(const ValueGroup& group, std::string_view stem, std::size_t number) {
    const std::string item =
        group.count == 1 ? std::string(group.type->stored) : fmt::format("[{} x {}]", group.count, group.type->stored);
    return {.type = item + " addrspace(1)*", .name = fmt::format("%.{}{}", stem, number)};
  }

  // The address of this thread's first value.
  IrValue element(const ValueGroup& group, const IrValue& array) {
    return compute(fmt::format("{} addrspace(1)*", group.type->stored), "getelementptr {}, {}, i64 {}{}",
                   array.type.substr(0, array.type.rfind(' ')), array.typed(), index_,
                   group.count == 1 ? "" : ", i64 0");
  }

  // Each value is loaded alone: libNVVM drops the unused parts of a volatile aggregate.
  IrValue lane(const ValueGroup& group, const IrValue& start, std::size_t i) {
    return i == 0 ? start : compute(start.type, "getelementptr {}, {}, i64 {}", group.type->stored, start.typed(), i);
  }

  IrValue convert(const IrValue& value, const std::string& type, const std::string& name) {
    if (value.type == type) return value;
    IrValue converted{.type = type, .name = name.empty() ? fresh_name() : name};
    std::string_view how = "bitcast";
    if (value.type == "i1") how = "zext";
    if (value.type.ends_with('*')) how = "ptrtoint";
    if (type.ends_with('*')) how = "inttoptr";
    if (type == "i1") {
      emit("{} = icmp ne {}, 0", converted.name, value.typed());
    } else {
      emit("{} = {} {} to {}", converted.name, how, value.typed(), type);
    }
    return converted;
  }

  void load_operand(const ValueGroup& group) {
    const std::string stem = fmt::format("%{}", static_cast<char>('a' + operands_.size()));
    IrValues& values = operands_.emplace_back();
    if (group.role == ValueGroup::Role::out) {
      emit("{} = alloca {}", stem, type_of(group));
      cells_.push_back({.type = type_of(group), .name = stem});
      values.push_back({.type = type_of(group) + '*', .name = stem});
      return;
    }
    inputs_.push_back(array(group, "in", inputs_.size()));
    const IrValue start = element(group, inputs_.back());
    for (std::size_t i = 0; i < group.count; ++i) {
      const std::string name = group.count == 1 && !group.vector ? stem : stem + std::to_string(i);
      const IrValue address = lane(group, start, i);
      const IrValue loaded{.type = std::string(group.type->stored),
                           .name = group.type->stored == type_of(group) ? name : fresh_name()};
      emit("{} = load volatile {}, {}", loaded.name, loaded.type, address.typed());
      values.push_back(convert(loaded, type_of(group), name));
    }
    if (!is_vector(group)) return;
    IrValue vector{.type = vector_type(group), .name = "undef"};
    for (std::size_t i = 0; i < group.count; ++i) {
      const std::string name = i + 1 == group.count ? stem : fresh_name();
      emit("{} = insertelement {}, {}, i32 {}", name, vector.typed(), values[i].typed(), i);
      vector.name = name;
    }
    values = {vector};
  }

  // %r, or %r0, %r1 and so on.
  [[nodiscard]] IrValues result_slots() const {
    IrValues slots;
    for (const ValueGroup& group : signature_.results) {
      for (std::size_t i = 0; i < (is_vector(group) ? 1 : group.count); ++i) {
        slots.push_back({.type = is_vector(group) ? vector_type(group) : type_of(group),
                         .name = fmt::format("%r{}", slots.size())});
      }
    }
    if (slots.size() == 1) slots[0].name = "%r";
    return slots;
  }

  [[nodiscard]] std::string result_type() const {
    Strings types;
    for (const IrValue& slot : result_slots()) types.push_back(slot.type);
    if (types.size() > 1) return '{' + commas(types) + '}';
    return types.empty() ? "void" : types[0];
  }

  void invoke(const std::string& callee) {
    results_ = result_slots();
    const std::string type = result_type();
    emit("{}call {} {}", results_.empty() ? "" : "%r = ", type, callee);
    for (std::size_t i = 0; results_.size() > 1 && i < results_.size(); ++i) {
      emit("{} = extractvalue {} %r, {}", results_[i].name, type, i);
    }
  }

  const Signature& signature_;
  Dialect dialect_;
  View view_;
  std::string text_;
  Strings declarations_;
  std::string index_ = "0";
  std::size_t temporaries_ = 0;
  IrValues inputs_;                 // the arrays that operands come from
  std::vector<IrValues> operands_;  // by letter
  IrValues cells_;                  // the `out` operands' allocas
  IrValues results_;
};

}  // namespace

Spelling spelling_of(const Operation& operation, Dialect dialect) {
  if (!operation.libdevice.empty()) return Spelling::libdevice;
  const bool nvvm = dialect.route == Route::nvvm;
  if (nvvm && !operation.nvvm_body.empty()) return Spelling::nvvm_body;
  if (!operation.assembly.empty() && (nvvm || dialect.llvm_release < operation.since)) return Spelling::assembly;
  if (!operation.body.empty()) return Spelling::body;
  return operation.intrinsic.empty() ? Spelling::assembly : Spelling::intrinsic;
}

Kernel render_probe(const Probe& probe, Dialect dialect) {
  const Operation& operation = probe.operation;
  const Spelling spelling = spelling_of(operation, dialect);
  KernelWriter writer(probe.signature.value(), dialect,
                      spelling == Spelling::assembly ? View::assembly : View::natural);
  switch (spelling) {
    case Spelling::intrinsic: writer.call(operation.intrinsic, operation.arguments); break;
    case Spelling::libdevice: writer.call(operation.libdevice, operation.arguments); break;
    case Spelling::assembly: writer.assembly(operation.assembly); break;
    case Spelling::body: writer.body(operation.body); break;
    case Spelling::nvvm_body: writer.body(operation.nvvm_body); break;
  }
  return writer.finish(probe.symbol);
}

Kernel render_control(const Probe& probe, Dialect dialect) {
  KernelWriter writer(probe.signature.value(), dialect, View::assembly);
  writer.pass_through();
  return writer.finish(control_name(probe));
}

std::optional<char> unknown_operand(std::string_view text, const Signature& signature) {
  std::optional<char> unknown;
  fill_letters(text, [&](char letter) {
    const bool known =
        letter == result_letter ? !signature.results.empty() : std::cmp_less(letter - 'a', signature.operands.size());
    if (!known && !unknown) unknown = letter;
    return std::string();
  });
  return unknown;
}

}  // namespace evidence
