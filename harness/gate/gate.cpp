#include "gate/gate.hpp"

#include <algorithm>

#include "gate/known_faults.hpp"
#include "gate/module.hpp"
#include "gate/standing.hpp"
#include "project/plan.hpp"

namespace evidence {
namespace {

// Probes that share a name differ in their operands, which a name does not give. If they disagree, nothing is known.
void mark_ambiguity(const std::string& name, std::span<GateAnswer> answers) {
  Strings supported;
  for (const GateAnswer& answer : answers) {
    if (answer.findings.empty()) supported.push_back(answer.probe);
  }
  for (GateAnswer& answer : supported.empty() ? std::span<GateAnswer>() : answers) {
    for (Finding& finding : answer.findings) {
      finding.exit = Exit::unchecked;
      finding.message += fmt::format("\n{} also stands for {}, which holds: name the probe that has your operands",
                                     name, some_of(supported, 3));
    }
  }
}

// One kernel that compiles shows that its intrinsics do. One that does not may fail for any other reason.
void keep_best_caller(const std::string& name, std::vector<GateAnswer>& callers) {
  const auto holds = std::ranges::find_if(callers, [](const GateAnswer& answer) { return answer.findings.empty(); });
  if (holds != callers.end()) std::iter_swap(callers.begin(), holds);
  callers.resize(1);
  for (Finding& finding : callers.back().findings) {
    finding.exit = Exit::unchecked;
    finding.message = fmt::format("no evidence for {}, which only kernels of your own call. For this kernel: {}", name,
                                  finding.message);
  }
}

// A target has an intrinsic if it takes one form of it. The forms that it lacks are refused aloud, and are named.
void fold_lacking_forms(std::vector<GateAnswer>& answers) {
  const auto holds = [](const GateAnswer& answer) { return answer.findings.empty(); };
  if (std::ranges::none_of(answers, holds)) return;
  Strings lacking;
  for (const GateAnswer& answer : answers) {
    if (answer.only_lacking) lacking.push_back(answer.probe);
  }
  std::erase_if(answers, [](const GateAnswer& answer) { return answer.only_lacking; });
  std::ranges::find_if(answers, holds)->other_forms = std::move(lacking);
}

// The names of some intrinsics, such as llvm.nvvm.mulhi.ll, end as those of modules do.
bool is_module(const std::string& name) {
  return type_of_module(name) && (!is_intrinsic_name(name) || fs::exists(name));
}

class Gatekeeper {
 public:
  Gatekeeper(const Project& project, const GateRequest& request, const Workers& workers)
      : project_(project),
        request_(request),
        // A module may use any probe's operation.
        inquiry_(project, project.pins(request.toolchain),
                 std::ranges::any_of(request.names, is_module) ? Strings() : request.names, request.target, workers) {
    check_target_known(request.target, inquiry_.pins());
  }

  std::vector<GateAnswer> answers_for_name(const std::string& name) {
    const std::vector<ProbeRef> refs = inquiry_.resolve(name);
    std::vector<GateAnswer> answers;
    answers.reserve(refs.size());
    for (const ProbeRef& ref : refs) answers.push_back(answer(name, ref));
    if (!refs.front().call.empty()) keep_best_caller(name, answers);
    fold_lacking_forms(answers);
    mark_ambiguity(name, answers);
    return answers;
  }

  GateAnswer answer_for_module(const std::string& file, Machine& machine) {
    const Pins& pins = inquiry_.pins();
    GatedModule gated = gate_module(machine.open(pins), request_, file);
    for (const Route route : gated.routes) {
      const auto fault_of = [&](const ProbeRef& ref) { return inquiry_.known_fault(ref, route, request_.target); };
      for (Finding& finding : known_faults(gated.ir.bytes(), inquiry_.families(), dialect_for(route, pins), fault_of)) {
        finding.probe = file;
        gated.answer.findings.push_back(std::move(finding));
        std::erase(gated.answer.routes, route);
      }
    }
    return gated.answer;
  }

 private:
  GateAnswer answer(const std::string& name, const ProbeRef& ref) {
    GateAnswer result{.asked = name, .probe = ref.name()};
    std::vector<Route> routes = request_.routes;
    if (routes.empty()) std::ranges::copy(std::views::keys(ref.family->routes), std::back_inserter(routes));
    Strings outside;
    Strings untried;
    bool lacking = false;
    for (const Route route : routes) {
      const RouteStanding standing = standing_on(project_, inquiry_, request_, name, ref, route);
      lacking = lacking || standing.answer == RouteStanding::Answer::unshown;
      switch (standing.answer) {
        case RouteStanding::Answer::holds: take_support(standing, route, result); break;
        case RouteStanding::Answer::outside: outside.push_back(standing.reason); break;
        case RouteStanding::Answer::unshown:
        case RouteStanding::Answer::untried: untried.push_back(standing.reason); break;
        case RouteStanding::Answer::faulty: result.findings.push_back({.message = standing.reason}); break;
        case RouteStanding::Answer::unknown:
          result.findings.push_back(no_evidence({standing.reason}, standing.next));
          break;
      }
    }
    result.only_lacking = (lacking || !outside.empty()) && result.routes.empty() && result.findings.empty();
    // With no route named, one that holds is enough.
    if (!request_.routes.empty() || (result.routes.empty() && result.findings.empty()))
      add_lack(outside, untried, result);
    for (Finding& finding : result.findings) finding.probe = result.probe;
    return result;
  }

  void take_support(const RouteStanding& standing, Route route, GateAnswer& result) const {
    result.routes.push_back(route);
    if (standing.asm_only) result.asm_only.push_back(route);
    if (standing.last_ptx) result.last_ptx = standing.last_ptx;
    result.runtime = std::min(result.runtime.value_or(standing.runtime), standing.runtime);
    result.assembled_for = assembly_target(request_.target, inquiry_.pins());
  }

  void add_lack(Strings outside, const Strings& untried, GateAnswer& result) const {
    if (outside.empty()) {
      if (!untried.empty()) result.findings.push_back(no_evidence(untried));
      return;
    }
    outside.insert(outside.end(), untried.begin(), untried.end());
    result.findings.push_back(
        {.message = fmt::format("not supported on {}: {}", request_.target, fmt::join(outside, ";\n"))});
  }

  [[nodiscard]] Finding no_evidence(const Strings& reasons, const std::string& next = "") const {
    return {.exit = Exit::unchecked,
            .message = fmt::format("no evidence on {}: {}", request_.target, fmt::join(reasons, ";\n")),
            .next = next};
  }

  const Project& project_;
  const GateRequest& request_;
  Inquiry inquiry_;
};

}  // namespace

std::vector<GateAnswer> gate(const Project& project, const GateRequest& request, Machine& machine) {
  Gatekeeper keeper(project, request, machine.workers());
  std::vector<GateAnswer> answers;
  for (const std::string& name : request.names) {
    if (is_module(name)) {
      answers.push_back(keeper.answer_for_module(name, machine));
    } else {
      std::ranges::move(keeper.answers_for_name(name), std::back_inserter(answers));
    }
  }
  return answers;
}

}  // namespace evidence
