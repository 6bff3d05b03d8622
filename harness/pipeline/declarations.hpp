// Checks of what a module declares, against LLVM's intrinsics and the pinned libdevice.
#pragma once

#include "pipeline/job.hpp"

namespace evidence {

// The exported functions of libdevice's text. The rest of the result is left empty.
LibdeviceFacts read_libdevice_symbols(std::string_view text);
// The record of the toolchain's libdevice.
Record libdevice_record(Toolbox& toolbox);
// What is wrong with using `name` with this signature; nothing if it is right.
std::optional<std::string> objection_to(const LibdeviceFacts& libdevice, const std::string& name,
                                        const std::string& signature);

// No tool checks these: a call with the wrong types compiles, links and computes nonsense.
Findings check_libdevice_imports(Toolbox& toolbox, const FamilyModule& module);

// libNVVM refuses a wrong signature of its own intrinsics, but takes LLVM's overloaded ones at whatever types they are
// declared with. So the types in such a name must be in its signature.
Findings check_overloads(const Job& job, const Pins& pins);

// By probe, the name and attributes that LLVM gives its intrinsic.
std::map<std::string, CanonicalIntrinsic> check_intrinsics(const Job& job, const Pins& pins, const Blob& canonical,
                                                           Findings& findings);

}  // namespace evidence
