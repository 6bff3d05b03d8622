#include "verify/recorded_steps.hpp"

#include <algorithm>

namespace evidence {
namespace {

// A record of one target must not be made of another's stages. A cubin may be for a later one, where the target
// is below ptxas's range.
void check_step_target(const Step& step, const StageRecord& stage, Target target, const Pins& pins) {
  for (const std::string_view prefix : {"-mcpu=", "-arch="}) {
    const auto asked = Target::parse(step.option(prefix));
    if (!asked || asked == target || (is_terminal(stage.name) && asked == pins.abilities.assembly_target(target)))
      continue;
    throw Error(Exit::refuted, "{} ran for {}, and the record is of {}", stage.label(), *asked, target);
  }
}

}  // namespace

Steps recorded_steps(const Ledger& ledger, const Seal& seal, const Pins& pins) {
  Steps steps;
  std::map<Digest, std::size_t> makers;  // by output, the latest step that made it
  for (const StageRecord& stage : ledger.chain().stages(seal)) {
    const StageRule* const rule = rule_for(stage.name, stage.tool);
    if (rule == nullptr) continue;
    Step step{.rule = rule, .options = stage.options, .output = std::string(rule->output)};
    const Target target = seal.key->target.value_or(stage.at.value_or(Target()));
    check_step_target(step, stage, target, pins);
    for (const auto& [name, digest] : stage.inputs) {
      StepInput& input = step.inputs.emplace_back(name);
      if (name == libdevice_file) continue;
      if (const auto maker = makers.find(digest); maker != makers.end()) {
        steps[maker->second].output = name;
        continue;
      }
      input.content = ledger.source_of(seal, digest, target);
      if (!input.content)
        throw Error(Exit::refuted, "{} took a file {} that is no source of the record, and that no stage made",
                    stage.label(), name);
    }
    if (step.inputs.empty()) throw Error(Exit::refuted, "{} has no input", stage.label());
    // The module comes first, and then what is linked into it.
    std::ranges::stable_sort(step.inputs, {}, [](const StepInput& input) {
      return std::pair(input.name.ends_with(reflect_file), input.name == libdevice_file);
    });
    if (stage.output) makers[*stage.output] = steps.size();
    steps.push_back(std::move(step));
  }
  return steps;
}

StageRecords replay_steps(Toolbox& toolbox, const Ledger& ledger, const Seal& seal, const Pins& pins) {
  const Steps steps = recorded_steps(ledger, seal, pins);
  Stages stages;
  StageRecords replayed;
  for (const StageRecord& old : ledger.chain().stages(seal)) {
    if (rule_for(old.name, old.tool) == nullptr) {
      replayed.push_back(old);
      continue;
    }
    stages.push_back(run_step(toolbox, steps.at(stages.size()), stages));
    const ToolResult& result = stages.back().result;
    if (!is_conclusive(result.outcome)) throw Error(Exit::unchecked, "{}", stages.back().failure(result.reason));
    if (!result.succeeded() && old.output)
      throw Error(Exit::refuted, "{}; it was recorded as succeeded", stages.back().failure(result.reason));
    StageRecord& made = replayed.emplace_back(record_of(stages.back(), toolbox.pins()));
    made.boundary = old.boundary;
    made.at = old.at;
    if (made.output == old.output) made.code = old.code;
  }
  return replayed;
}

}  // namespace evidence
