#include "pipeline/inspect.hpp"

#include <algorithm>

#include "code/reach.hpp"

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

void inspect_ptx(const Job& job, const Symbols& symbols, Inspection& inspection) {
  std::map<std::string, Opcodes> controls;
  for (const Probe* probe : job.probes) {
    const std::string control = job.rendered() ? control_name(*probe) : "";
    if (job.rendered() && !controls.contains(control)) {
      if (find_function(symbols, control) == nullptr)
        throw Error(Exit::refuted, "the PTX has no control kernel {}", control);
      controls[control] = count_opcodes(symbols.at(control).instructions);
    }
    const std::set<std::string> all = functions_reached(symbols, probe->symbol, Through::everything);
    const std::set<std::string> named = functions_reached(symbols, probe->symbol, Through::names);
    InspectedPtx& ptx =
        inspection.ptx[probe->id] = {.reached = tally_ptx(symbols, probe->symbol, all, controls[control])};
    if (named != all) ptx.named = tally_ptx(symbols, probe->symbol, named, controls[control]);
    if (!job.rendered() && probe->expectations.empty()) continue;
    // What a device function returns may be in a register, which nothing in it reads.
    if (symbols.at(probe->symbol).is_kernel()) ptx.dead = dead_opcodes(symbols.at(probe->symbol));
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
  if (tool == Tool::libnvjitlink && !read_ir(as_text(toolbox, job.fixture).module.bytes()).used.contains(symbol)) {
    message += ". nvJitLink drops every kernel that is not in @llvm.used: add it there";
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

void inspect_cubin(Toolbox& toolbox, const Job& job, const BranchRun& run, const Stage& stage,
                   Disassembler& disassembler, Inspection& inspection) {
  const Tool tool = inspection.assembler = stage.rule->tool.value();
  const Cubin cubin = cubin_of(stage);
  inspection.assembled_for = cubin.target;
  inspection.stages.back().code = whole_code(cubin);

  const auto addresses = std::make_shared<const AddressTable>(cubin.addresses);
  const SassSummary* empty = nullptr;
  for (const Probe* probe : job.probes) {
    if (!holds_probe(stage, *probe)) continue;
    const std::string control = job.rendered() ? control_name(*probe) : probe->symbol;
    if (const std::string& lost = cubin.functions.contains(probe->symbol) ? control : probe->symbol;
        !cubin.functions.contains(lost)) {
      inspection.findings.push_back(loss_of(toolbox, job, tool, lost, *probe));
      continue;
    }
    const std::set<std::string> reached =
        run.ptx ? reached_from(run.ptx->symbols, probe->symbol) : std::set<std::string>();
    PendingCode& code = inspection.code[probe->id] =
        measure_code(cubin, addresses, probe->symbol, reached, disassembler);
    if (job.rendered()) {
      code.measurement.control = disassembler.add(cubin.target, cubin.functions.at(control).text);
      continue;
    }
    if (empty == nullptr)
      empty = disassembler.add(cubin.target, empty_code(toolbox, stage, cubin.target, probe->device_function));
    code.empty = empty;
  }
}

}  // namespace

MachineMeasurement PendingCode::finished() const {
  MachineMeasurement done = measurement;
  done.code = code_digest(measurement.code, *addresses, *measurement.own);
  return done;
}

std::set<std::string> callees_in(const Cubin& cubin, const std::string& symbol,
                                 const std::set<std::string>& also_reached) {
  std::set<std::string> roots = also_reached;
  roots.insert(symbol);
  std::set<std::string> names;
  for (const std::string& root : roots) {
    const auto found = cubin.functions.find(root);
    if (found == cubin.functions.end()) continue;
    names.insert(root);
    names.insert(found->second.callees.begin(), found->second.callees.end());
  }
  std::erase_if(names, [&](const std::string& name) { return name == symbol || !cubin.functions.contains(name); });
  return names;
}

PendingCode measure_code(const Cubin& cubin, const std::shared_ptr<const AddressTable>& addresses,
                         const std::string& symbol, const std::set<std::string>& also_reached,
                         Disassembler& disassembler) {
  const MachineFunction& function = cubin.functions.at(symbol);
  MachineMeasurement measurement{.code = function.own,
                                 .resources = function.resources,
                                 .reserved_shared = function.reserved_shared,
                                 .own = disassembler.add(cubin.target, function.text)};
  for (const std::string& name : callees_in(cubin, symbol, also_reached)) {
    const MachineFunction& callee = cubin.functions.at(name);
    measurement.callees.push_back(disassembler.add(cubin.target, callee.text));
    if (!function.callees.contains(name)) measurement.by_pointer.push_back(callee.own);
  }
  return {.measurement = std::move(measurement), .addresses = addresses};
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

bool holds_probe(const Stage& stage, const Probe& probe) {
  return is_terminal(stage.rule->name) && probe.device_function == std::ranges::contains(stage.options, "-c");
}

Inspection inspect(Toolbox& toolbox, const Job& job, const BranchRun& run, Disassembler& disassembler) {
  Inspection inspection{.intrinsics = run.intrinsics};
  if (run.ptx) {
    inspection.ptx_version = run.ptx->version;
    inspection.unoptimized = run.ptx->debug.has_value();
    inspect_ptx(job, run.ptx->symbols, inspection);
  }
  for (const Stage& stage : run.stages) {
    inspection.stages.push_back(record_of(stage, toolbox.pins()));
    if (stage.rule->name == StageName::ptx_debug_removal) inspection.unoptimized = false;
    if (is_terminal(stage.rule->name)) inspect_cubin(toolbox, job, run, stage, disassembler, inspection);
  }
  return inspection;
}

}  // namespace evidence
