#include "support/gate.hpp"

#include <algorithm>

#include "code/ir.hpp"
#include "pipeline/current.hpp"
#include "pipeline/plan.hpp"
#include "probe/lookup.hpp"

namespace evidence {
namespace {

// The NVVM intrinsics and libdevice functions that a module calls.
Strings names_in_module(const std::string& file) {
  const IrModule module = read_ir(read_fixture(file).module.bytes());
  std::set<std::string> names;
  for (const auto& [caller, function] : module.functions) {
    for (const std::string& name : function.mentions) {
      const auto callee = module.functions.find(name);
      if (name.starts_with("llvm.nvvm.") ||
          (name.starts_with("__nv_") && callee != module.functions.end() && !callee->second.defined))
        names.insert(name);
    }
  }
  if (names.empty())
    throw Error(Exit::usage, "{} calls no NVVM intrinsic and no libdevice function, so there is nothing to look up",
                file);
  return {names.begin(), names.end()};
}

class Gatekeeper {
 public:
  Gatekeeper(const Project& project, const GateRequest& request, const Workers& workers)
      : project_(project),
        request_(request),
        pins_(project.pins(request.toolchain)),
        ledger_(Ledger::open(project.root())),
        families_(project.families({}, workers)),
        index_(families_) {
    check_target_known(request.target, pins_);
  }

  // LLVM renames some intrinsics as it reads them, and the evidence has the name that it gave each.
  std::vector<ProbeRef> resolve(const std::string& name) {
    std::vector<ProbeRef> found = index_.find(name);
    if (!found.empty() || !name.starts_with("llvm.")) return index_.require(name);
    for (const Key& key : ledger_.keys()) {
      const auto family = std::ranges::find(families_, key.family, &Family::name);
      if (key.kind != Kind::capture || key.toolchain != pins_.name || family == families_.end() ||
          ledger_.standing(key).state != Standing::State::sealed ||
          !ledger_.evidence_text(key).contains('"' + name + '"')) {
        continue;
      }
      for (const auto& [id, facts] : read_capture_facts(ledger_.evidence_text(key), key.evidence_file()).probes) {
        if (facts.intrinsic.is_object() && facts.intrinsic.value("name", "") == name && (*family)->find(id) != nullptr)
          found.push_back({.family = *family, .probe = (*family)->find(id)});
      }
      if (!found.empty()) return found;
    }
    return index_.require(name);
  }

  GateAnswer answer(const std::string& asked, const ProbeRef& ref) {
    GateAnswer result{.asked = asked, .probe = ref.name()};
    std::vector<Route> routes = request_.routes;
    if (routes.empty()) std::ranges::copy(std::views::keys(ref.family->routes), std::back_inserter(routes));
    Strings obstacles;
    for (const Route route : routes) {
      const auto capture = std::ranges::find(captures_of(ref.family), route, &CurrentCapture::route);
      const CurrentCapture* const current = capture == captures_of(ref.family).end() ? nullptr : &*capture;
      if (const auto reason = obstacle(ref.family, route, current)) {
        obstacles.push_back(fmt::format("{} on the {} route", *reason, name_of(route)));
      } else if (auto finding = objection(ref, route, current)) {
        result.findings.push_back(*std::move(finding));
      } else {
        result.routes.push_back(name_of(route));
        if (result.runtime != "unexecuted") result.runtime = current->runtime_status(ref.probe->id);
      }
    }
    if (obstacles.size() == routes.size() || (!obstacles.empty() && !request_.routes.empty()))
      result.findings.push_back({.message = fmt::format("not supported on {}: it {}", request_.target.name(),
                                                        fmt::join(obstacles, ", and "))});
    for (Finding& finding : result.findings) finding.probe = result.probe;
    return result;
  }

 private:
  const std::vector<CurrentCapture>& captures_of(const FamilyPtr& family) {
    return captures_.get(family->name,
                         [&] { return current_captures(project_, ledger_, family, pins_, request_.target); });
  }

  // Why the route does not even claim this target and version.
  [[nodiscard]] std::optional<std::string> obstacle(const FamilyPtr& family, Route route,
                                                    const CurrentCapture* capture) const {
    if (!family->routes.contains(route)) return "has no claim";
    const Floor& floor = family->routes.at(route);
    if (!floor.admits(request_.target)) return "requires " + floor.describe();
    if (!family->fixture.empty() && Applicability(job_for(project_, family, route, pins_)).obstacle(request_.target))
      return "has a module that this target cannot take";
    std::optional<PtxVersion> needed = floor.ptx;
    if (const auto lowest = pins_.abilities.llc.find(request_.target); lowest != pins_.abilities.llc.end())
      needed = std::max(needed, std::optional(lowest->second));
    if (capture != nullptr && !capture->stale) needed = std::max(needed, PtxVersion::parse(capture->facts.ptx_version));
    if (request_.ptx && needed && *needed > *request_.ptx)
      return fmt::format("requires PTX {}, not {},", needed->name(), request_.ptx->name());
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Finding> objection(const ProbeRef& ref, Route route,
                                                 const CurrentCapture* capture) const {
    const Probe& probe = *ref.probe;
    const std::string where = fmt::format("{}, {} route", request_.target.name(), name_of(route));
    std::vector<ExpectationSet> marks = probe.expectations;
    marks.push_back(probe.runtime_failure);
    for (const ExpectationSet& mark : marks) {
      if (!mark.known_failure.empty() && mark.applies(route, request_.target))
        return Finding{.message = fmt::format("a known failure on {}: {}", where, mark.known_failure)};
    }
    if (capture != nullptr && !capture->stale) return std::nullopt;
    return Finding{.exit = Exit::unchecked,
                   .message = fmt::format("no current evidence on {}{}", where,
                                          capture == nullptr ? "" : " (" + capture->stale.value_or("") + ')'),
                   .next = command_for({.toolchain = pins_.name,
                                        .family = ref.family->name,
                                        .target = request_.target.name(),
                                        .route = name_of(route)})};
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

std::vector<GateAnswer> gate(const Project& project, const GateRequest& request, const Workers& workers) {
  Gatekeeper keeper(project, request, workers);
  std::vector<GateAnswer> answers;
  for (const std::string& given : request.names) {
    const bool module = lower(given).ends_with(".ll");
    for (const std::string& name : module ? names_in_module(given) : Strings{given}) {
      for (const ProbeRef& ref : keeper.resolve(name)) answers.push_back(keeper.answer(name, ref));
    }
  }
  return answers;
}

}  // namespace evidence
