#include "gate/gate.hpp"

#include <algorithm>

#include "gate/known_faults.hpp"
#include "gate/module.hpp"
#include "probe/lookup.hpp"
#include "project/entry.hpp"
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
void keep_best_caller(const std::string& name, std::size_t first, std::vector<GateAnswer>& answers) {
  const auto callers = std::span(answers).subspan(first);
  const auto holds = std::ranges::find_if(callers, [](const GateAnswer& answer) { return answer.findings.empty(); });
  if (holds != callers.end()) std::iter_swap(callers.begin(), holds);
  answers.resize(first + 1);
  for (Finding& finding : answers.back().findings) {
    finding.exit = Exit::unchecked;
    finding.message = fmt::format("no evidence for {}, which only kernels of your own call. For this kernel: {}", name,
                                  finding.message);
  }
}

class Gatekeeper {
 public:
  Gatekeeper(const Project& project, const GateRequest& request, const Workers& workers)
      : project_(project),
        request_(request),
        pins_(project.pins(request.toolchain)),
        ledger_(Ledger::open(project.root())),
        families_(families_with_recorded_probes(workers)),
        index_(families_) {
    check_target_known(request.target, pins_);
  }

  // LLVM renames some intrinsics as it reads them, and the evidence has the name that it gave each.
  std::vector<ProbeRef> resolve(const std::string& name) {
    std::vector<ProbeRef> found = index_.find(name);
    if (!found.empty() && std::erase_if(found, [&](const ProbeRef& ref) { return is_unmatched_side(ref); }) > 0 &&
        found.empty()) {
      throw Error(Exit::usage, "no probe's evidence holds '{}': it is only an unmatched side of a pattern", name);
    }
    // Of the probes that have an instruction, the one that is named after it is its plain form.
    const auto plain = std::ranges::find(found, lower(replace_all(replace_all(name, "::", "_"), ".", "_")),
                                         [](const ProbeRef& ref) { return lower(ref.probe->id); });
    if (name.contains('.') && plain != found.end()) return {*plain};
    if (!found.empty() && !found.front().instruction.empty()) return found;
    if (!found.empty() || !name.starts_with("llvm.")) return index_.require(name);
    for (const Key& key : ledger_.keys()) {
      const auto family = std::ranges::find(families_, key.family, &Family::name);
      if (key.kind != Kind::capture || key.toolchain != pins_.name || family == families_.end() ||
          ledger_.standing(key).state != Standing::State::sealed ||
          !ledger_.evidence_text(key).contains('"' + name + '"')) {
        continue;
      }
      for (const auto& [id, facts] : ledger_.facts<CaptureFacts>(key).probes) {
        if (facts.intrinsic && facts.intrinsic->name == name && (*family)->find(id) != nullptr)
          found.push_back({.family = *family, .probe = (*family)->find(id)});
      }
      if (!found.empty()) return found;
    }
    return index_.require(name);
  }

