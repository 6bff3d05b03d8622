#include "diff/compare.hpp"

#include <algorithm>

#include "code/demangle.hpp"
#include "diff/explain.hpp"
#include "diff/scope.hpp"

namespace evidence {
namespace {

// What both sides know of a probe.
struct Known {
  bool ptx = false;
  bool directives = false;
  bool diagnostics = false;
  bool spills = false;
};

// The most that each resource grew by, in any cubin.
Resources growth_of(const ProbeFacts& a, const ProbeFacts& b, bool spills) {
  Resources growth;
  for (const auto& [tool, before] : a.cubins) {
    if (!b.cubins.contains(tool)) continue;
    const Resources& after = b.cubins.at(tool).resources;
    for (const auto amount : {&Resources::registers, &Resources::stack, &Resources::shared, &Resources::spills}) {
      if (after.*amount > before.resources.*amount)
        growth.*amount = std::max(growth.*amount, after.*amount - before.resources.*amount);
    }
  }
  if (!spills) growth.spills = 0;
  return growth;
}

Strings diagnostic_changes(const Warnings& a, const Warnings& b) {
  Strings changes;
  for (const std::string& text : keys_of_both(a, b)) {
    if (a.contains(text) != b.contains(text)) changes.push_back((b.contains(text) ? "new: " : "gone: ") + text);
  }
  return changes;
}

// The stage of the first cubin whose code differs, if one does.
std::optional<StageName> code_stage(const ProbeFacts& a, const ProbeFacts& b) {
  if (has_other_code(a, b, Tool::ptxas)) return StageName::ptx_assembly;
  if (has_other_code(a, b, Tool::libnvjitlink)) return StageName::device_link;
  return std::nullopt;
}

std::optional<KernelChange> compare_probe(const SideProbe& a, const SideProbe& b, const Known& known,
                                          Aspects& aspects) {
  std::optional<KernelChange> change;
  if (a.facts && b.facts) {
    const ProbeFacts& x = *a.facts;
    const ProbeFacts& y = *b.facts;
    const std::optional<StageName> other_code = code_stage(x, y);
    const Strings directives = known.directives ? directive_changes(x.directives, y.directives) : Strings();
    const bool other_ptx = known.ptx && (x.ptx_code != y.ptx_code || !directives.empty());
    if (other_code || other_ptx) {
      // Embedded PTX is itself what ships.
      const bool same_code = !other_code && !x.cubins.empty() && !y.cubins.empty();
      change = {.verdict = same_code ? KernelVerdict::other_ptx : KernelVerdict::other_code,
                .stage = other_ptx ? StageName::backend_codegen : other_code,
                .growth = growth_of(x, y, known.spills),
                .counts = count_changes(x, y, known.ptx, known.spills),
                .directives = directives};
      aspects.insert(same_code ? Aspect::ptx : Aspect::code);
    }
    if (const Strings said = known.diagnostics ? diagnostic_changes(x.warnings, y.warnings) : Strings();
        !said.empty()) {
      if (!change) change = {.verdict = KernelVerdict::other_diagnostics};
      change->diagnostics = said;
      aspects.insert(Aspect::diagnostics);
    }
    if (x.signature != y.signature) aspects.insert(Aspect::signature);
    if (x.known_failures != y.known_failures) aspects.insert(Aspect::known_failures);
    if (a.claims != b.claims && x.signature == y.signature) aspects.insert(Aspect::definition);
    if (!a.claims.empty() && (x.intrinsic != y.intrinsic || x.spelling != y.spelling))
      aspects.insert(Aspect::declaration);
  }
  const bool both_compile = a.facts.has_value() == b.facts.has_value();
  if (both_compile && a.failure.message.empty() == b.failure.message.empty()) return change;
  if (!change) change.emplace();
  if (both_compile) {
    change->verdict = a.failure.message.empty() ? KernelVerdict::stops_meeting : KernelVerdict::starts_meeting;
  } else {
    change->verdict = a.facts ? KernelVerdict::stops_compiling : KernelVerdict::starts_compiling;
  }
  change->reason = b.failure.message.empty() || (b.facts && !a.facts) ? a.failure.message : b.failure.message;
  aspects.insert(Aspect::outcome);
  return change;
}

// "sass was {...}, and is gone", for each key that differs. Another signature is reported as breaking.
Strings edits_of(const Json& a, const Json& b) {
  Strings edits;
  if (!a.is_object() || !b.is_object()) return edits;
  for (const std::string& key : keys_of_both(a.get_ref<const Json::object_t&>(), b.get_ref<const Json::object_t&>())) {
    if (key == "signature" || a.value(key, Json()) == b.value(key, Json())) continue;
    edits.push_back(fmt::format("{} was {}, and is {}", key, a.contains(key) ? json_line(a.at(key)) : "absent",
                                b.contains(key) ? json_line(b.at(key)) : "gone"));
  }
  return edits;
}

// One digest of each of the stages with this name.
std::vector<std::optional<Digest>> digests_of(const StageRecords& stages, StageName name,
                                              std::optional<Digest> StageRecord::* which) {
  std::vector<std::optional<Digest>> found;
  for (const StageRecord& stage : stages) {
    if (stage.name == name) found.push_back(stage.*which);
  }
  return found;
}

std::optional<StageName> first_changed_stage(const StageRecords& a, const StageRecords& b) {
  // No later stage reads the canonical IR, and any edit or new LLVM changes it, so it counts only if nothing else did.
  std::vector<StageName> order;
  std::ranges::transform(a, std::back_inserter(order), &StageRecord::name);
  std::ranges::stable_partition(order, [](StageName name) { return name != StageName::declaration_canonicalization; });
  for (const StageName name : order) {
    const auto ours = digests_of(a, name, &StageRecord::output);
    const auto theirs = digests_of(b, name, &StageRecord::output);
    // Bitcode has no llvm-as before its llvm-dis.
    if (!theirs.empty() && (ours.size() == theirs.size() ? ours != theirs : ours.back() != theirs.back())) return name;
  }
  return std::nullopt;
}

// Of the whole cubins, and so also of a kernel that has no row in its record.
bool has_same_cubin_code(const StageRecords& a, const StageRecords& b) {
  return std::ranges::all_of(
      std::array{StageName::ptx_assembly, StageName::object_link, StageName::device_link}, [&](StageName name) {
        return digests_of(a, name, &StageRecord::code) == digests_of(b, name, &StageRecord::code);
      });
}

// Two formats may count one PTX file differently, and that is no change.
bool may_differ_in_ptx(const SideCapture& a, const SideCapture& b) {
  const auto ours = digests_of(a.stages, StageName::backend_codegen, &StageRecord::output);
  return a.format == b.format || ours.empty() ||
         ours != digests_of(b.stages, StageName::backend_codegen, &StageRecord::output);
}

// Format 1 recorded none of the last three, and a cubin has other directives than PTX.
Known known_of(const SideProbe& a, const SideProbe& b, bool recent, bool other_ptx) {
  const auto has_ptx = [](const SideProbe& probe) { return probe.facts && !probe.facts->ptx_code.empty(); };
  const auto was_compiled = [&](const SideProbe& probe) { return has_ptx(probe) && !probe.facts->cubins.empty(); };
  return {.ptx = other_ptx && has_ptx(a) && has_ptx(b),
          .directives = recent && has_ptx(a) == has_ptx(b),
          .diagnostics = recent && was_compiled(a) && was_compiled(b),
          .spills = recent && a.knows_spills && b.knows_spills};
}

void add_listings(const SideCapture& a, const SideCapture& b, std::map<std::string, KernelChange>& changes) {
  if (changes.empty() || !a.listings || !b.listings) return;
  auto before = a.listings();
  auto after = b.listings();
  for (auto& [id, change] : changes) {
    if (change.stage)
      change.listings = explain({.facts = a.probes.at(id).facts.value(), .listing = before[id]},
                                {.facts = b.probes.at(id).facts.value(), .listing = after[id]});
  }
}

// What one place shows.
struct Observed {
  std::map<std::string, KernelChange> kernels;
  std::map<std::string, Aspects> aspects;
  std::map<std::string, std::set<std::string>> definitions;
  Strings breaking;
  Findings findings;
};

Observed observe(const Place& place, const SideCapture& a, const SideCapture& b, bool listings) {
  Observed seen;
  const bool recent = a.format > 1 && b.format > 1;
  const bool other_ptx = may_differ_in_ptx(a, b);
  for (const auto& [id, before] : a.probes) {
    if (!b.probes.contains(id)) continue;
    const SideProbe& after = b.probes.at(id);
    if (!before.facts && !after.facts) {
      if (before.known_refusal && after.known_refusal) {
        seen.aspects.try_emplace(id);
      } else {
        seen.findings.push_back(
            {.message = "neither side compiles: " + after.failure.message, .probe = probe_name(place, id)});
      }
      continue;
    }
    std::optional<KernelChange> change =
        compare_probe(before, after, known_of(before, after, recent, other_ptx), seen.aspects[id]);
    if (before.facts && after.facts && before.facts->signature != after.facts->signature)
      seen.breaking.push_back(fmt::format("{}: the signature was {}, and is {}", probe_name(place, id),
                                          before.facts->signature, after.facts->signature));
    for (const std::string& edit : edits_of(before.claims, after.claims))
      seen.definitions[edit].insert(probe_name(place, id));
    if (!change) continue;
    if (place.target && change->reason.empty() && a.assembled_for && b.assembled_for &&
        a.assembled_for != b.assembled_for)
      change->reason =
          fmt::format("The machine code is for different targets: {} and {}.", *a.assembled_for, *b.assembled_for);
    seen.kernels[id] = std::move(*change);
  }
  if (listings) add_listings(a, b, seen.kernels);
  return seen;
}

void compare_captures(const Sides& sides, bool history, bool listings, const Workers& workers, Comparison& result) {
  std::vector<Place> places;
  for (const auto& [place, capture] : sides.a.captures) {
    if (const auto twin = sides.b.captures.find(place);
        twin != sides.b.captures.end() && !capture.unchecked && !twin->second.unchecked)
      places.push_back(place);
  }
  std::vector<Observed> observed(places.size());
  workers.for_each("comparing", places.size(), [&](std::size_t i) {
    observed[i] = observe(places[i], sides.a.captures.at(places[i]), sides.b.captures.at(places[i]), listings);
  });
  std::map<std::string, std::vector<KernelChange>> by_probe;
  for (std::size_t i = 0; i < places.size(); ++i) {
    const Place& place = places[i];
    const SideCapture& a = sides.a.captures.at(place);
    const SideCapture& b = sides.b.captures.at(place);
    bool same_code = std::ranges::equal(std::views::keys(a.probes), std::views::keys(b.probes)) &&
                     (!history || has_same_cubin_code(a.stages, b.stages));
    for (auto& [id, aspects] : observed[i].aspects) {
      same_code = same_code && !aspects.contains(Aspect::code) && !aspects.contains(Aspect::outcome);
      result.probes[probe_name(place, id)].merge(aspects);
    }
    if (const auto stage = first_changed_stage(a.stages, b.stages))
      result.captures.push_back({.place = place, .stage = *stage, .same_code = same_code});
    for (auto& [id, change] : observed[i].kernels) {
      change.probe = probe_name(place, id);
      std::vector<KernelChange>& known = by_probe[change.probe];
      const auto facts = [](const KernelChange& c) {
        return std::tie(c.verdict, c.stage, c.reason, c.counts, c.directives, c.diagnostics, c.listings);
      };
      const auto alike = std::ranges::find(known, facts(change), facts);
      (alike == known.end() ? known.emplace_back(std::move(change)) : *alike).places.push_back(place.label());
    }
    for (auto& [edit, probes] : observed[i].definitions) result.definitions[edit].merge(probes);
    std::ranges::copy_if(observed[i].breaking, std::back_inserter(result.breaking),
                         [&](const std::string& line) { return !std::ranges::contains(result.breaking, line); });
    std::ranges::copy_if(observed[i].findings, std::back_inserter(result.findings),
                         [&](const Finding& finding) { return !std::ranges::contains(result.findings, finding); });
  }
  for (auto& [probe, changes] : by_probe) std::ranges::move(changes, std::back_inserter(result.kernels));
  std::ranges::stable_sort(result.kernels, std::greater(), [](const KernelChange& change) {
    const Resources& more = change.growth;
    return std::tuple(change.stops_working(), more.spills, more.stack, more.registers, more.shared);
  });
}

}  // namespace

bool Comparison::differs() const {
  return !pins.empty() || !breaking.empty() || !families.empty() || !records.empty() || !captures.empty() ||
         std::ranges::any_of(probes, [](const auto& probe) { return !probe.second.empty(); });
}

bool Comparison::differs_in_code() const {
  const auto is_of_code = [](Aspect aspect) {
    return aspect == Aspect::code || aspect == Aspect::outcome || aspect >= Aspect::signature;
  };
  return regresses() || !std::ranges::all_of(captures, &CaptureChange::same_code) ||
         std::ranges::any_of(probes | std::views::values | std::views::join, is_of_code);
}

bool Comparison::regresses() const {
  return loses || !breaking.empty() || std::ranges::any_of(kernels, &KernelChange::is_regression);
}

bool Comparison::fails(FailOn fail_on) const {
  if (fail_on == FailOn::regression) return regresses();
  return fail_on == FailOn::code ? differs_in_code() : differs();
}

std::map<std::string, KernelChange> changes_between(const SideCapture& a, const SideCapture& b, bool listings) {
  return observe({}, a, b, listings).kernels;
}

Comparison compare(const Sides& sides, bool history, bool listings, const Workers& workers) {
  Comparison result{.findings = sides.a.findings};
  std::ranges::copy_if(sides.b.findings, std::back_inserter(result.findings),
                       [&](const Finding& finding) { return !std::ranges::contains(sides.a.findings, finding); });
  compare_pins(sides, result);
  compare_requirements(sides, result);
  compare_captures(sides, history, listings, workers, result);
  if (sides.of_files) {
    compare_kernel_sets(sides, result);
  } else {
    compare_families(sides, history, result);
  }
  for (const Snapshot* const side : {&sides.a, &sides.b}) {
    for (const auto& [place, capture] : side->captures) {
      for (const auto& [id, probe] : capture.probes) {
        const std::string& symbol = probe.symbol.empty() ? id : probe.symbol;
        if (const std::string name = stable_name(symbol); name != symbol)
          result.demangled[probe_name(place, id)] = probe_name(place, name);
      }
    }
  }
  const auto& before = sides.a.other_records;
  const auto& after = sides.b.other_records;
  for (const Key& key : keys_of_both(before, after)) {
    if (before.contains(key) && after.contains(key)) {
      if (before.at(key) != after.at(key)) result.records.push_back("changed: " + key.label());
    } else {
      result.records.push_back((after.contains(key) ? "added: " : "removed: ") + key.label());
    }
  }
  for (const auto& [seal, text] : sides.b.withdrawn) {
    if (!sides.a.withdrawn.contains(seal)) result.records.push_back("withdrawn: " + text);
  }
  return result;
}

}  // namespace evidence
