#include "pipeline/disassembly.hpp"

#include <algorithm>

namespace evidence {
namespace {

// Enough for nvdisasm's start to matter little, and few enough for a huge module to use every core.
constexpr std::size_t units_per_call = 100'000;

std::vector<SassInstruction> decode(Toolbox& toolbox, Target target, std::string bytes) {
  const std::size_t unit = decode_unit(target);
  const std::size_t expected = bytes.size() / unit * (unit == 16 ? 1 : 3);
  const ToolResult result =
      toolbox.run({.tool = Tool::nvdisasm,
                   .options = {"--binary", "SM" + target.short_name(), "--no-dataflow", "--no-vliw"},
                   .inputs = {{.name = "code.bin", .content = Blob(std::move(bytes))}}});
  if (!result.succeeded()) {
    throw Error(result.exit_or_unchecked(Exit::refuted), "nvdisasm {} on {} code: {}", name_of(result.outcome),
                target.name(), result.reason);
  }
  std::vector<SassInstruction> instructions = read_sass(result.output.bytes());
  if (instructions.size() != expected) {
    throw Error(Exit::unchecked, "nvdisasm printed {} of {} instructions for {}", instructions.size(), expected,
                target.name());
  }
  return instructions;
}

// sm_100, sm_100f and sm_100a have one encoding, of which the last has every instruction. So one call serves them all.
Target decoded_as(Target target) {
  return target.number >= 90 ? Target{.number = target.number, .variant = Target::Variant::specific} : target;
}

// The distinct units of one target, and what each decodes to.
struct Units {
  std::unordered_map<std::string_view, std::span<const SassInstruction>> decoded;
  std::vector<std::string_view> order;
};

}  // namespace

const SassSummary* Disassembler::add(Target target, const std::string& text) {
  if (text.size() % decode_unit(target) != 0)
    throw Error(Exit::refuted, "a function's code is not a whole number of instructions");
  const std::scoped_lock lock(mutex_);
  return &batches_[decoded_as(target)].functions[text];
}

void Disassembler::run(Toolbox& toolbox) {
  struct Call {
    Target target;
    Units* units;
    std::span<const std::string_view> part;
    std::vector<SassInstruction> instructions;
  };
  std::map<Target, Units> by_target;
  std::vector<Call> calls;
  for (const auto& [target, batch] : batches_) {
    Units& units = by_target[target];
    for (const auto& [text, summary] : batch.functions) {
      for (std::size_t at = 0; at < text.size(); at += decode_unit(target)) {
        const std::string_view unit = std::string_view(text).substr(at, decode_unit(target));
        if (units.decoded.try_emplace(unit).second) units.order.push_back(unit);
      }
    }
    for (std::size_t first = 0; first < units.order.size(); first += units_per_call) {
      calls.push_back(
          {.target = target,
           .units = &units,
           .part = std::span(units.order).subspan(first, std::min(units_per_call, units.order.size() - first))});
    }
  }
  std::ranges::stable_sort(calls, std::greater(), [](const Call& call) { return call.part.size(); });

  toolbox.workers().for_each("disassembling", calls.size(), [&](std::size_t i) {
    Call& call = calls[i];
    std::string bytes;
    for (const std::string_view unit : call.part) bytes += unit;
    try {
      call.instructions = decode(toolbox, call.target, std::move(bytes));
    } catch (const Error& error) {
      const std::scoped_lock lock(mutex_);
      batches_.at(call.target).failure = {.exit = error.exit(), .message = error.what()};
      return;
    }
    const std::size_t each = call.instructions.size() / call.part.size();
    for (std::size_t k = 0; k < call.part.size(); ++k) {
      call.units->decoded.at(call.part[k]) = std::span(call.instructions).subspan(k * each, each);
    }
  });

  std::vector<Target> targets;
  for (const auto& [target, batch] : batches_) {
    if (!batch.failure) targets.push_back(target);
  }
  toolbox.workers().for_each("counting", targets.size(), [&](std::size_t i) {
    const std::size_t unit = decode_unit(targets[i]);
    const Units& units = by_target.at(targets[i]);
    for (auto& [text, summary] : batches_.at(targets[i]).functions) {
      std::vector<const Instruction*> instructions;
      for (std::size_t at = 0; at < text.size(); at += unit) {
        for (const SassInstruction& instruction : units.decoded.at(std::string_view(text).substr(at, unit))) {
          instructions.push_back(&instruction);
        }
      }
      summary = summarize_sass(instructions);
    }
  });
  for (Call& call : calls) decoded_.push_back(std::move(call.instructions));
}

std::optional<Finding> Disassembler::failure(Target target) const {
  const auto found = batches_.find(decoded_as(target));
  return found == batches_.end() ? std::nullopt : found->second.failure;
}

std::vector<Strings> list_sass(Toolbox& toolbox, Target target, std::span<const std::string> texts) {
  if (texts.empty()) return {};
  const std::vector<SassInstruction> instructions = decode(toolbox, target, fmt::format("{}", fmt::join(texts, "")));
  std::vector<Strings> listings;
  auto first = instructions.begin();
  std::size_t base = 0;
  for (const std::string& text : texts) {
    const auto last = std::ranges::lower_bound(instructions, base + text.size(), {}, &SassInstruction::address);
    listings.push_back(sass_listing({first, last}, base));
    first = last;
    base += text.size();
  }
  return listings;
}

}  // namespace evidence