  GateAnswer answer(const std::string& name, const ProbeRef& ref) {
    GateAnswer result{.asked = name, .probe = ref.name()};
    const bool intrinsic = name.starts_with("llvm.") || name.starts_with("@llvm.");
    std::vector<Route> routes = request_.routes;
    if (routes.empty()) std::ranges::copy(std::views::keys(ref.family->routes), std::back_inserter(routes));
    Strings obstacles;
    Strings unshown;
    for (const Route route : routes) {
      const CurrentCapture* const current = capture_of(ref.family, route);
      const Spelling spelling =
          spelling_of(ref.probe->operation, {.route = route, .llvm_release = pins_.llvm_release()});
      if (!ref.family->routes.contains(route)) {
        unshown.push_back(fmt::format("it was not probed on the {} route", route));
      } else if (const auto reason = obstacle(ref.family, route, current)) {
        obstacles.push_back(fmt::format("{} on the {} route", *reason, name_of(route)));
      } else if (intrinsic && ref.call.empty() && spelling != Spelling::intrinsic) {
        unshown.push_back(
            fmt::format("the {} route tried only the probe's {}, and not the intrinsic", route, spelling));
      } else if (!ref.instruction.empty() && current != nullptr && current->row(ref.probe->id) != nullptr &&
                 count_matching(current->row(ref.probe->id)->ptx, ref.instruction) == 0) {
        unshown.push_back(fmt::format("the {} route met the probe's pattern with another instruction than {}", route,
                                      ref.instruction));
      } else if (!ref.call.empty() && current != nullptr && current->row(ref.probe->id) != nullptr &&
                 !std::ranges::contains(current->row(ref.probe->id)->calls, ref.call)) {
        unshown.push_back(fmt::format("on the {} route, the intrinsic does not compile outside the kernel", route));
      } else if (auto finding = objection(ref, route, current)) {
        result.findings.push_back(*std::move(finding));
      } else {
        result.routes.push_back(route);
        if (spelling == Spelling::assembly && !ref.probe->operation.intrinsic.empty()) result.asm_only.push_back(route);
        const RuntimeStatus runtime = current->runtime_status(ref.probe->id);
        result.runtime = std::min(result.runtime.value_or(runtime), runtime);
        result.assembled_for = current->facts.assembled_for;
      }
    }
    if (obstacles.size() == routes.size() || (!obstacles.empty() && !request_.routes.empty()))
      result.findings.push_back({.message = fmt::format("not supported on {}: it {}", request_.target.name(),
                                                        fmt::join(obstacles, ", and "))});
    if (!unshown.empty() && (result.routes.empty() || !request_.routes.empty())) {
      for (const std::string& reason : request_.routes.empty() ? obstacles : Strings())
        unshown.push_back("it " + reason);
      result.findings.push_back(
          {.exit = Exit::unchecked,
           .message = fmt::format("no evidence on {}: {}", request_.target, fmt::join(unshown, ", and "))});
    }
    for (Finding& finding : result.findings) finding.probe = result.probe;
    return result;
  }

  GateAnswer answer_for_module(const std::string& file, Machine& machine) {
    GatedModule gated = gate_module(machine.open(pins_), request_, file);
    for (const Route route : gated.routes) {
      const auto fault_of = [&](const ProbeRef& ref) { return fault(ref, route, capture_of(ref.family, route)); };
      for (Finding& finding : known_faults(gated.ir.bytes(), families_,
                                           {.route = route, .llvm_release = pins_.llvm_release()}, fault_of)) {
        finding.probe = file;
        gated.answer.findings.push_back(std::move(finding));
        std::erase(gated.answer.routes, route);
      }
    }
    return gated.answer;
  }

 private:
  [[nodiscard]] std::vector<FamilyPtr> families_with_recorded_probes(const Workers& workers) const {
    std::vector<FamilyPtr> families = project_.families({}, workers);
    const auto exists = [&](const std::string& file) { return fs::exists(project_.root() / "fixtures" / file); };
    for (FamilyPtr& family : families) {
      if (family->rendered() || !std::ranges::all_of(family->fixtures, exists)) continue;
      family = with_recorded_probes(family, current_captures(project_, ledger_, family, pins_));
    }
    return families;
  }

  // Whether the probe was found by an instruction that its evidence shows it not to have, on any target.
  bool is_unmatched_side(const ProbeRef& ref) {
    if (ref.instruction.empty() ||
        std::ranges::contains(instructions_held(*ref.probe, captures_of(ref.family)), ref.instruction))
      return false;
    const std::vector<CurrentCapture> all = current_captures(project_, ledger_, ref.family, pins_);
    const bool known = std::ranges::any_of(all, [](const CurrentCapture& capture) { return !capture.stale; });
    return known && !std::ranges::contains(instructions_held(*ref.probe, all), ref.instruction);
  }

