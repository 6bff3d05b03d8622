// evidence gate
#include "gate/gate.hpp"

#include "cli/command.hpp"

namespace evidence {
namespace {

struct GateOptions {
  Strings probe;
  Filters filters;
  std::string ptx;
};

Result run_gate(const GateOptions& options, const Context& context) {
  const Selection selection = options.filters.selection(context);
  if (selection.targets.size() != 1) throw Error(Exit::usage, "gate takes one target");
  const GateRequest request{.target = selection.targets.front(),
                            .ptx = PtxVersion::parse(options.ptx),
                            .routes = selection.routes,
                            .toolchain = selection.toolchain,
                            .names = options.probe};
  if (!options.ptx.empty() && !request.ptx)
    throw Error(Exit::usage, "'{}' is not a PTX version such as 7.0", options.ptx);

  Result result{.json = {{"target", request.target.name()}}};
  std::vector<Strings> rows;
  std::size_t supported = 0;
  const GateReport report = gate(Project("."), request, context.machine.workers());
  for (const GateAnswer& answer : report.answers) {
    std::string status = worst(answer.findings) == Exit::unchecked ? "no evidence" : "not supported";
    if (answer.findings.empty()) {
      status = "supported";
      ++supported;
    }
    Strings routes;
    std::ranges::transform(answer.routes, std::back_inserter(routes), name_of<Route>);
    const std::string runtime = answer.runtime.transform(name_of<RuntimeStatus>).value_or("");
    const std::string assembled_for = answer.assembled_for.transform(&Target::name).value_or("");
    rows.push_back({answer.probe, status,
                    answer.findings.empty() ? fmt::format("{}; runtime: {}", some_of(routes), runtime) : ""});
    if (answer.findings.empty() && answer.assembled_for != request.target)
      rows.back().back() += "; its PTX was assembled for " + assembled_for;
    result.json["answers"].push_back({{"assembled_for", assembled_for},
                                      {"asked", answer.asked},
                                      {"probe", answer.probe},
                                      {"status", status},
                                      {"routes", routes},
                                      {"runtime", runtime}});
    result.report(answer.findings);
  }
  result.text = text_table(rows);
  result.summary = fmt::format("{}: {} of {} supported on {}", result.exit == Exit::ok ? "ok" : "FAILED", supported,
                               count_of(rows.size(), "probe"), request.target.name());
  if (report.inline_assembly > 0)
    result.summary += fmt::format("; {} not looked up", count_of(report.inline_assembly, "inline asm statement"));
  result.json["inline_assembly"] = report.inline_assembly;
  return result;
}

}  // namespace

void add_gate(CommandLine& line) {
  auto [options, parameters] =
      line.add({.name = "gate",
                .summary = "Say, from the evidence alone, whether these operations are supported on a target",
                .example = "evidence gate --arch sm_75 sin_approx_f32 llvm.nvvm.rcp.rn.f\nevidence gate --arch sm_80 "
                           "--ptx 7.0 kernels.ll"},
               run_gate);
  parameters.words("PROBE", "", options.probe, "Probe ids, intrinsics, PTX instructions, libm names or .ll files")
      .required();
  parameters.list("--arch", "TARGET", options.filters.targets, "The target").required();
  parameters.value("--ptx", "VERSION", options.ptx, "The newest PTX version that may be needed")
      .list("--route", "ROUTE", options.filters.routes, "Require these routes (default: all that claim the target)");
}

}  // namespace evidence
