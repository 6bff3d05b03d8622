// One probe, or its control, as a kernel in LLVM IR that every supported LLVM and libNVVM reads.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "code/spelling.hpp"
#include "probe/family.hpp"

namespace evidence {

// Who will read the IR.
struct Dialect {
  Route route = Route::llvm;
  int llvm_release = 0;
  bool long_layout = false;
};

Spelling spelling_of(const Operation& operation, Dialect dialect);

struct Kernel {
  std::string type;  // "void (float addrspace(1)*)"
  std::string definition;
  Strings declarations;
};

Kernel render_probe(const Probe& probe, Dialect dialect);
// The same loads and stores, without the operation. Probes of one signature share a control.
Kernel render_control(const Probe& probe, Dialect dialect);

// The first $a-style name in `text` that the signature has no values for.
std::optional<char> unknown_operand(std::string_view text, const Signature& signature);

}  // namespace evidence