  const std::vector<CurrentCapture>& captures_of(const FamilyPtr& family) {
    return captures_.get(family->name,
                         [&] { return current_captures(project_, ledger_, family, pins_, request_.target); });
  }

  const CurrentCapture* capture_of(const FamilyPtr& family, Route route) {
    const auto capture = std::ranges::find(captures_of(family), route, &CurrentCapture::route);
    return capture == captures_of(family).end() ? nullptr : &*capture;
  }

  // Why the route does not even claim this target and version.
  [[nodiscard]] std::optional<std::string> obstacle(const FamilyPtr& family, Route route,
                                                    const CurrentCapture* capture) const {
    const Floor& floor = family->routes.at(route);
    if (!floor.admits(request_.target)) return "requires " + floor.describe();
    if (!family->rendered() && Applicability(project_.module(family, route, pins_)).obstacle(request_.target))
      return "has a module that this target cannot take";
    std::optional<PtxVersion> needed = floor.ptx;
    if (const auto lowest = pins_.abilities.llc.find(request_.target); lowest != pins_.abilities.llc.end())
      needed = std::max(needed, std::optional(lowest->second));
    if (capture != nullptr && !capture->stale) needed = std::max(needed, capture->facts.ptx_version);
    if (request_.ptx && needed && *needed > *request_.ptx)
      return fmt::format("requires PTX {}, not {},", needed->name(), request_.ptx->name());
    return std::nullopt;
  }

  // What is known against the probe: a mark in its family, or a wrong result on a GPU.
  [[nodiscard]] std::optional<std::string> fault(const ProbeRef& ref, Route route,
                                                 const CurrentCapture* capture) const {
    const Site site{.route = route, .target = request_.target, .releases = pins_.releases()};
    if (const Strings reasons = known_failures(*ref.probe, site); !reasons.empty())
      return fmt::format("a known failure on {}, {} route: {}", site.target, route, reasons.front());
    const Strings failures = capture == nullptr ? Strings() : capture->failed_runs(ref.probe->id);
    if (failures.empty()) return std::nullopt;
    return fmt::format("not supported on {}, {} route: {}", site.target, route, failures.front());
  }

  [[nodiscard]] std::optional<Finding> objection(const ProbeRef& ref, Route route,
                                                 const CurrentCapture* capture) const {
    if (const auto known = fault(ref, route, capture)) return Finding{.message = *known};
    if (capture != nullptr && capture->row(ref.probe->id) != nullptr) return std::nullopt;
    const std::string where = fmt::format("{}, {} route", request_.target, route);
    return Finding{
        .exit = Exit::unchecked,
        .message = fmt::format("no current evidence on {}{}", where,
                               capture == nullptr || !capture->stale ? "" : " (" + capture->stale->reason + ')'),
        .next = command_for(
            {.toolchain = pins_.name, .family = ref.family->name, .target = request_.target, .route = route})};
  }

  const Project& project_;
  const GateRequest& request_;
  Pins pins_;
  Ledger ledger_;
  std::vector<FamilyPtr> families_;
  ProbeIndex index_;
  Once<std::string, std::vector<CurrentCapture>> captures_;
};

}  // namespace

std::vector<GateAnswer> gate(const Project& project, const GateRequest& request, Machine& machine) {
  Gatekeeper keeper(project, request, machine.workers());
  std::vector<GateAnswer> answers;
  for (const std::string& name : request.names) {
    if (type_of_module(name)) {
      answers.push_back(keeper.answer_for_module(name, machine));
      continue;
    }
    const std::size_t first = answers.size();
    const std::vector<ProbeRef> refs = keeper.resolve(name);
    for (const ProbeRef& ref : refs) answers.push_back(keeper.answer(name, ref));
    if (!refs.front().call.empty()) keep_best_caller(name, first, answers);
    mark_ambiguity(name, std::span(answers).subspan(first));
  }
  return answers;
}

}  // namespace evidence
