// Sketches in LLVM IR, in the dialect that llc and libNVVM both read.
#include <set>

#include "hunt/spelling.hpp"
#include "probe/fixture.hpp"

namespace evidence {
namespace {

constexpr auto ir_casts =
    name_list("trunc", "zext", "sext", "fptrunc", "fpext", "fptosi", "fptoui", "sitofp", "uitofp");
constexpr auto ir_instructions =
    name_list("add", "sub", "mul", "udiv", "sdiv", "urem", "srem", "shl", "lshr", "ashr", "and", "or", "xor", "fadd",
              "fsub", "fmul", "fdiv", "frem", "fneg", "icmp", "fcmp");

std::string ir_integer(int width) { return fmt::format("i{}", width); }

std::string ir_type(const Slot& slot, int lanes) {
  static const std::map<std::string, std::string> reals = {
      {"f16", "half"}, {"bf16", "bfloat"}, {"f32", "float"}, {"f64", "double"}};
  const std::string lane = slot.type->is_real() ? reals.at(slot.type->name) : ir_integer(slot.type->width());
  return lanes == 0 || slot.is_immediate ? lane : fmt::format("<{} x {}>", lanes, lane);
}

// A value is an integer between two steps, and a step that wants floats or a vector casts it. Compilers fold those
// casts away.
class IrSpeller {
 public:
  explicit IrSpeller(const Sketch& sketch) : sketch_(sketch) {}

  std::string spell() {
    for (; step_ < sketch_.steps.size(); ++step_) spell_step(sketch_.steps[step_]);
    return fmt::format("{}{}", fmt::join(heads_, ""), code_.substr(0, code_.size() - 1));
  }

 private:
  template <typename... Args>
  void emit(fmt::format_string<Args...> line, Args&&... args) {
    fmt::format_to(std::back_inserter(code_), line, std::forward<Args>(args)...);
    code_ += '\n';
  }

  std::string fresh() { return fmt::format("%x{}", temporaries_++); }

  [[nodiscard]] std::string name_of_term(const Term& term) const {
    if (term == sketch_.output) return "%r";
    if (term.kind == Term::Kind::input) return {'%', static_cast<char>('a' + term.index)};
    if (term.kind == Term::Kind::result) return fmt::format("%{}{}", "tu"[term.part], term.index);
    return std::to_string(static_cast<std::int64_t>(extended(term.bits, term.width, term.width > 1)));
  }

  void spell_round_trip(const Verb& verb, const Strings& operands, const std::string& result) {
    const int whole = verb.operands[0].width;
    heads_.insert(fmt::format("%m{} = alloca i{}, align 8\n", step_, whole));
    emit("store i{0} {1}, i{0}* %m{2}", whole, operands[0], step_);
    emit("%y{0} = bitcast i{1}* %m{0} to i8*", step_, whole);
    const auto address = [&](int offset, int width) {
      const std::string byte = fresh();
      std::string typed = fresh();
      emit("{} = getelementptr i8, i8* %y{}, i64 {}\n{} = bitcast i8* {} to i{}*", byte, step_, offset, typed, byte,
           width);
      return typed;
    };
    const int stored = verb.operands[1].width;
    emit("store i{0} {1}, i{0}* {2}", stored, operands[1], address(verb.trip.value().stored_at, stored));
    const int loaded = verb.results[0].width;
    emit("{0} = load i{1}, i{1}* {2}", result, loaded, address(verb.trip.value().loaded_at, loaded));
  }

  std::string computation(const Verb& verb, const Strings& types, const Strings& operands) {
    const Form& form = verb.form;
    const std::string result = ir_type(verb.results[0], verb.lanes);
    Strings typed;
    for (const auto& [type, operand] : std::views::zip(types, operands)) typed.push_back(type + ' ' + operand);
    const bool rounds = form.mnemonic == "trunc" && form.type().is_real();
    if (std::ranges::contains(ir_casts, form.mnemonic) && !rounds)
      return fmt::format("{} {} to {}", form.mnemonic, typed[0], result);
    if (form.mnemonic == "select") return fmt::format("select {}", fmt::join(typed, ", "));
    if (std::ranges::contains(ir_instructions, form.mnemonic)) {
      return fmt::format("{} {}{} {}", form.mnemonic, form.modifiers.empty() ? "" : form.modifiers[0] + ' ', types[0],
                         fmt::join(operands, ", "));
    }
    const std::string callee =
        fmt::format("{} @llvm.{}.{}{}", verb.results.size() == 2 ? fmt::format("{{ {}, i1 }}", result) : result,
                    form.mnemonic, verb.lanes == 0 ? "" : fmt::format("v{}", verb.lanes),
                    form.type().is_real() ? form.type().name : ir_integer(form.type().width()));
    heads_.insert(fmt::format("declare {}({})\n", callee, fmt::join(types, ", ")));
    return fmt::format("call {}({})", callee, fmt::join(typed, ", "));
  }

  void spell_operation(const Verb& verb, Strings operands, const std::string& result) {
    if (verb.trip) {
      spell_round_trip(verb, operands, result);
      return;
    }
    Strings types;
    for (const auto& [operand, slot] : std::views::zip(operands, verb.operands)) {
      types.push_back(ir_type(slot, verb.lanes));
      if (types.back() == ir_integer(slot.width)) continue;
      const std::string cast = fresh();
      emit("{} = bitcast i{} {} to {}", cast, slot.width, std::exchange(operand, cast), types.back());
    }
    const std::string type = ir_type(verb.results[0], verb.lanes);
    const bool needs_cast = type != ir_integer(verb.results[0].width);
    const std::string made = needs_cast || verb.results.size() == 2 ? fresh() : result;
    emit("{} = {}", made, computation(verb, types, operands));
    if (needs_cast) emit("{} = bitcast {} {} to i{}", result, type, made, verb.results[0].width);
    for (std::size_t part = 0; verb.results.size() == 2 && part < 2; ++part)
      emit("{} = extractvalue {{ {}, i1 }} {}, {}", name_of_term(sketch_.result_of(step_, part)), type, made, part);
  }

