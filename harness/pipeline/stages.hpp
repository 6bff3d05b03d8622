// Running steps, and what is kept of each.
#pragma once

#include <span>

#include "ledger/evidence_file.hpp"
#include "pipeline/compilation.hpp"
#include "toolchain/toolbox.hpp"

namespace evidence {

// A step that has run. Each of its inputs has its content.
struct Stage : Step {
  ToolResult result;

  [[nodiscard]] Invocation invocation() const;
  // "llc refused at backend_codegen: ...".
  [[nodiscard]] std::string failure(const std::string& reason) const;
  [[nodiscard]] Finding finding(const std::string& reason, const std::string& probe) const;
};
using Stages = std::vector<Stage>;

// Runs one step, whose inputs come from the stages before it. A tool that cannot be used is an Error.
Stage run_step(Toolbox& toolbox, const Step& step, std::span<const Stage> before);

// The steps of a module. Bitcode needs llvm-dis for this.
Steps plan_steps(Toolbox& toolbox, const Compilation& compilation);

// Runs the assembly branch of a module, with no checks, up to the first stage that fails.
Stages assemble(Toolbox& toolbox, const Compilation& compilation);

// The PTX of each of the fixture's modules: itself, or what a compiler made of it in these stages.
std::vector<Blob> ptx_modules(const Fixture& fixture, std::span<const Stage> stages);

StageRecord record_of(const Stage& stage, const Pins& pins);
// Adds the files that this program wrote for a stage, such as a module without some of its probes, to the sources of
// its record.
void keep_generated(const Step& step, Record& record);

// The fixture as text: bitcode goes through llvm-dis, once in a command.
Fixture as_text(Toolbox& toolbox, const Fixture& fixture);
FixtureTraits traits_of(Toolbox& toolbox, const Fixture& fixture);

}  // namespace evidence
