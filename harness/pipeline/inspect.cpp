#include "pipeline/inspect.hpp"

#include <algorithm>

#include "code/reach.hpp"

namespace evidence {
namespace {

// A function's PTX includes that of the functions it calls, as its machine code does.
ProbeFacts ptx_facts(const PtxModule& module, const std::string& symbol) {
  ProbeFacts facts;
  Hasher code;
  for (const std::string& name : reached_from(module.functions, symbol)) {
    const PtxFunction& function = module.functions.at(name);
    for (const auto& [opcode, count] : function.opcodes) facts.ptx[opcode] += count;
    if (name != symbol) code.digest(function.code);
  }
  if (const auto own = module.functions.find(symbol); own != module.functions.end()) code.digest(own->second.code);
  facts.ptx_code = code.finish().hex().substr(0, 16);
  return facts;
}

Strings unprobed_kernels(const PtxModule& module, const Family& family) {
  std::set<std::string> names;
  for (const auto& [name, function] : module.functions) {
    if (function.kernel) names.insert(name);
  }
  for (const Probe& probe : family.probes) names.erase(probe.symbol);
  return {names.begin(), names.end()};
}

// What ptxas makes of an empty kernel or function, with the options of this stage.
std::string empty_code(Toolbox& toolbox, const Job& job, const Stage& stage, bool function) {
  const Target target = assembly_target(job, toolbox.pins());
  Strings options = {"-arch=" + target.name()};
  if (stage.invocation.tool == Tool::ptxas) options = stage.invocation.options;
  const Blob ptx(fmt::format(".version 7.0\n.target sm_50\n.address_size 64\n.visible .{} empty() {{ ret; }}\n",
                             function ? "func" : "entry"));
  const ToolResult& result = toolbox.run_once({.tool = Tool::ptxas,
                                               .options = options,
                                               .inputs = {{.name = "empty.ptx", .content = ptx}},
                                               .output = "empty.cubin"});
  const Cubin cubin = result.succeeded() ? read_cubin(result.output.bytes()) : Cubin();
  if (!cubin.functions.contains("empty"))
    throw Error(Exit::unchecked, "ptxas made no empty kernel to compare with: {}", result.reason);
  return cubin.functions.at("empty").text;
}

std::string explain_loss(Toolbox& toolbox, const Job& job, const Stage& stage, const std::string& symbol) {
  std::string loss =
      fmt::format("vacuous: the cubin from {} has no code for {}", name_of(stage.invocation.tool), symbol);
  if (stage.invocation.tool != Tool::libnvjitlink ||
      read_ir(fixture_text(toolbox, job.fixture).bytes()).used.contains(symbol))
    return loss;
  return loss + ". nvJitLink drops every kernel that is not in @llvm.used: add it there";
}

// Stays the same when only the assembler's version or options in the cubin change.
Digest whole_code(const Cubin& cubin) {
  Hasher hasher;
  for (const auto& [name, function] : cubin.functions) hasher.text(name).digest(function.own);
  for (const auto& [offset, reached] : cubin.addresses) hasher.number(offset).digest(reached);
  return hasher.finish();
}

void inspect_cubin(Toolbox& toolbox, const Job& job, const Stage& stage, Disassembler& disassembler,
                   Inspection& inspection) {
  inspection.assembler = name_of(stage.invocation.tool);
  Cubin cubin;
  try {
    cubin = read_cubin(stage.result.output.bytes());
  } catch (const Error& error) {
    throw Error(Exit::refuted, "the output of {} is {}", inspection.assembler, error.what());
  }
  const Target target = assembly_target(job, toolbox.pins());
  if (cubin.target.number != target.number) {
    throw Error(Exit::refuted, "{} made a cubin for {}, but {} was asked for", inspection.assembler,
                cubin.target.name(), target.name());
  }
  inspection.stages.back()["code"] = whole_code(cubin).hex();

  const bool functions = std::ranges::contains(stage.invocation.options, "-c");
  const auto addresses = std::make_shared<const AddressTable>(std::move(cubin.addresses));
  const SassSummary* const empty =
      job.rendered() ? nullptr : disassembler.add(target, empty_code(toolbox, job, stage, functions));
  for (const Probe* probe : job.probes) {
    if (probe->device_function != functions) continue;
    const auto find = [&](const std::string& symbol) -> const MachineFunction* {
      if (const auto found = cubin.functions.find(symbol); found != cubin.functions.end()) return &found->second;
      inspection.findings.push_back({.message = explain_loss(toolbox, job, stage, symbol), .probe = probe->id});
      return nullptr;
    };
    const MachineFunction* const own = find(probe->symbol);
    const MachineFunction* const control = own != nullptr && job.rendered() ? find(control_name(*probe)) : nullptr;
    if (own == nullptr || (job.rendered() && control == nullptr)) continue;
    inspection.code[probe->id] = {.own = own->own,
                                  .resources = own->resources,
                                  .sass = disassembler.add(target, own->text),
                                  .baseline = control == nullptr ? empty : disassembler.add(target, control->text),
                                  .addresses = addresses};
  }
}

}  // namespace

Inspection inspect(Toolbox& toolbox, const Job& job, const BranchRun& run, Disassembler& disassembler) {
  Inspection inspection{.ptx_version = run.ptx.version.transform(&PtxVersion::name).value_or(""),
                        .intrinsics = run.intrinsics};
  for (const Stage& stage : run.stages) {
    inspection.stages.push_back(to_json(stage, toolbox.pins()));
    if (is_terminal(inspection.stages.back())) inspect_cubin(toolbox, job, stage, disassembler, inspection);
  }
  if (!run.ptx_text) return inspection;
  if (!job.rendered()) inspection.unprobed = unprobed_kernels(run.ptx, *job.family);
  for (const Probe* probe : job.probes) {
    ProbeFacts& facts = inspection.ptx[probe->id] = ptx_facts(run.ptx, probe->symbol);
    if (!job.rendered()) continue;
    const auto control = run.ptx.functions.find(control_name(*probe));
    if (control == run.ptx.functions.end())
      throw Error(Exit::refuted, "the PTX has no control kernel {}", control_name(*probe));
    facts.ptx = beyond(facts.ptx, control->second.opcodes);
  }
  return inspection;
}

CodeFacts code_facts(const PendingCode& code, bool net) {
  return {.code = code_digest(code.own, *code.addresses, *code.sass),
          .resources = code.resources,
          .instructions = code.sass->instructions,
          .sass = net ? beyond(code.sass->opcodes, code.baseline->opcodes) : code.sass->opcodes};
}

}  // namespace evidence
