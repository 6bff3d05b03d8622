// Checks of what a module declares, against LLVM's intrinsics and the pinned libdevice.
#pragma once

#include "pipeline/stages.hpp"

namespace evidence {

// The exported `__nv_*` functions of libdevice's text.
struct LibdeviceSymbols {
  std::map<std::string, std::string> defined;  // with their signatures
  std::set<std::string> only_declared;

  static LibdeviceSymbols read(std::string_view text);
  // What is wrong with using `name` with this signature; nothing if it is right.
  [[nodiscard]] std::optional<std::string> objection(const std::string& name, const std::string& signature) const;
};

// No tool checks these: a call with the wrong types compiles, links and computes nonsense.
Findings check_libdevice_imports(Toolbox& toolbox, const Job& job);

// libNVVM refuses a wrong signature of its own intrinsics, but takes LLVM's overloaded ones at whatever types they are
// declared with. So the types in such a name must be in its signature.
Findings check_overloads(const Job& job, const Pins& pins);

// By probe, the name, signature and attributes that LLVM gives its intrinsic.
std::map<std::string, Json> check_intrinsics(const Job& job, const Pins& pins, const Blob& canonical,
                                             Findings& findings);

}  // namespace evidence
