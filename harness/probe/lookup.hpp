// Finding probes by the names that users have for them.
#pragma once

#include <memory>

#include "probe/family.hpp"

namespace evidence {

struct ProbeRef {
  std::shared_ptr<const Family> family;
  const Probe* probe = nullptr;
  std::string instruction;  // if it was found by one
  std::string call;         // if it is a user's kernel that was found by an intrinsic that it calls

  [[nodiscard]] std::string name() const { return family->name + '/' + probe->id; }
};

// The PTX instructions that a probe may stand for: the exact opcodes that it expects on every route and target. Only
// the evidence says which sides of a pattern "a|b" it has.
Strings instructions_of(const Probe& probe);

// Whether its claims at the site vouch for this very instruction, and not for one of several.
bool claims_instruction(const Probe& probe, const Site& site, const std::string& instruction);

// An intrinsic's name as LLVM spells it since pointers are opaque: `.p3i8` is `.p3`.
std::string without_pointee_types(std::string_view intrinsic);

// False only if the family in this TOML text can have no probe that ProbeIndex finds by one of the names.
bool may_have_name(std::string_view text, const Strings& names);

class ProbeIndex {
 public:
  explicit ProbeIndex(const std::vector<std::shared_ptr<const Family>>& families);

  // Tries `name` as family/id, an id, a libm name or alias, an intrinsic, libdevice function or kernel, an intrinsic
  // without its overload suffixes or that a user's kernel calls, and a PTX instruction. The first kind that matches
  // decides. An intrinsic or function is a symbol, whose letter case counts; for the other kinds, it counts only where
  // it tells two names apart.
  [[nodiscard]] std::vector<ProbeRef> find(std::string_view name) const;
  // As find, but no match is an Error with the nearest names, and so is an id that several families have.
  [[nodiscard]] std::vector<ProbeRef> require(std::string_view name) const;

 private:
  using Names = std::multimap<std::string, ProbeRef>;
  Names ids_;
  Names libm_;
  Names functions_;
  Names overloaded_;  // by the names of intrinsics without their types
  Names callers_;
  Names instructions_;
};

}  // namespace evidence
