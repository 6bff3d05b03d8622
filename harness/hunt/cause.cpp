#include "hunt/cause.hpp"

#include "pipeline/diagnostics.hpp"
#include "probe/meaning.hpp"

namespace evidence {
namespace {

bool only_copies(const Form& form) {
  return is_plain_move(form) || form.mnemonic == "bitcast" || form.mnemonic == "cvta";
}

std::string cause_of_program(const Program& program, Route route) {
  std::vector<const Semantics*> operations;
  std::set<std::string> marks;
  bool has_constant = false;
  for (const ProgramStep& step : program.steps) {
    if (step.guard) marks.insert(step.operation ? "guard" : "branch");
    if (!step.operation) continue;
    for (const auto& [input, operand] : std::views::zip(step.operands, step.operation->operands))
      has_constant = has_constant || (!input.from && operand.domain != Domain::constant);
    if (step.operation->reach == Semantics::Reach::memory) {
      marks.insert("memory");
    } else if (!only_copies(step.operation->form)) {
      operations.push_back(step.operation.get());
    }
  }
  Strings words;
  if (operations.size() == 1 && !marks.contains("memory")) {
    words = extras_of(operations[0]->form);
    words.insert(words.begin(), {operations[0]->kin, operations[0]->form.mnemonic});
    if (has_constant) marks.insert("constant");
  } else {
    std::ranges::transform(operations, std::back_inserter(words), &Semantics::kin);
  }
  return fmt::format("{}: {}; {}", route, fmt::join(words, ", "), fmt::join(marks, ", "));
}

std::string cause_of_sketch(const Sketch& sketch, Route route) {
  return cause_of_program(program_of(sketch, text_of(sketch, route), route).value(), route);
}

void add_pinned(const Family& family, const Probe& probe, Route route, const std::string& refused,
                PinnedFaults& pinned) {
  const Operation& operation = probe.operation;
  const auto add = [&](const std::optional<Program>& program, Route of) {
    if (program)
      pinned.push_back(
          {.probe = family.name + '/' + probe.id, .program = cause_of_program(*program, of), .refused = refused});
  };
  const std::string& body = route == Route::nvvm && !operation.nvvm_body.empty() ? operation.nvvm_body : operation.body;
  if (!operation.assembly.empty()) add(ptx_program(operation.assembly, probe.signature.value()), Route::ptx);
  if (!body.empty()) add(ir_program(body, probe.signature.value(), ir_settings(family.options, route)), route);
}

}  // namespace

std::string cause_of_failure(const Failure& failure) {
  std::string cause = cause_of_sketch(failure.sketch, failure.route);
  if (failure.symptom != Symptom::wrong) cause += fmt::format("; {} of {}", failure.symptom, failure.tool);
  return cause;
}

Strings causes_of_unreduced(std::span<const Failure* const> failures) {
  std::map<std::string, std::size_t> counts;
  for (const Failure* failure : failures) {
    for (const SketchStep& step : failure->sketch.steps) ++counts[step.verb->kin];
  }
  Strings causes;
  for (const Failure* failure : failures) {
    const auto count_of_kin = [&](const SketchStep& step) { return counts.at(step.verb->kin); };
    causes.push_back(fmt::format("{}, unreduced {}: {}", failure->route, failure->symptom,
                                 std::ranges::max(failure->sketch.steps, {}, count_of_kin).verb->kin));
  }
  return causes;
}

PinnedFaults pinned_faults(const std::vector<FamilyPtr>& families, Target target, const Releases& releases) {
  PinnedFaults pinned;
  for (const FamilyPtr& family : families) {
    if (!family->rendered()) continue;
    for (const auto& [probe, route] :
         std::views::cartesian_product(family->probes, family->routes | std::views::keys)) {
      const Site site{.route = route, .target = target, .releases = releases};
      if (!family->admits(probe, route, target)) continue;
      if (!probe.runtime_failure.known_failure.empty() && probe.runtime_failure.applies(site))
        add_pinned(*family, probe, route, "", pinned);
      for (const ExpectationSet& set : probe.expectations) {
        if (!set.refused.empty() && set.applies(site)) add_pinned(*family, probe, route, set.refused, pinned);
      }
    }
  }
  return pinned;
}

std::string probe_that_pins(const Failure& failure, const PinnedFaults& pinned) {
  const std::string program = cause_of_sketch(failure.sketch, failure.route);
  const auto found = std::ranges::find_if(pinned, [&](const PinnedFault& pin) {
    if (pin.program != program) return false;
    if (pin.refused.empty()) return failure.symptom == Symptom::wrong;
    return is_of_tool(failure.symptom) && count_warnings({{failure.reason, 1}}, pin.refused) > 0;
  });
  return found == pinned.end() ? "" : found->probe;
}

}  // namespace evidence
