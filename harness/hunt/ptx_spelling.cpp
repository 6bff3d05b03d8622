// Sketches in PTX.
#include "base/error.hpp"
#include "hunt/spelling.hpp"

namespace evidence {
namespace {

std::string register_type(int width) { return width == 1 ? ".pred" : fmt::format(".b{}", width); }
std::string input_register(std::size_t index) { return {'$', static_cast<char>('a' + index)}; }

// The model reads some operands of float instructions as bits.
bool takes_number(const Verb& verb, const Type& type) {
  if (verb.is_video() || verb.form.mnemonic == "mov") return false;
  if (type.is_real()) return type.name == "f32" || type.name == "f64";
  return type.lanes == 1 && type.width() >= 16 && (type.kind != Type::Kind::bits || !verb.form.types.back()->is_real());
}

class PtxSpeller {
 public:
  explicit PtxSpeller(const Sketch& sketch) : sketch_(sketch) {
    const SketchStep& last = sketch.steps.back();
    const Strings& selectors = last.verb->form.selectors;
    writes_result_whole_ = last.control == Control::none && (selectors.empty() || selectors[0].empty());
  }

  std::string spell() {
    for (; step_ < sketch_.steps.size(); ++step_) spell_step(sketch_.steps[step_]);
    if (!writes_result_whole_) emit("mov{} $r, {};", register_type(sketch_.output.width), name_of_term(sketch_.output));
    if (declarations_.empty()) return code_.substr(0, code_.size() - 1);
    return fmt::format("{{{}\n{}}}", declarations_, code_);
  }

 private:
  template <typename... Args>
  void emit(fmt::format_string<Args...> line, Args&&... args) {
    fmt::format_to(std::back_inserter(code_), line, std::forward<Args>(args)...);
    code_ += '\n';
  }

  std::string declare(std::string name, int width) {
    if (name != "$r") fmt::format_to(std::back_inserter(declarations_), " .reg {} {};", register_type(width), name);
    return name;
  }

  [[nodiscard]] std::string name_of_term(const Term& term) const {
    if (term == sketch_.output && writes_result_whole_) return "$r";
    if (term.kind == Term::Kind::input) return input_register(term.index);
    if (term.kind == Term::Kind::result) return fmt::format("{}{}", "tuvw"[term.part], term.index);
    return term.bits < 100 ? std::to_string(term.bits) : fmt::format("{:#x}", term.bits);
  }

  // A constant goes through a register where the instruction might not take it as it is.
  std::string operand(const Term& term, const Slot& slot, bool as_number) {
    if (term.kind != Term::Kind::constant || slot.is_immediate) return name_of_term(term);
    if (as_number && slot.type->is_real())
      return fmt::format("0{}{:0{}X}", term.width == 32 ? 'f' : 'd', term.bits, term.width / 4);
    if (as_number) return name_of_term(term);
    const std::string name = declare(fmt::format("c{}", constants_++), term.width);
    emit("mov{} {}, {};", register_type(term.width), name, name_of_term(term));
    return name;
  }

  static std::string selected(const std::string& name, const Form& form, std::size_t position) {
    std::string_view selector = position < form.selectors.size() ? form.selectors[position] : std::string_view();
    const bool is_negated = selector.starts_with('-');
    if (is_negated) selector.remove_prefix(1);
    return fmt::format("{}{}{}{}", is_negated ? "-" : "", name, selector.empty() ? "" : ".", selector);
  }

  void spell_operation(const Verb& verb, Strings results, Strings operands, std::string_view guard = "") {
    const Form& form = verb.form;
    if (verb.trip) {
      declarations_ += fmt::format(" .local .align 8 .b8 m{}[8];", step_);
      emit("st.local.{} [m{}], {};", form.types[1]->name, step_, operands[0]);
      emit("st.local.{} [m{}+{}], {};", form.types[2]->name, step_, verb.trip->stored_at, operands[1]);
      emit("ld.local.{} {}, [m{}+{}];", form.types[0]->name, results[0], step_, verb.trip->loaded_at);
      return;
    }
    for (std::size_t k = 0; k < form.selectors.size(); ++k) {
      std::string& name = k == 0 ? results[0] : operands[k - 1];
      name = selected(name, form, k);
    }
    const auto listed = [&](const Strings& names, std::string_view separator) {
      if (form.mnemonic == "mov" && names.size() > 1) return fmt::format("{{{}}}", fmt::join(names, ", "));
      return fmt::format("{}", fmt::join(names, separator));
    };
    emit("{}{} {}, {};", guard, form.spelling, listed(results, "|"), listed(operands, ", "));
  }

