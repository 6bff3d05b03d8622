#include "pipeline/sightings.hpp"

#include <algorithm>

#include "code/lexer.hpp"
#include "code/ptx.hpp"
#include "code/reach.hpp"
#include "code/synonyms.hpp"
#include "probe/values.hpp"

namespace evidence {
namespace {

using Patterns = std::map<std::string, InstructionPattern>;

Patterns patterns_on(Topic topic, const std::vector<ExpectationSet>& sets, const std::optional<Signature>& signature,
                     std::span<const ValueSlot> slots) {
  Patterns patterns;
  for (const ExpectationSet& set : sets) {
    for (const Expectation& expectation : set.expectations) {
      const std::string& text = expectation.pattern;
      if (expectation.topic != topic || !needs_instructions(text)) continue;
      patterns.try_emplace(text, signature ? with_slot_names(text, *signature).value_or(text) : text,
                           PatternNames{.slots = slots});
    }
  }
  return patterns;
}

void look_at_function(const Patterns& patterns, const Symbol& function, std::span<const ValueSlot> slots,
                      Sightings& sightings) {
  const Origins origins(function, function.is_kernel() ? slots : std::span<const ValueSlot>());
  // What a device function returns may be in a register, which nothing in it reads.
  const std::vector<bool> live =
      function.is_kernel() ? live_instructions(function) : std::vector(function.instructions.size(), true);
  for (const auto& [text, pattern] : patterns) {
    Sighting& sighting = sightings[text];
    for (std::size_t i = 0; i < live.size(); ++i)
      pattern.look_at({.instruction = function.instructions[i], .origins = &origins, .position = i}, live[i], sighting);
  }
}

void look_at_function(const Patterns& patterns, const SassSummary& function, Sightings& sightings) {
  for (const auto& [text, pattern] : patterns) {
    Sighting& sighting = sightings[text];
    for (const Instruction* instruction : function.instructions)
      pattern.look_at({.level = Level::sass, .instruction = *instruction}, true, sighting);
  }
}

// Finds the statements of an `asm` among a kernel's instructions.
class AsmSearch {
 public:
  AsmSearch(const Probe& probe, const Symbol& kernel)
      : kernel_(kernel), slots_(value_slots(probe.signature.value())), origins_(kernel, slots_) {
    const std::string& text = probe.operation.assembly;
    const std::string named = with_slot_names(text, *probe.signature).value_or(text);
    statements_ = std::move(read_ptx(fmt::format(".entry asm() {{\n{}\n}}", named)).symbols["asm"].instructions);
  }

  std::optional<std::string> difference() {
    if (statements_.empty()) return "its `asm` has no instruction to look for";
    const PatternNames names{.slots = slots_, .temporaries = temporaries()};
    for (const Instruction& statement : statements_) {
      patterns_.emplace_back(PatternParts{.guard = statement.guard, .operands = statement.operands}, names);
      candidates_.push_back(with_opcode_of(statement));
    }
    if (found_from(0, 0, {})) return std::nullopt;

    const Instruction& missing = statements_[furthest_];
    Strings kin;
    for (std::size_t i = 0; i < kernel_.instructions.size(); ++i) {
      const bool close = candidates_[furthest_].empty() ? kernel_.instructions[i].mnemonic() == missing.mnemonic()
                                                        : std::ranges::contains(candidates_[furthest_], i);
      if (close) kin.push_back(fmt::format("`{}`", origins_.describe(i)));
    }
    const std::string spelled = fmt::format("{}{} {}", missing.guard.empty() ? "" : '@' + missing.guard + ' ',
                                            missing.opcode, fmt::join(missing.operands, ", "));
    return fmt::format("the PTX lacks `{}`, which the probe's `asm` spells; it has {}", trim(spelled),
                       kin.empty() ? fmt::format("no `{}`", missing.mnemonic()) : some_of(kin, 4));
  }

