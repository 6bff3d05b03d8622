#include "probe/lookup.hpp"

#include <algorithm>

#include "code/demangle.hpp"
#include "code/pattern.hpp"

namespace evidence {

namespace {

std::string bare_name(std::string_view name) {
  std::string bare(trim(name));
  if (bare.starts_with('@')) bare.erase(0, 1);
  if (bare.ends_with(';')) bare.pop_back();
  return without_pointee_types(bare);
}

std::string opcode_in(const std::string& glob) {
  return needs_instructions(glob) ? parts_of_pattern(glob).opcode : glob;
}

// "i32", "v2f16" or "p3".
bool is_type_suffix(std::string_view part) {
  if (part.starts_with('v')) part.remove_prefix(std::min(part.find_first_of("bfi"), part.size()));
  if (part.starts_with("bf")) part.remove_prefix(1);
  return part.size() > 1 && std::string_view("fip").contains(part.front()) && parse_count(part.substr(1));
}

// The name of an overloaded NVVM intrinsic without its types. Most names that end in a type, such as
// `shfl.sync.idx.i32`, are no overloads, but all that end in a pointer are.
std::optional<std::string_view> overloaded_stem(std::string_view name) {
  constexpr std::string_view prefix = "llvm.nvvm.";
  constexpr auto by_value =
      name_list("ex2.approx", "ex2.approx.ftz", "fabs", "fabs.ftz", "flo.s", "flo.u", "fshl.clamp", "fshr.clamp");
  const auto last_part = [&] { return name.substr(name.rfind('.') + 1); };
  if (!name.starts_with(prefix) || !is_type_suffix(last_part())) return std::nullopt;
  const bool by_pointer = last_part().starts_with('p');
  name = name.substr(0, name.rfind('.'));
  if (!by_pointer)
    return std::ranges::contains(by_value, name.substr(prefix.size())) ? std::optional(name) : std::nullopt;
  const auto has_two_types = [&](std::string_view group) { return name.substr(prefix.size()).starts_with(group); };
  if (std::ranges::any_of(name_list("atomic.", "ldg.", "ldu.", "move.", "ptr."), has_two_types) &&
      is_type_suffix(last_part()))
    name = name.substr(0, name.rfind('.'));
  return name;
}

bool has_word(std::string_view text, std::string_view word) {
  const auto is_inside = [&](std::size_t at) {
    return at < text.size() && std::isalnum(static_cast<unsigned char>(text[at])) != 0;
  };
  for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
    // A pointer's suffix may go on with the type that it points to.
    if (!is_inside(at - 1) && (!is_inside(at + word.size()) || word.starts_with("llvm_"))) return true;
  }
  return false;
}

}  // namespace

std::string without_pointee_types(std::string_view intrinsic) {
  if (!intrinsic.starts_with("llvm.")) return std::string(intrinsic);
  std::vector<std::string_view> parts = split(intrinsic, '.');
  for (std::string_view& part : parts) {
    const std::size_t pointee = std::min(part.find_first_not_of("0123456789", 1), part.size());
    if (part.starts_with('p') && pointee > 1 && is_type_suffix(part.substr(pointee))) part = part.substr(0, pointee);
  }
  return fmt::format("{}", fmt::join(parts, "."));
}

bool may_have_name(std::string_view text, const Strings& names) {
  // Templates, escapes and modules make names that the text does not spell.
  if (text.contains("${") || text.contains('\\') || text.contains("fixture")) return true;
  const std::string spelled = lower(probe_id(text));
  return std::ranges::any_of(names, [&](const std::string& name) {
    return has_word(spelled, lower(probe_id(bare_name(name.substr(name.rfind('/') + 1)))));
  });
}

bool claims_instruction(const Probe& probe, const Site& site, const std::string& instruction) {
  const auto claims = [&](const Expectation& expectation) {
    const std::string& pattern = expectation.pattern;
    return expectation.topic == Topic::ptx && expectation.least > 0 && alternatives_of(pattern).size() == 1 &&
           opcode_in(pattern) == instruction;
  };
  return std::ranges::any_of(sets_at(probe.expectations, site), [&](const ExpectationSet& set) {
    return set.known_failure.empty() && std::ranges::any_of(set.expectations, claims);
  });
}

