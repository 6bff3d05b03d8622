#include "probe/lookup.hpp"

#include <algorithm>

#include "code/demangle.hpp"
#include "code/pattern.hpp"

namespace evidence {

Strings instructions_of(const Probe& probe) {
  Strings names;
  for (const ExpectationSet& set : probe.expectations) {
    if (!set.known_failure.empty() || set.route || set.llvm || set.cuda || set.below || set.targets != Floor())
      continue;
    for (const Expectation& expectation : set.expectations) {
      if (expectation.topic != Topic::ptx || expectation.least == 0 || is_directive_pattern(expectation.pattern))
        continue;
      for (const std::string& glob : alternatives_of(expectation.pattern)) {
        const std::string name = needs_instructions(glob) ? parts_of_pattern(glob).opcode : glob;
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
      functions_.emplace(probe.operation.intrinsic, ref);
      functions_.emplace(probe.operation.libdevice, ref);
      for (const std::string& name : probe.signature ? Strings() : names_of_symbol(probe.symbol)) {
        if (name != probe.id) functions_.emplace(name, ref);
      }
      for (const std::string& intrinsic : probe.calls)
        callers_.emplace(intrinsic, ProbeRef{.family = family, .probe = &probe, .call = intrinsic});
      // What a user's kernel or a libdevice function happens to hold is no probe of that instruction.
      if (!probe.signature || !probe.operation.libdevice.empty()) continue;
      for (const std::string& instruction : instructions_of(probe))
        instructions_.emplace(instruction, ProbeRef{.family = family, .probe = &probe, .instruction = instruction});
    }
  }
  for (Names* const names : {&libm_, &functions_}) names->erase("");
}

std::vector<ProbeRef> ProbeIndex::find(std::string_view name) const {
  std::string wanted(trim(name));
  if (wanted.starts_with('@')) wanted.erase(0, 1);
  if (wanted.ends_with(';')) wanted.pop_back();
  std::vector<ProbeRef> found;
  for (const bool exact : {true, false}) {
    for (const Names* const names : {&ids_, &libm_, &functions_, &callers_, &instructions_}) {
      if (!exact && (names == &functions_ || names == &callers_)) continue;
      const auto [first, last] = exact ? names->equal_range(wanted) : std::pair(names->begin(), names->end());
      for (auto entry = first; entry != last; ++entry) {
        if (exact || lower(entry->first) == lower(wanted)) found.push_back(entry->second);
      }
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