  void spell_step(const SketchStep& step) {
    const Verb& verb = *step.verb;
    const std::string result = name_of_term(sketch_.result_of(step_));
    const int width = verb.results[0].width;
    Strings operands;
    for (const Term& term : step.operands) operands.push_back(name_of_term(term));
    const Strings more(operands.begin() + std::ssize(verb.operands), operands.end());
    operands.resize(verb.operands.size());
    if (step.control == Control::none) {
      spell_operation(verb, operands, result);
      return;
    }
    const std::string value = fresh();
    emit("br label %before{0}\nbefore{0}:", step_);
    if (step.control == Control::loop) {
      emit("%n{0} = and i32 {1}, 3\nbr label %again{0}\nagain{0}:", step_, more[0]);
      emit("{0} = phi i{1} [{2}, %before{3}], [{4}, %again{3}]", value, width, std::exchange(operands[0], value), step_,
           result);
      emit("%left{0} = phi i32 [%n{0}, %before{0}], [%next{0}, %again{0}]", step_);
      spell_operation(verb, operands, result);
      emit("%next{0} = sub i32 %left{0}, 1\n%more{0} = icmp sge i32 %next{0}, 0", step_);
      emit("br i1 %more{0}, label %again{0}, label %after{0}\nafter{0}:", step_);
    } else {
      emit("br i1 {0}, label %taken{1}, label %after{1}\ntaken{1}:", more[1], step_);
      spell_operation(verb, operands, value);
      emit("br label %after{0}\nafter{0}:", step_);
      emit("{0} = phi i{1} [{2}, %taken{3}], [{4}, %before{3}]", result, width, value, step_, more[0]);
    }
  }

  const Sketch& sketch_;
  std::size_t step_ = 0;
  std::size_t temporaries_ = 0;
  std::set<std::string> heads_;  // declarations, and the allocas, which belong in the first block
  std::string code_;
};

struct IrKernelText {
  std::set<std::string>& declarations;
  std::string allocas;
  std::string code;

  // Its names get a prefix of their own.
  void add(std::string_view text, const std::string& prefix) {
    for (const std::string_view line : split(text, '\n')) {
      if (line.starts_with("declare")) {
        declarations.emplace(line);
        continue;
      }
      std::string& part = line.contains("alloca") ? allocas : code;
      part.append(line.ends_with(':') ? prefix : "  ").append(replace_all(line, "%", '%' + prefix)).append("\n");
    }
  }

  void add_address(const std::string& name, int width, std::size_t offset) {
    code += fmt::format(
        "  {0}.byte = getelementptr i8, i8 addrspace(1)* %row, i64 {1}\n"
        "  {0}.at = bitcast i8 addrspace(1)* {0}.byte to i{2} addrspace(1)*\n",
        name, offset, width);
  }

  void add(const Placed& program, const std::string& prefix) {
    for (const auto& [k, input] : std::views::enumerate(program.sketch->inputs)) {
      const std::string name = '%' + prefix + static_cast<char>('a' + k);
      add_address(name, input.width == 1 ? 32 : input.width, program.at.inputs[k]);
      if (input.width == 1) {
        code += fmt::format(
            "  {0}.word = load volatile i32, i32 addrspace(1)* {0}.at\n  {0} = icmp ne i32 {0}.word, 0\n", name);
      } else {
        code += fmt::format("  {0} = load volatile i{1}, i{1} addrspace(1)* {0}.at\n", name, input.width);
      }
    }
    add(program.text, prefix);
    const std::string name = '%' + prefix + 'r';
    const int width = program.sketch->output.width;
    add_address(name, width == 1 ? 32 : width, program.at.output);
    if (width == 1) {
      code += fmt::format("  {0}.word = zext i1 {0} to i32\n  store volatile i32 {0}.word, i32 addrspace(1)* {0}.at\n",
                          name);
    } else {
      code += fmt::format("  store volatile i{1} {0}, i{1} addrspace(1)* {0}.at\n", name, width);
    }
  }
};

}  // namespace

std::string sketch_as_ir(const Sketch& sketch) { return IrSpeller(sketch).spell(); }

std::string ir_module(std::span<const Placed> programs) {
  std::set<std::string> declarations = {"declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()"};
  std::string definitions;
  Strings kernels;
  for (const auto some : by_kernel(programs)) {
    IrKernelText kernel{.declarations = declarations};
    for (const auto& [i, program] : std::views::enumerate(some)) kernel.add(program, fmt::format("p{}.", i));
    definitions += fmt::format(
        "\ndefine void @k{}(i8 addrspace(1)* %memory) {{\nentry:\n{}"
        "  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()\n  %wide = zext i32 %thread to i64\n"
        "  %offset = shl i64 %wide, 3\n  %row = getelementptr i8, i8 addrspace(1)* %memory, i64 %offset\n{}  ret "
        "void\n}}\n",
        kernels.size(), kernel.allocas, kernel.code);
    kernels.push_back(fmt::format("void (i8 addrspace(1)*)* @k{}", kernels.size()));
  }
  definitions += llvm_used(kernels);
  return fmt::format("{}\n{}\n{}{}", nvptx_target_lines(), fmt::join(declarations, "\n"), definitions,
                     nvvm_metadata(kernels));
}

}  // namespace evidence