  void spell_step(const SketchStep& step) {
    const Verb& verb = *step.verb;
    Strings results;
    for (const auto& [part, slot] : std::views::enumerate(verb.results)) {
      if (slot.width != Slot::carry)
        results.push_back(declare(name_of_term(sketch_.result_of(step_, part)), slot.width));
    }
    Strings operands;
    for (const auto& [k, slot] : std::views::enumerate(verb.operands)) {
      const bool is_carried = k == 0 && step.control == Control::loop;
      if (slot.width != Slot::carry)
        operands.push_back(is_carried ? results[0] : operand(step.operands[k], slot, takes_number(verb, *slot.type)));
    }
    const std::string type = register_type(verb.results[0].width);
    if (step.control == Control::none) {
      spell_operation(verb, results, operands);
    } else if (step.control == Control::loop) {
      const std::string count = declare(fmt::format("n{}", step_), 32);
      const std::string more = declare(fmt::format("q{}", step_), 1);
      emit("mov{} {}, {};", type, results[0], name_of_term(step.operands[0]));
      emit("and.b32 {}, {}, 3;\nagain{}:", count, name_of_term(step.operands.back()), step_);
      spell_operation(verb, results, operands);
      emit("sub.s32 {0}, {0}, 1;\nsetp.ge.s32 {1}, {0}, 0;\n@{1} bra again{2};", count, more, step_);
    } else {
      const std::string predicate = operand(step.operands.back(), step.slots().back(), false);
      emit("mov{} {}, {};", type, results[0], name_of_term(step.operands[verb.operands.size()]));
      if (step.control == Control::branch) emit("@!{} bra after{};", predicate, step_);
      spell_operation(verb, results, operands, step.control == Control::guard ? '@' + predicate + ' ' : "");
      if (step.control == Control::branch) emit("after{}:", step_);
    }
  }

  const Sketch& sketch_;
  bool writes_result_whole_ = true;  // and once. Only then can a capture's checks follow `$r` to its instruction
  std::size_t step_ = 0;
  std::size_t constants_ = 0;
  std::string declarations_;
  std::string code_;
};

// `$a` is a name like any other to ptxas, so a program's text stands in a module as it is.
void declare_ports(const Sketch& sketch, std::string& text) {
  fmt::format_to(std::back_inserter(text), "{{ .reg {} $r;", register_type(sketch.output.width));
  for (const auto& [k, input] : std::views::enumerate(sketch.inputs))
    fmt::format_to(std::back_inserter(text), " .reg {} {};", register_type(input.width), input_register(k));
}

void add_ptx_program(const Placed& program, std::string& text) {
  const auto out = std::back_inserter(text);
  const Sketch& sketch = *program.sketch;
  declare_ports(sketch, text);
  for (std::size_t k = 0; k < sketch.inputs.size(); ++k) {
    if (sketch.inputs[k].width == 1) {
      fmt::format_to(out, "\nld.volatile.global.b32 word, [row+{}]; setp.ne.b32 {}, word, 0;", program.at.inputs[k],
                     input_register(k));
    } else {
      fmt::format_to(out, "\nld.volatile.global.b{} {}, [row+{}];", sketch.inputs[k].width, input_register(k),
                     program.at.inputs[k]);
    }
  }
  text.append("\n").append(program.text).append("\n");
  if (sketch.output.width == 1) {
    fmt::format_to(out, "selp.b32 word, 1, 0, $r; st.volatile.global.b32 [row+{}], word; }}\n\n", program.at.output);
  } else {
    fmt::format_to(out, "st.volatile.global.b{} [row+{}], $r; }}\n\n", sketch.output.width, program.at.output);
  }
}

}  // namespace

std::string sketch_as_ptx(const Sketch& sketch) { return PtxSpeller(sketch).spell(); }

std::string ptx_kernels(std::span<const Placed> programs) {
  std::string text;
  for (const auto some : by_kernel(programs)) {
    text += fmt::format(
        "\n.visible .entry k{}(.param .u64 memory) {{\n.reg .b64 row; .reg .b32 word;\nld.param.u64 row, [memory];\n"
        "cvta.to.global.u64 row, row;\nmov.u32 word, %tid.x;\nmad.wide.u32 row, word, 8, row;\n\n",
        some.front().kernel);
    for (const Placed& program : some) add_ptx_program(program, text);
    text += "ret;\n}\n";
  }
  return text;
}

std::string ptx_unused_line(const Sketch& sketch) {
  std::string text;
  declare_ports(sketch, text);
  return text + replace_all(sketch_as_ptx(sketch), "\n", " ") + " }\n";
}

}  // namespace evidence
