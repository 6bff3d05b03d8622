#include "gate/gate.hpp"

#include <algorithm>

#include "code/ir.hpp"
#include "code/lexer.hpp"
#include "probe/lookup.hpp"
#include "project/entry.hpp"
#include "project/plan.hpp"

namespace evidence {
namespace {

struct Question {
  std::string name;
  std::string signature;  // as a module declares it
};

// The NVVM intrinsics and libdevice functions that a module calls.
std::vector<Question> questions_in(const std::string& file, GateReport& report) {
  const Blob text = read_fixture(file).module;
  for (Lexer lexer(text.bytes(), Lexer::Language::llvm); !lexer.done();)
    report.inline_assembly += lexer.take() == "asm" ? 1 : 0;
  const IrModule module = read_ir(text.bytes());
  std::set<std::string> called;
  for (const auto& [caller, symbol] : module.symbols) called.insert(symbol.mentions.begin(), symbol.mentions.end());
  std::vector<Question> questions;
  for (const std::string& name : called) {
    const auto callee = module.symbols.find(name);
    const bool declared = callee != module.symbols.end() && !callee->second.defined;
    if (name.starts_with("llvm.nvvm.") || (name.starts_with("__nv_") && declared))
      questions.push_back({.name = name, .signature = declared ? callee->second.signature : ""});
  }
  if (questions.empty())
    throw Error(Exit::usage, "{} calls no NVVM intrinsic and no libdevice function, so there is nothing to look up",
                file);
  return questions;
}

std::string probed_signature(const Probe& probe) {
  const Kernel kernel = render_probe(probe, {.route = Route::llvm, .llvm_release = probe.operation.since});
  const IrModule module = read_ir(fmt::format("{}", fmt::join(kernel.declarations, "\n")));
  const auto found =
      module.symbols.find(probe.operation.libdevice.empty() ? probe.operation.intrinsic : probe.operation.libdevice);
  return found == module.symbols.end() ? "" : found->second.signature;
}

// Probes that share a name differ in their operands, which a name does not give. If they disagree, nothing is known.
void mark_ambiguity(const Question& question, std::span<GateAnswer> answers) {
  Strings supported;
  for (const GateAnswer& answer : answers) {
    if (answer.findings.empty()) supported.push_back(answer.probe);
  }
  for (GateAnswer& answer : supported.empty() ? std::span<GateAnswer>() : answers) {
    for (Finding& finding : answer.findings) {
      finding.exit = Exit::unchecked;
      finding.message += fmt::format("\n{} also stands for {}, which holds: name the probe that has your operands",
                                     question.name, some_of(supported, 3));
    }
  }
}

// One kernel that compiles shows that its intrinsics do. One that does not may fail for any other reason.
void keep_best_caller(const Question& question, std::size_t first, std::vector<GateAnswer>& answers) {
  const auto callers = std::span(answers).subspan(first);
  const auto holds = std::ranges::find_if(callers, [](const GateAnswer& answer) { return answer.findings.empty(); });
  if (holds != callers.end()) std::iter_swap(callers.begin(), holds);
  answers.resize(first + 1);
  for (Finding& finding : answers.back().findings) {
    finding.exit = Exit::unchecked;
    finding.message = fmt::format("no evidence for {}, which only kernels of your own call. For this kernel: {}",
                                  question.name, finding.message);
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

  GateAnswer answer(const Question& question, const ProbeRef& ref) {
    GateAnswer result{.asked = question.name, .probe = ref.name()};
    const bool intrinsic = question.name.starts_with("llvm.") || question.name.starts_with("@llvm.");
    if (!question.signature.empty() && ref.probe->signature && question.signature != probed_signature(*ref.probe))
      result.findings.push_back(
          {.message = fmt::format("the module declares {} as {}, but the evidence is of {}", question.name,
                                  question.signature, probed_signature(*ref.probe))});
    std::vector<Route> routes = request_.routes;
    if (routes.empty()) std::ranges::copy(std::views::keys(ref.family->routes), std::back_inserter(routes));
    Strings obstacles;
    Strings unshown;
    for (const Route route : routes) {
      const auto capture = std::ranges::find(captures_of(ref.family), route, &CurrentCapture::route);
      const CurrentCapture* const current = capture == captures_of(ref.family).end() ? nullptr : &*capture;
      if (const auto reason = obstacle(ref.family, route, current)) {
        obstacles.push_back(fmt::format("{} on the {} route", *reason, name_of(route)));
      } else if (intrinsic && ref.call.empty() &&
                 spelling_of(ref.probe->operation, {.route = route, .llvm_release = pins_.llvm_release()}) !=
                     Spelling::intrinsic) {
        obstacles.push_back(fmt::format("was not probed as the intrinsic on the {} route", name_of(route)));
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
        const RuntimeStatus runtime = current->runtime_status(ref.probe->id);
        result.runtime = std::min(result.runtime.value_or(runtime), runtime);
        result.assembled_for = current->facts.assembled_for;
      }
    }
    if (obstacles.size() == routes.size() || (!obstacles.empty() && !request_.routes.empty()))
      result.findings.push_back({.message = fmt::format("not supported on {}: it {}", request_.target.name(),
                                                        fmt::join(obstacles, ", and "))});
    if (!unshown.empty() && (result.routes.empty() || !request_.routes.empty())) {
      result.findings.push_back(
          {.exit = Exit::unchecked,
           .message = fmt::format("no evidence on {}: {}", request_.target, fmt::join(unshown, ", and "))});
    }
    for (Finding& finding : result.findings) finding.probe = result.probe;
    return result;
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

  // Why the route does not even claim this target and version.
  [[nodiscard]] std::optional<std::string> obstacle(const FamilyPtr& family, Route route,
                                                    const CurrentCapture* capture) const {
    if (!family->routes.contains(route)) return "has no claim";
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

  [[nodiscard]] std::optional<Finding> objection(const ProbeRef& ref, Route route,
                                                 const CurrentCapture* capture) const {
    const std::string where = fmt::format("{}, {} route", request_.target.name(), name_of(route));
    if (const Strings reasons =
            known_failures(*ref.probe, {.route = route, .target = request_.target, .releases = pins_.releases()});
        !reasons.empty())
      return Finding{.message = fmt::format("a known failure on {}: {}", where, reasons.front())};
    if (capture != nullptr && capture->row(ref.probe->id) != nullptr) {
      const Strings failures = capture->failed_runs(ref.probe->id);
      if (failures.empty()) return std::nullopt;
      return Finding{.message = fmt::format("not supported on {}: {}", where, failures.front())};
    }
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

GateReport gate(const Project& project, const GateRequest& request, const Workers& workers) {
  Gatekeeper keeper(project, request, workers);
  GateReport report;
  for (const std::string& given : request.names) {
    if (lower(given).ends_with(".ptx") || lower(given).ends_with(".bc"))
      throw Error(Exit::usage, "gate reads a module only as .ll text, and {} is not that", given);
    for (const Question& question :
         type_of_module(given) == FileType::ll ? questions_in(given, report) : std::vector{Question{.name = given}}) {
      const std::size_t first = report.answers.size();
      const std::vector<ProbeRef> refs = keeper.resolve(question.name);
      for (const ProbeRef& ref : refs) report.answers.push_back(keeper.answer(question, ref));
      if (!refs.front().call.empty()) keep_best_caller(question, first, report.answers);
      mark_ambiguity(question, std::span(report.answers).subspan(first));
    }
  }
  return report;
}

}  // namespace evidence
