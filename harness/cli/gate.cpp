// evidence gate
#include "support/gate.hpp"

#include "cli/command.hpp"

namespace evidence {
namespace {

Result run_gate(const Arguments& arguments, Toolshed& shed) {
  const Selection selection = arguments.selection();
  if (selection.targets.size() != 1) throw Error(Exit::usage, "gate takes one target");
  const GateRequest request{.target = selection.targets.front(),
                            .ptx = PtxVersion::parse(arguments.text("--ptx")),
                            .routes = selection.routes,
                            .toolchain = selection.toolchain,
                            .names = arguments.texts("PROBE")};
  if (arguments.has("--ptx") && !request.ptx)
    throw Error(Exit::usage, "'{}' is not a PTX version such as 7.0", arguments.text("--ptx"));

  Result result{.json = {{"target", request.target.name()}}};
  std::vector<Strings> rows;
  std::size_t supported = 0;
  const GateReport report = gate(Project("."), request, shed.workers());
  for (const GateAnswer& answer : report.answers) {
    std::string status = worst(answer.findings) == Exit::unchecked ? "no evidence" : "not supported";
    if (answer.findings.empty()) {
      status = "supported";
      ++supported;
    }
    rows.push_back(
        {answer.probe, status,
         answer.findings.empty() ? fmt::format("{}; runtime: {}", some_of(answer.routes), answer.runtime) : ""});
    if (answer.findings.empty() && answer.assembled_for != request.target.name())
      rows.back().back() += "; its PTX was assembled for " + answer.assembled_for;
    result.json["answers"].push_back({{"assembled_for", answer.assembled_for},
                                      {"asked", answer.asked},
                                      {"probe", answer.probe},
                                      {"status", status},
                                      {"routes", answer.routes},
                                      {"runtime", answer.runtime}});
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

void add_gate(Commands& commands) {
  commands.push_back(
      {"gate",
       "Say, from the evidence alone, whether these operations are supported on a target",
       "evidence gate --arch sm_75 sin_approx_f32 llvm.nvvm.rcp.rn.f\nevidence gate --arch sm_80 --ptx 7.0 kernels.ll",
       {{"PROBE", Parameter::Form::words, "", "Probe ids, intrinsics, PTX instructions, libm names or .ll files", true},
        {"--arch", Parameter::Form::list, "TARGET", "The target", true},
        {"--ptx", Parameter::Form::value, "VERSION", "The newest PTX version that may be needed"},
        {"--route", Parameter::Form::list, "ROUTE", "Require these routes (default: all that claim the target)"}},
       run_gate});
}

}  // namespace evidence
