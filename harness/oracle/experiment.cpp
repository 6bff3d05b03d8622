#include "oracle/experiment.hpp"

#include "oracle/dice.hpp"
#include "oracle/draw.hpp"

namespace evidence {
namespace {

constexpr std::size_t usual_block = 256;
constexpr int most_exhausted_bits = 16;

// An input that only goes to memory, in a program whose matrix is read from there, is taken for that matrix.
Operand operand_for(const Program& program, const Port& port) {
  std::optional<Operand> first;
  std::optional<Operand> described;
  for (const ProgramStep& step : program.steps) {
    for (const auto& [k, input] : std::views::enumerate(step.operands)) {
      const Operand& operand = step.operation->operands[k];
      if (operand.domain == Domain::descriptor)
        described = {.type = port.type, .domain = Domain::elements, .content = operand.content};
      if (input.from != port.place) continue;
      if (operand.domain != Domain::any && operand.domain != Domain::constant) return operand;
      if (!first) first = operand;
    }
  }
  if (port.is_pointer) return {.type = port.type, .domain = Domain::address, .content = &type_named("b32")};
  if (described && port.type->width() >= 32) return *described;
  const bool tells_more = first && first->type->kind != Type::Kind::bits && first->type->width() == port.type->width();
  return {.type = tells_more ? first->type : port.type};
}

int input_bits(const Program& program) {
  int bits = 0;
  for (const Port& port : program.inputs) bits += port.type->width();
  return bits;
}

// Of each list, the first that is legal is taken.
std::vector<std::vector<Launch>> launches_to_try(const Experiment& experiment) {
  using enum Semantics::Reach;
  const Program& program = experiment.program;
  const auto in_a_line = [](std::size_t blocks, std::size_t threads) {
    return Launch{.grid = {blocks, 1, 1}, .block = {threads, 1, 1}};
  };
  if (experiment.is_exhaustive) {
    const std::size_t values = std::size_t{1} << input_bits(program);
    return {{in_a_line(std::max<std::size_t>(values / usual_block, 1), std::min(values, usual_block))}};
  }
  if (program.is_solitary()) return {{in_a_line(program.inputs.empty() ? 1 : 1024, usual_block)}};
  const bool is_heavy = program.reaches(memory) || program.reaches(matrix);
  const std::size_t blocks = program.reaches(warp) && !is_heavy ? 256 : 32;
  std::vector<std::vector<Launch>> lists = {
      {in_a_line(blocks, usual_block), in_a_line(blocks, 128), in_a_line(blocks, warp_size)}};
  if (is_heavy) return lists;
  lists.push_back({in_a_line(blocks, 50)});
  if (program.reaches(warp)) return lists;
  lists.push_back({{.grid = {3, 5, 7}, .block = {8, 6, 2}, .shared_bytes = 96}});
  lists.push_back({{.grid = {1, 6, 1}, .block = {1, 9, 1}, .shared_bytes = 4096}});
  lists.push_back({{.grid = {1, 1, 9}, .block = {1, 1, 6}}});
  return lists;
}

bool has_known_effect(const Prediction& prediction, const Experiment& experiment) {
  const std::vector<Port>& ports = experiment.program.outputs;
  for (const auto& [i, value] : std::views::enumerate(prediction.outputs)) {
    if (value.open != ports[i % ports.size()].type->mask()) return true;
  }
  return std::ranges::any_of(std::views::iota(std::size_t{0}, experiment.memory_bytes), [&](std::size_t cell) {
    return prediction.memory.owner_of(cell) != nobody && prediction.memory.peek(cell, 1).open == 0;
  });
}

// A program that shows an address has results that the model cannot know.
bool is_worth_running(const Experiment& experiment, const Launch& launch) {
  const bool has_addresses = experiment.memory_bytes > 0 || !experiment.program.variables.empty();
  for (const std::size_t block : {std::size_t{0}, launch.grid[0] - 1}) {
    const Case given = experiment.draw(launch, block);
    const auto prediction = predict(experiment.program, {.launch = launch, .block_index = {block, 0, 0}}, given);
    if (!prediction) return false;
    if (has_addresses) {
      const auto moved =
          predict(experiment.program, {.launch = launch, .block_index = {block, 0, 0}, .shift = 5120}, given);
      const auto is_unmoved = [&](std::size_t cell) {
        return moved->memory.peek(cell, 1).bits == prediction->memory.peek(cell, 1).bits;
      };
      if (!moved || !std::ranges::equal(moved->outputs, prediction->outputs, {}, &Value::bits, &Value::bits) ||
          !std::ranges::all_of(std::views::iota(std::size_t{0}, experiment.memory_bytes), is_unmoved))
        return false;
    }
    if (has_known_effect(*prediction, experiment)) return true;
  }
  return false;
}

// With no launches yet.
Experiment experiment_with(Program program) {
  Experiment experiment{.program = std::move(program)};
  for (const Port& port : experiment.program.inputs) {
    const Operand operand = operand_for(experiment.program, port);
    const Format lane = (operand.content == nullptr ? operand.type : operand.content)->lane;
    experiment.demands.push_back(
        {.operand = operand, .boundaries = boundary_values(lane), .region = experiment.memory_bytes});
    if (port.is_pointer) experiment.memory_bytes += usual_block * slot_bytes;
  }
  return experiment;
}

}  // namespace

std::size_t Experiment::elements_of(const Launch& launch) const {
  return program.inputs.empty() ? 1 : launch.grid[0] * launch.block[0];
}

std::size_t Experiment::elements() const {
  std::size_t count = 0;
  for (const Launch& launch : launches) count += elements_of(launch);
  return count;
}

Case Experiment::draw(const Launch& launch, std::size_t block) const {
  return draw_case(*this, launch.block[0], block);
}

std::optional<Experiment> design_experiment(Program program) {
  Experiment experiment = experiment_with(std::move(program));
  const int bits = input_bits(experiment.program);
  experiment.is_exhaustive = experiment.program.is_solitary() && bits > 0 && bits <= most_exhausted_bits;
  for (const std::vector<Launch>& list : launches_to_try(experiment)) {
    const auto legal =
        std::ranges::find_if(list, [&](const Launch& launch) { return is_worth_running(experiment, launch); });
    if (legal != list.end()) experiment.launches.push_back(*legal);
  }
  return experiment.launches.empty() ? std::nullopt : std::optional(std::move(experiment));
}

}  // namespace evidence