Strings instructions_of(const Probe& probe) {
  Strings names;
  for (const ExpectationSet& set : probe.expectations) {
    if (!set.known_failure.empty() || set.route || set.llvm || set.cuda || set.targets != Floor()) continue;
    for (const Expectation& expectation : set.expectations) {
      if (expectation.topic != Topic::ptx || expectation.least == 0 || is_directive_pattern(expectation.pattern))
        continue;
      for (const std::string& glob : alternatives_of(expectation.pattern)) {
        const std::string name = opcode_in(glob);
        if (name.find_first_of("*?[") == std::string::npos && !std::ranges::contains(names, name))
          names.push_back(name);
      }
    }
  }
  return names;
}

ProbeIndex::ProbeIndex(const std::vector<std::shared_ptr<const Family>>& families) {
  for (const auto& family : families) {
    for (const Probe& probe : family->probes) {
      const ProbeRef ref{.family = family, .probe = &probe};
      ids_.emplace(ref.name(), ref);
      ids_.emplace(probe.id, ref);
      libm_.emplace(probe.libm.name, ref);
      for (const std::string& alias : probe.libm.aliases) libm_.emplace(alias, ref);
      const std::string intrinsic_name = without_pointee_types(probe.operation.intrinsic);
      functions_.emplace(intrinsic_name, ref);
      if (const auto stem = overloaded_stem(intrinsic_name)) overloaded_.emplace(*stem, ref);
      functions_.emplace(probe.operation.libdevice, ref);
      for (const std::string& name : probe.signature ? Strings() : names_of_symbol(probe.symbol)) {
        if (name != probe.id) functions_.emplace(name, ref);
      }
      for (const std::string& intrinsic : probe.calls)
        callers_.emplace(without_pointee_types(intrinsic),
                         ProbeRef{.family = family, .probe = &probe, .call = intrinsic});
      // What a user's kernel or a libdevice function happens to hold is no probe of that instruction.
      if (!probe.signature || !probe.operation.libdevice.empty()) continue;
      for (const std::string& instruction : instructions_of(probe))
        instructions_.emplace(instruction, ProbeRef{.family = family, .probe = &probe, .instruction = instruction});
    }
  }
  for (Names* const names : {&libm_, &functions_}) names->erase("");
}

std::vector<ProbeRef> ProbeIndex::find(std::string_view name) const {
  const std::string wanted = bare_name(name);
  std::vector<ProbeRef> found;
  for (const bool exact : {true, false}) {
    for (const Names* const names : {&ids_, &libm_, &functions_, &overloaded_, &callers_, &instructions_}) {
      if (!exact && (names == &functions_ || names == &overloaded_ || names == &callers_)) continue;
      const auto [first, last] = exact ? names->equal_range(wanted) : std::pair(names->begin(), names->end());
      for (auto entry = first; entry != last; ++entry) {
        if (exact || lower(entry->first) == lower(wanted)) found.push_back(entry->second);
      }
      // A probe that was written for an instruction says more of it than one that happened to emit it.
      const auto is_derived = [](const ProbeRef& ref) { return ref.family->derived_from != 0; };
      if (names == &instructions_ && !std::ranges::all_of(found, is_derived)) std::erase_if(found, is_derived);
      if (!found.empty()) return found;
    }
  }
  return found;
}

std::vector<ProbeRef> ProbeIndex::require(std::string_view name) const {
  std::vector<ProbeRef> found = find(name);
  Strings names;
  if (found.size() > 1 && lower(found.front().probe->id) == lower(name)) {
    for (const ProbeRef& ref : found) names.push_back(ref.name());
    throw Error(Exit::usage, "several families have a probe '{}'; name one: {}", name, some_of(names));
  }
  if (!found.empty()) return found;
  for (const Names* const kind : {&ids_, &libm_, &functions_, &callers_, &instructions_}) {
    for (const auto& [known, ref] : *kind) {
      if (known.contains('/') == name.contains('/')) names.push_back(known);
    }
  }
  throw Error(Exit::usage, "no probe, intrinsic or instruction is called '{}'{}", name, suggestion(name, names));
}

}  // namespace evidence
