#include "pipeline/frames.hpp"

#include <algorithm>
#include <ranges>

namespace evidence {
namespace {

std::uint64_t number_before(std::string_view line, std::string_view words) {
  const std::string_view head = line.substr(0, line.find(words));
  return static_cast<std::uint64_t>(parse_count(head.substr(head.rfind(' ') + 1)).value_or(0));
}

bool needs_asking(const Cubin& cubin, const Pins& pins) {
  const auto has_stack = [](const MachineFunction& function) { return function.resources.stack > 0; };
  return cubin.has_callees || (pins.releases().cuda < first_to_mark_spills &&
                               std::ranges::any_of(std::views::values(cubin.functions), has_stack));
}

}  // namespace

Frames::Frames(Toolbox& toolbox, const Stage& stage, const Stages& stages, const Cubin& cubin) {
  if (!needs_asking(cubin, toolbox.pins())) return;
  const bool of_objects = stage.is_relocatable() || stage.rule->name == StageName::object_link;
  for (const Stage& asked : stages) {
    if (of_objects ? !asked.is_relocatable() : &asked != &stage) continue;
    Invocation invocation = asked.invocation();
    invocation.options.emplace_back(invocation.tool == Tool::ptxas ? "-v" : "-Xptxas=-v");
    const ToolResult result = toolbox.run(invocation);
    if (!result.succeeded())
      throw Error(Exit::unchecked, "{} {} when it was asked for its spills: {}", invocation.tool, result.outcome,
                  result.reason);
    read(result.log, of_objects ? nullptr : &cubin);
  }
  if (functions_.empty())
    throw Error(Exit::unchecked, "{} did not say which functions spill", stage.rule->tool.value());
}

void Frames::read(std::string_view log, const Cubin* whole_program) {
  constexpr std::string_view entry_head = "Compiling entry function '";
  constexpr std::string_view function_head = "Function properties for ";
  std::string kernel;
  std::string function;
  for (const std::string_view line : split(log, '\n')) {
    if (const std::size_t at = line.find(entry_head); at != std::string_view::npos) {
      const std::string_view rest = line.substr(at + entry_head.size());
      kernel = rest.substr(0, rest.find('\''));
    } else if (const std::size_t named = line.find(function_head); named != std::string_view::npos) {
      function = trim(line.substr(named + function_head.size()));
    } else if (line.contains(" bytes stack frame")) {
      const Frame frame{.stack = number_before(line, " bytes stack frame"),
                        .spills = number_before(line, " bytes spill stores")};
      if (whole_program != nullptr && !whole_program->functions.contains(function)) {
        subroutines_.emplace(kernel, frame);
        continue;
      }
      // Two modules may each have a function of this name.
      Frame& known = functions_[function];
      known = {.stack = std::max(known.stack, frame.stack), .spills = std::max(known.spills, frame.spills)};
    }
  }
}

bool Frames::correct(const std::string& function, const std::set<std::string>& callees, Resources& resources) const {
  const auto own = functions_.find(function);
  if (own == functions_.end()) return false;
  resources.spills = own->second.spills;
  const auto add = [&](const Frame& frame) {
    resources.spills += frame.spills;
    resources.stack = std::max(resources.stack, own->second.stack + frame.stack);
  };
  for (auto [entry, last] = subroutines_.equal_range(function); entry != last; ++entry) add(entry->second);
  for (const std::string& callee : callees) {
    if (const auto found = functions_.find(callee.substr(0, callee.find('\''))); found != functions_.end())
      add(found->second);
  }
  return true;
}

}  // namespace evidence
