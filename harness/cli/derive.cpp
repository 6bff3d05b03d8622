// evidence derive
#include "derive/derive.hpp"
#include "cli/command.hpp"

namespace evidence {
namespace {

struct DeriveOptions {
  Strings globs;
};

Result run_derive(const DeriveOptions& options, const Context& context) {
  const Project project(".");
  const Derivation made = derive(project, context.machine.open(project.pins(context.globals.toolchain)), options.globs);
  std::vector<Strings> rows;
  std::size_t probes = 0;
  for (const auto& [file, count] : made.files) {
    rows.push_back({"wrote", file, count_of(count, "probe")});
    probes += count;
  }
  for (const auto& [intrinsic, reason] : made.left_out) rows.push_back({"left out", intrinsic, reason});
  Result result{.text = text_table(rows),
                .json = {{"intrinsics", made.intrinsics},
                         {"named", made.named},
                         {"nowhere", made.nowhere},
                         {"files", made.files},
                         {"left_out", made.left_out}}};
  if (probes > 0)
    result.text += "To record them, run:\n  evidence floor --record --family 'nvvm_*'\n  evidence capture --stale\n";
  result.summary = fmt::format("ok: of {}, {} had probes and {} can have none. Wrote {}, of which {} compile nowhere",
                               count_of(made.intrinsics, "intrinsic"), made.named, made.left_out.size(),
                               count_of(probes, "probe"), made.nowhere);
  return result;
}

}  // namespace

void add_derive(CommandLine& line) {
  auto [options, parameters] =
      line.add({.name = "derive",
                .summary = "Write families for the pinned LLVM's NVVM intrinsics that no probe names",
                .example = "evidence derive\nevidence derive 'llvm.nvvm.tex.*'"},
               run_derive);
  parameters.words("GLOB", "", options.globs, "Only the intrinsics that match (default: all)");
}

}  // namespace evidence