 private:
  // The registers and labels that the `asm` declares for itself.
  [[nodiscard]] std::set<std::string, std::less<>> temporaries() const {
    std::set<std::string, std::less<>> names;
    for (const Instruction& statement : statements_) {
      const std::string text = fmt::format("{},{}", statement.guard, fmt::join(statement.operands, ","));
      for (Lexer lexer(text, Lexer::Language::ptx); !lexer.done();) {
        const std::string_view word = lexer.take();
        const bool name = std::isalpha(static_cast<unsigned char>(word[0])) != 0 || word.starts_with('%');
        if (name && !std::ranges::contains(statement.special, word)) names.emplace(word);
      }
    }
    return names;
  }

  [[nodiscard]] std::vector<std::size_t> with_opcode_of(const Instruction& statement) const {
    std::vector<std::size_t> positions;
    const std::string canonical = canonical_opcode(statement.opcode);
    for (std::size_t i = 0; i < kernel_.instructions.size(); ++i) {
      const Instruction& instruction = kernel_.instructions[i];
      if (instruction.mnemonic() == statement.mnemonic() &&
          (instruction.opcode == statement.opcode || canonical_opcode(instruction.opcode) == canonical))
        positions.push_back(i);
    }
    return positions;
  }

  bool found_from(std::size_t statement, std::size_t first, const Temporaries& bound) {
    if (statement == statements_.size()) return true;
    furthest_ = std::max(furthest_, statement);
    return std::ranges::any_of(candidates_[statement], [&](std::size_t i) {
      const Instruction& instruction = kernel_.instructions[i];
      if (i < first || instruction.guard.empty() != statements_[statement].guard.empty()) return false;
      Temporaries more = bound;
      return patterns_[statement].matches({.instruction = instruction, .origins = &origins_, .position = i}, more) &&
             tried_.emplace(statement, i, more).second && found_from(statement + 1, i + 1, more);
    });
  }

  const Symbol& kernel_;
  std::vector<ValueSlot> slots_;
  Origins origins_;
  std::vector<Instruction> statements_;
  std::vector<OperandsPattern> patterns_;
  std::vector<std::vector<std::size_t>> candidates_;
  std::set<std::tuple<std::size_t, std::size_t, Temporaries>> tried_;
  std::size_t furthest_ = 0;
};

}  // namespace

Sightings sight_ptx(const Probe& probe, const std::vector<ExpectationSet>& sets, const Symbols& symbols) {
  const auto slots = probe.signature.transform(value_slots).value_or(std::vector<ValueSlot>());
  const Patterns patterns = patterns_on(Topic::ptx, sets, probe.signature, slots);
  Sightings sightings;
  if (patterns.empty()) return sightings;
  for (const std::string& name : reached_from(symbols, probe.symbol)) {
    if (const Symbol* const function = find_function(symbols, name))
      look_at_function(patterns, *function, slots, sightings);
  }
  if (!probe.signature) return sightings;
  Sightings scaffolding;
  look_at_function(patterns, symbols.at(control_name(probe)), slots, scaffolding);
  for (auto& [text, sighting] : sightings) discount(sighting, scaffolding.at(text));
  return sightings;
}

Sightings sight_sass(const std::vector<ExpectationSet>& sets, const MachineMeasurement& code) {
  const Patterns patterns = patterns_on(Topic::sass, sets, std::nullopt, {});
  Sightings sightings;
  look_at_function(patterns, *code.own, sightings);
  for (const SassSummary* callee : code.callees) look_at_function(patterns, *callee, sightings);
  if (code.control == nullptr) return sightings;
  Sightings scaffolding;
  look_at_function(patterns, *code.control, scaffolding);
  for (auto& [text, sighting] : sightings) discount(sighting, scaffolding.at(text));
  return sightings;
}

std::optional<std::string> difference_from_asm(const Probe& probe, const Symbol& kernel) {
  return AsmSearch(probe, kernel).difference();
}

}  // namespace evidence
