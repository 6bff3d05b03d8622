#include "diff/compare.hpp"

#include <algorithm>

#include "diff/lines.hpp"
#include "diff/scope.hpp"

namespace evidence {
namespace {

void count_opcodes(const std::string& label, const Opcodes& a, const Opcodes& b, std::vector<CountChange>& counts) {
  for (const std::string& opcode : keys_of_both(a, b))
    counts.push_back({.what = label + opcode,
                      .a = a.contains(opcode) ? a.at(opcode) : 0,
                      .b = b.contains(opcode) ? b.at(opcode) : 0});
}

std::vector<CountChange> count_changes(const ProbeFacts& a, const ProbeFacts& b, bool ptx) {
  std::vector<CountChange> counts;
  if (ptx) {
    count_opcodes("PTX ", a.ptx, b.ptx, counts);
    counts.push_back({.what = "PTX instructions", .a = count_matching(a.ptx, "*"), .b = count_matching(b.ptx, "*")});
  }
  std::erase_if(counts, [](const CountChange& count) { return count.a == count.b; });
  for (const std::string tool : {"ptxas", "libnvjitlink"}) {
    if (!a.cubins.contains(tool) || !b.cubins.contains(tool)) continue;
    const CodeFacts& x = a.cubins.at(tool);
    const CodeFacts& y = b.cubins.at(tool);
    if (x == y || (tool != "ptxas" && x == a.cubins.at("ptxas") && y == b.cubins.at("ptxas"))) continue;
    const std::string prefix = tool == "ptxas" ? "" : "LTO ";
    count_opcodes(prefix + "SASS ", x.sass, y.sass, counts);
    std::erase_if(counts, [](const CountChange& count) { return count.a == count.b && count.what.contains("SASS "); });
    const auto add = [&](const std::string& what, std::uint64_t before, std::uint64_t after) {
      if (before + after > 0)
        counts.push_back(
            {.what = prefix + what, .a = static_cast<std::int64_t>(before), .b = static_cast<std::int64_t>(after)});
    };
    add("instructions", x.instructions, y.instructions);
    add("registers", x.resources.registers, y.resources.registers);
    add("stack bytes", x.resources.stack, y.resources.stack);
    add("shared bytes", x.resources.shared, y.resources.shared);
  }
  return counts;
}

// The stage of the first cubin whose code differs; empty if none does.
std::string code_stage(const ProbeFacts& a, const ProbeFacts& b) {
  for (const auto& [tool, stage] : {std::pair("ptxas", "ptx_assembly"), std::pair("libnvjitlink", "device_link")}) {
    if (a.cubins.contains(tool) && b.cubins.contains(tool) && a.cubins.at(tool).code != b.cubins.at(tool).code)
      return stage;
  }
  return "";
}

KernelChange compare_probe(const SideProbe& a, const SideProbe& b, bool ptx, std::set<std::string>& aspects) {
  KernelChange change;
  if (a.facts && b.facts) {
    const ProbeFacts& x = *a.facts;
    const ProbeFacts& y = *b.facts;
    change.stage = code_stage(x, y);
    const bool other_code = !change.stage.empty();
    if (ptx && x.ptx_code != y.ptx_code) change.stage = "backend_codegen";
    if (!change.stage.empty()) {
      change.verdict = other_code ? "other code" : "other PTX, same machine code";
      change.counts = count_changes(x, y, ptx);
      aspects.insert(other_code ? "code" : "PTX");
    }
    if (x.signature != y.signature) aspects.insert("signature");
    if (x.known_failures != y.known_failures) aspects.insert("known failures");
    if (a.claims != b.claims && x.signature == y.signature) aspects.insert("definition");
    if (!a.claims.empty() && (x.intrinsic != y.intrinsic || x.spelling != y.spelling)) aspects.insert("declaration");
  }
  if (a.facts.has_value() != b.facts.has_value()) {
    change.verdict = a.facts ? "stops compiling" : "starts compiling";
  } else if (a.failure.empty() != b.failure.empty()) {
    change.verdict = a.failure.empty() ? "stops meeting its expectations" : "starts meeting its expectations";
  } else {
    return change;
  }
  change.reason = b.failure.empty() || (b.facts && !a.facts) ? a.failure : b.failure;
  aspects.insert("outcome");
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

std::string first_changed_stage(const Json& a, const Json& b) {
  const auto outputs = [](const Json& stages, const Json& name) {
    std::vector<Json> found;
    for (const Json& stage : stages) {
      if (stage.at("stage") == name) found.push_back(stage.value("output", Json()));
    }
    return found;
  };
  // No later stage reads the canonical IR, and any edit or new LLVM changes it, so it counts only if nothing else did.
  std::vector<Json> order(a.begin(), a.end());
  std::ranges::stable_partition(order,
                                [](const Json& stage) { return stage.at("stage") != "declaration_canonicalization"; });
  for (const Json& stage : order) {
    const std::vector<Json> theirs = outputs(b, stage.at("stage"));
    // Bitcode has no llvm-as before its llvm-dis.
    const std::vector<Json> ours = outputs(a, stage.at("stage"));
    if (!theirs.empty() && (ours.size() == theirs.size() ? ours != theirs : ours.back() != theirs.back()))
      return stage.at("stage").get<std::string>();
  }
  return "";
}

void add_listings(const SideCapture& a, const SideCapture& b, std::map<std::string, KernelChange>& changes) {
  if (changes.empty() || !a.listings || !b.listings) return;
  auto before = a.listings();
  auto after = b.listings();
  for (auto& [id, change] : changes) {
    if (change.stage.empty()) continue;
    if (a.has_ptx && b.has_ptx) change.listings["PTX"] = diff_listings(before[id].ptx, after[id].ptx);
    change.listings["SASS"] = diff_listings(before[id].sass["ptxas"], after[id].sass["ptxas"]);
    if (before[id].sass.size() == 2 && after[id].sass.size() == 2) {
      Strings linked = diff_listings(before[id].sass["libnvjitlink"], after[id].sass["libnvjitlink"]);
      if (linked != change.listings["SASS"]) change.listings["LTO SASS"] = std::move(linked);
    }
  }
}

// What one place shows.
struct Observed {
  std::map<std::string, KernelChange> kernels;
  std::map<std::string, std::set<std::string>> aspects;
  std::map<std::string, std::set<std::string>> definitions;
  Strings breaking;
  Findings findings;
};

Observed observe(const Place& place, const SideCapture& a, const SideCapture& b, bool listings) {
  Observed seen;
  for (const auto& [id, before] : a.probes) {
    if (!b.probes.contains(id)) continue;
    const SideProbe& after = b.probes.at(id);
    if (!before.facts && !after.facts) {
      seen.findings.push_back({.message = "neither side compiles: " + after.failure, .probe = probe_name(place, id)});
      continue;
    }
    KernelChange change = compare_probe(before, after, a.has_ptx && b.has_ptx, seen.aspects[id]);
    if (before.facts && after.facts && before.facts->signature != after.facts->signature)
      seen.breaking.push_back(fmt::format("{}: the signature was {}, and is {}", probe_name(place, id),
                                          before.facts->signature, after.facts->signature));
    for (const std::string& edit : edits_of(before.claims, after.claims))
      seen.definitions[edit].insert(probe_name(place, id));
    if (place.target && change.reason.empty() && !a.assembled_for.empty() && !b.assembled_for.empty() &&
        a.assembled_for != b.assembled_for)
      change.reason =
          fmt::format("The machine code is for different targets: {} and {}.", a.assembled_for, b.assembled_for);
    if (!change.verdict.empty()) seen.kernels[id] = std::move(change);
  }
  if (listings) add_listings(a, b, seen.kernels);
  return seen;
}

void compare_captures(const Sides& sides, bool listings, const Workers& workers, Comparison& result) {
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
    bool same_code = std::ranges::equal(std::views::keys(a.probes), std::views::keys(b.probes));
    for (auto& [id, aspects] : observed[i].aspects) {
      same_code = same_code && !aspects.contains("code") && !aspects.contains("outcome");
      result.probes[probe_name(place, id)].merge(aspects);
    }
    if (std::string stage = first_changed_stage(a.stages, b.stages); !stage.empty())
      result.captures.push_back({.place = place, .stage = std::move(stage), .same_code = same_code});
    for (auto& [id, change] : observed[i].kernels) {
      change.probe = probe_name(place, id);
      std::vector<KernelChange>& known = by_probe[change.probe];
      const auto facts = [](const KernelChange& c) {
        return std::tie(c.verdict, c.stage, c.reason, c.counts, c.listings);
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
  std::ranges::stable_partition(result.kernels,
                                [](const KernelChange& change) { return change.verdict.starts_with("stops"); });
}

}  // namespace

bool Comparison::differs() const {
  return !pins.empty() || !breaking.empty() || !families.empty() || !records.empty() || !captures.empty() ||
         std::ranges::any_of(probes, [](const auto& probe) { return !probe.second.empty(); });
}

Comparison compare(const Sides& sides, bool history, bool listings, const Workers& workers) {
  Comparison result{.findings = sides.a.findings};
  std::ranges::copy_if(sides.b.findings, std::back_inserter(result.findings),
                       [&](const Finding& finding) { return !std::ranges::contains(sides.a.findings, finding); });
  compare_pins(sides, result);
  compare_captures(sides, listings, workers, result);
  compare_families(sides, history, result);
  const auto& before = sides.a.other_records;
  const auto& after = sides.b.other_records;
  for (const Key& key : keys_of_both(before, after)) {
    if (before.contains(key) && after.contains(key)) {
      if (before.at(key) != after.at(key)) result.records.push_back("changed: " + key.label());
    } else {
      result.records.push_back((after.contains(key) ? "added: " : "removed: ") + key.label());
    }
  }
  return result;
}

}  // namespace evidence
