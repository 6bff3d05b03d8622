// Derived probes as ordinary family files.
#pragma once

#include "code/opcodes.hpp"
#include "derive/forms.hpp"
#include "probe/family.hpp"

namespace evidence {

struct DerivedProbe {
  IntrinsicForm form;
  Floor floor{.nowhere = true};
  std::set<Opcodes> emitted;  // its net PTX, on each target and with each version that it was checked with
  bool no_code = false;       // ptxas makes no instruction of it somewhere
  bool removed = false;       // on some target, the newest PTX version no longer has it
};
using DerivedProbes = std::vector<DerivedProbe>;

// By family name. A subject that has many probes is split by the next part of their names, and those that have few
// share `nvvm_other`.
std::map<std::string, DerivedProbes> by_family(DerivedProbes probes);

std::string family_text(const std::string& name, const DerivedProbes& probes, int llvm_release);
// The same in memory, to be measured.
FamilyPtr trial_family(const std::string& name, const DerivedProbes& probes);

}  // namespace evidence
