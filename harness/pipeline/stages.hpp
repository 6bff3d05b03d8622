// The tool runs of a capture. This is the only place that decides a stage's options.
#pragma once

#include <optional>

#include "code/ir.hpp"
#include "pipeline/job.hpp"
#include "toolchain/toolbox.hpp"

namespace evidence {

struct Stage {
  std::string name;
  Invocation invocation;
  ToolResult result;
};

// As it is recorded.
Json to_json(const Stage& stage, const Pins& pins);
// Whether this program could have given that option to some tool.
bool is_stage_option(const std::string& option);
// Whether the stage makes a cubin, and is left out by --skip-terminal.
bool is_terminal(const Json& stage);

// Runs stages of one job, and keeps them. Each step gives nothing if its tool fails.
class StageRunner {
 public:
  StageRunner(Toolbox& toolbox, const Job& job) : toolbox_(toolbox), job_(job) {}

  std::optional<Blob> canonical_ir();
  std::optional<Blob> ptx();
  std::optional<Blob> ltoir();
  // Only a relocatable cubin keeps the device functions that no kernel calls.
  std::optional<Blob> assemble(const Blob& ptx, bool relocatable);
  std::optional<Blob> link(const Blob& ltoir);

  std::vector<Stage>& stages() { return stages_; }

 private:
  std::optional<Blob> run(std::string name, Invocation invocation, bool same_on_every_target = false);
  std::optional<Blob> llvm_ptx();
  std::optional<Blob> libnvvm(bool lto);

  Toolbox& toolbox_;
  const Job& job_;
  std::vector<Stage> stages_;
};

// The tools that the job's stages and checks will need, as far as can be told without running one.
std::set<Tool> tools_for(const Job& job, bool terminal);
Target assembly_target(const Job& job, const Pins& pins);

// The fixture as text: bitcode goes through llvm-dis.
Blob fixture_text(Toolbox& toolbox, const Fixture& fixture);
// The `__nv_*` functions that the job's module declares and leaves to libdevice, with their signatures.
std::map<std::string, std::string> libdevice_imports(Toolbox& toolbox, const Job& job);
// llvm-dis on the toolchain's libdevice.
Stage disassemble_libdevice(Toolbox& toolbox);

// The job with only these of its probes in its module.
Job narrowed(Toolbox& toolbox, const Job& job, Probes probes);

}  // namespace evidence
