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

Strings route_names(const std::vector<Route>& routes) {
  Strings names;
  std::ranges::transform(routes, std::back_inserter(names), name_of<Route>);
  return names;
}

std::string support_text(const GateAnswer& answer, Target target) {
  std::string text = some_of(route_names(answer.routes));
  text += answer.compiled ? "; compiled and assembled, and no probe of the project shows a failure in it"
                          : fmt::format("; runtime: {}", answer.runtime.value());
  if (answer.assembled_for != target)
    text += fmt::format("; its PTX was assembled for {}", answer.assembled_for.value());
  if (!answer.asm_only.empty())
    text += fmt::format("; on {}, only its asm was tried", some_of(route_names(answer.asm_only)));
  if (answer.last_ptx) text += fmt::format("; only up to PTX {}", *answer.last_ptx);
  if (!answer.other_forms.empty()) text += "; not in the form of " + some_of(answer.other_forms, 3);
  if (!answer.unresolved.empty()) text += "; it must be linked with " + some_of(answer.unresolved, 3);
  return text;
}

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
  bool modules = false;
  for (const GateAnswer& answer : gate(project_here(), request, context.machine)) {
    std::string status = worst(answer.findings) == Exit::unchecked ? "no evidence" : "not supported";
    if (answer.findings.empty()) {
      status = "supported";
      ++supported;
    }
    rows.push_back({answer.probe, status, answer.findings.empty() ? support_text(answer, request.target) : ""});
    result.json["answers"].push_back({{"assembled_for", answer.assembled_for.transform(&Target::name).value_or("")},
                                      {"asked", answer.asked},
                                      {"probe", answer.probe},
                                      {"status", status},
                                      {"routes", route_names(answer.routes)},
                                      {"asm_only", route_names(answer.asm_only)},
                                      {"forms_not_supported", answer.other_forms},
                                      {"ptx_until", answer.last_ptx.transform(&PtxVersion::name).value_or("")},
                                      {"runtime", answer.runtime.transform(name_of<RuntimeStatus>).value_or("")}});
    modules = modules || answer.compiled;
    result.report(answer.findings);
  }
  result.text = text_table(rows);
  result.summary =
      fmt::format("{}: {} of {} supported on {}", result.exit == Exit::ok ? "ok" : "FAILED", supported,
                  modules ? std::to_string(rows.size()) : count_of(rows.size(), "probe"), request.target.name());
  return result;
}

}  // namespace

void add_gate(CommandLine& line) {
  auto [options, parameters] =
      line.add({.name = "gate",
                .summary = "Say whether these operations or modules are supported on a target",
                .example = "evidence gate --arch sm_75 sin_approx_f32 llvm.nvvm.rcp.rn.f\nevidence gate --arch sm_80 "
                           "--ptx 7.0 kernels.ll"},
               run_gate);
  parameters.words("PROBE", "", options.probe, "Probe ids, intrinsics, PTX instructions, libm names or modules")
      .required();
  parameters.list("--arch", "TARGET", options.filters.targets, "The target").required();
  parameters.value("--ptx", "VERSION", options.ptx, "The newest PTX version that may be needed")
      .list("--route", "ROUTE", options.filters.routes, "Require these routes (default: all that claim the target)");
}

}  // namespace evidence
