#include "pipeline/inspect.hpp"

#include <algorithm>

#include "code/reach.hpp"
#include "pipeline/calls.hpp"
#include "pipeline/frames.hpp"
#include "pipeline/sightings.hpp"

namespace evidence {
namespace {

std::set<std::string> functions_reached(const Symbols& symbols, const std::string& symbol, Through through) {
  std::set<std::string> names = reached_from(symbols, symbol, through);
  std::erase_if(names, [&](const std::string& name) { return find_function(symbols, name) == nullptr; });
  return names;
}

// A function's PTX includes that of all it reaches, as its machine code does.
PtxTally tally_ptx(const Symbols& symbols, const std::string& symbol, const std::set<std::string>& functions,
                   const Opcodes& control) {
  Opcodes opcodes;
  Hasher code;
  for (const std::string& name : functions) {
    add_opcodes(opcodes, count_opcodes(symbols.at(name).instructions));
    if (name != symbol) code.digest(symbols.at(name).code);
  }
  code.digest(symbols.at(symbol).code);
  return {.opcodes = beyond(opcodes, control), .code = code.finish().hex().substr(0, 16)};
}

void inspect_ptx(Toolbox& toolbox, const Job& job, const Symbols& symbols, Inspection& inspection) {
  const Site site = job.site(toolbox.pins());
  std::map<std::string, Strings> calls = compiled_calls(toolbox, job);
  std::map<std::string, Opcodes> controls;
  for (const Probe* probe : job.probes) {
    const std::string control = job.rendered() ? control_name(*probe) : "";
    if (job.rendered() && !controls.contains(control)) {
      if (find_function(symbols, control) == nullptr)
        throw Error(Exit::refuted, "the PTX has no control kernel {}", control);
      controls[control] = count_opcodes(symbols.at(control).instructions);
    }
    InspectedPtx& ptx = inspection.ptx[probe->id] = inspect_function(*probe, site, symbols, controls[control]);
    ptx.calls = std::move(calls[probe->id]);
    if (job.family->ptx_is_asm && !probe->operation.assembly.empty())
      ptx.asm_difference = difference_from_asm(*probe, symbols.at(probe->symbol));
  }
}

// What ptxas makes of an empty kernel or function, with the options of this stage.
std::string empty_code(Toolbox& toolbox, const Stage& stage, Target target, bool function) {
  const Blob ptx(fmt::format(".version 7.0\n.target sm_50\n.address_size 64\n.visible .{} empty() {{ ret; }}\n",
                             function ? "func" : "entry"));
  const ToolResult& result =
      toolbox.run_once({.tool = Tool::ptxas,
                        .options = stage.rule->tool == Tool::ptxas ? stage.options : Strings{"-arch=" + target.name()},
                        .inputs = {{.name = "empty.ptx", .content = ptx}},
                        .output = "empty.cubin"});
  const Cubin cubin = result.succeeded() ? read_cubin(result.output.bytes()) : Cubin();
  if (!cubin.functions.contains("empty"))
    throw Error(Exit::unchecked, "ptxas made no empty kernel to compare with: {}", result.reason);
  return cubin.functions.at("empty").text;
}

Finding loss_of(Toolbox& toolbox, const Job& job, Tool tool, const std::string& symbol, const Probe& probe) {
  std::string message = fmt::format("vacuous: the cubin from {} has no code for {}", tool, symbol);
  const auto keeps = [&](const Fixture& one) { return read_ir(one.module.bytes()).used.contains(symbol); };
  if (tool == Tool::libnvjitlink && std::ranges::none_of(as_text(toolbox, job.fixture).modules(), keeps)) {
    message +=
        ". nvJitLink drops every kernel that is not in @llvm.used: add it there, or leave that stage out with `lto = "
        "false` in " +
        job.family->file;
  }
  return {.cause = Finding::Cause::vacuous, .message = std::move(message), .probe = probe.id};
}

// Stays the same when only the assembler's version or options in the cubin change.
Digest whole_code(const Cubin& cubin) {
  Hasher hasher;
  for (const auto& [name, function] : cubin.functions) hasher.text(name).digest(function.own);
  for (const auto& [offset, reached] : cubin.addresses) hasher.number(offset).digest(reached);
  return hasher.finish();
}

// Code that was not linked still reaches the functions of the family's other modules.
void add_other_modules(const BranchRun& run, const Stage& stage, const std::set<std::string>& reached,
                       Disassembler& disassembler, PendingCode& code) {
  std::map<std::size_t, Strings> by_module;
  for (const std::string& name : reached) {
    const Symbol& symbol = run.ptx.value().symbols.at(name);
    if (symbol.has_body() && symbol.module != stage.module())
      by_module[symbol.module].push_back(name.substr(0, name.find('\'')));
  }
  for (const Stage& other : run.stages) {
    if (!other.is_relocatable() || !by_module.contains(other.module())) continue;
    const Cubin cubin = cubin_of(other);
    for (const std::string& name : by_module.at(other.module())) {
      if (cubin.functions.contains(name)) add_callee(cubin.functions.at(name), false, disassembler, code);
    }
  }
}

bool reaches_shared(const Symbols& symbols, const std::set<std::string>& others) {
  return std::ranges::any_of(others, [&](const std::string& name) {
    const auto is_shared = [](const std::string& directive) { return directive.starts_with(".shared"); };
    return symbols.contains(name) && std::ranges::any_of(symbols.at(name).directives, is_shared);
  });
}

void inspect_cubin(Toolbox& toolbox, const Job& job, const BranchRun& run, const Stage& stage,
                   Disassembler& disassembler, Inspection& inspection) {
  static const Symbols no_symbols;
  const Symbols& symbols = run.ptx ? run.ptx->symbols : no_symbols;
  const Tool tool = inspection.assembler = assembler_of(stage);
  const Cubin cubin = cubin_of(stage);
  if (!stage.is_relocatable()) inspection.variables = cubin.variables;
  inspection.assembled_for = cubin.target;
  inspection.stages.back().code = whole_code(cubin);

  const auto addresses = std::make_shared<const AddressTable>(cubin.addresses);
  const auto is_held = [&](const Probe* probe) { return holds_probe(stage, run.stages, *probe, symbols); };
  if (std::ranges::none_of(job.probes, is_held)) return;
  const Frames frames(toolbox, stage, run.stages, cubin);
  std::map<bool, const SassSummary*> empty;  // by whether it is a device function
  for (const Probe* probe : job.probes) {
    if (!is_held(probe)) continue;
    const std::string control = job.rendered() ? control_name(*probe) : probe->symbol;
    if (const std::string& lost = cubin.functions.contains(probe->symbol) ? control : probe->symbol;
        !cubin.functions.contains(lost)) {
      inspection.findings.push_back(loss_of(toolbox, job, tool, lost, *probe));
      continue;
    }
    const std::set<std::string> reached = reached_from(symbols, probe->symbol);
    PendingCode& code = inspection.code[probe->id] =
        measure_code(cubin, addresses, probe->symbol, reached, disassembler);
    std::set<std::string> callees = callees_in(cubin, probe->symbol, reached);
    if (stage.is_relocatable()) {
      add_other_modules(run, stage, reached, disassembler, code);
      std::ranges::copy_if(reached, std::inserter(callees, callees.end()),
                           [&](const std::string& name) { return name != probe->symbol; });
      code.unplaced_shared = reaches_shared(symbols, callees);
    }
    if (frames.correct(probe->symbol, callees, code.measurement.with_callees)) code.spills.clear();
    if (job.rendered()) {
      code.measurement.control = disassembler.add(cubin.target, cubin.functions.at(control).text);
      continue;
    }
    const bool function = probe->device_function;
    if (!empty.contains(function))
      empty[function] = disassembler.add(cubin.target, empty_code(toolbox, stage, cubin.target, function));
    code.empty = empty.at(function);
  }
}

}  // namespace

InspectedPtx inspect_function(const Probe& probe, const Site& site, const Symbols& symbols, const Opcodes& control) {
  const bool rendered = probe.signature.has_value();
  const std::set<std::string> all = functions_reached(symbols, probe.symbol, Through::everything);
  const std::set<std::string> named = functions_reached(symbols, probe.symbol, Through::names);
  InspectedPtx ptx{.reached = tally_ptx(symbols, probe.symbol, all, control),
                   .directives = directives_of(symbols, probe.symbol, !rendered)};
  if (named != all) ptx.named = tally_ptx(symbols, probe.symbol, named, control);
  if (!rendered && probe.expectations.empty()) return ptx;
  ptx.sightings = sight_ptx(probe, sets_at(probe.expectations, site), symbols);
  // What a device function returns may be in a register, which nothing in it reads.
  if (symbols.at(probe.symbol).is_kernel()) ptx.dead = dead_opcodes(symbols.at(probe.symbol));
  return ptx;
}

std::string ptx_code_of(const Symbols& symbols, const Probe& probe) {
  return tally_ptx(symbols, probe.symbol, functions_reached(symbols, probe.symbol, Through::everything), {}).code;
}

Cubin cubin_of(const Stage& stage) {
  const Tool tool = stage.rule->tool.value();
  Cubin cubin;
  try {
    cubin = read_cubin(stage.result.output.bytes());
  } catch (const Error& error) {
    throw Error(Exit::refuted, "the output of {} is {}", tool, error.what());
  }
  const Target asked = Target::parse(stage.option("-arch=")).value_or(Target());
  // nvJitLink drops the `f` of a family target when it compiles LTO IR. Plain code is right for that target too.
  const bool dropped = tool == Tool::libnvjitlink && asked.variant == Target::Variant::family &&
                       cubin.target == Target{.number = asked.number};
  if (cubin.target != asked && !dropped)
    throw Error(Exit::refuted, "{} made a cubin for {}, but {} was asked for", tool, cubin.target, asked);
  cubin.target = asked;
  return cubin;
}

bool holds_probe(const Stage& stage, const Stages& stages, const Probe& probe, const Symbols& symbols) {
  if (!is_terminal(stage.rule->name)) return false;
  if (!stage.is_relocatable()) return !probe.device_function;
  const auto is_linked = [](const Stage& other) {
    return other.rule->branch == Branch::assembly && is_terminal(other.rule->name) && !other.is_relocatable();
  };
  const auto symbol = symbols.find(probe.symbol);
  return (probe.device_function || std::ranges::none_of(stages, is_linked)) && symbol != symbols.end() &&
         symbol->second.module == stage.module();
}

Tool assembler_of(const Stage& stage) { return stage.rule->branch == Branch::link ? Tool::libnvjitlink : Tool::ptxas; }

Inspection inspect(Toolbox& toolbox, const Job& job, const BranchRun& run, Disassembler& disassembler) {
  Inspection inspection{
      .unresolved = run.unresolved, .diagnostics = diagnostics_of(job, run), .intrinsics = run.intrinsics};
  if (run.ptx) {
    inspection.ptx_version = run.ptx->version;
    inspection.unoptimized = run.ptx->debug.has_value();
    inspect_ptx(toolbox, job, run.ptx->symbols, inspection);
  }
  for (const Stage& stage : run.stages) {
    inspection.stages.push_back(record_of(stage, toolbox.pins()));
    if (stage.rule->name == StageName::ptx_debug_removal) inspection.unoptimized = false;
    if (is_terminal(stage.rule->name)) inspect_cubin(toolbox, job, run, stage, disassembler, inspection);
  }
  return inspection;
}

}  // namespace evidence
