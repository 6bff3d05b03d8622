// The operations of LLVM IR by their names and types, whatever their operands are.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace evidence {

struct IrOperation {
  std::string name;               // "frem float", "fptosi float to i1", or a call's "llvm.round.f32"
  bool has_free_operands = true;  // each is a value of its own, and no constant
};

// One for each instruction that has a result, but for bitcasts.
std::vector<IrOperation> read_operations(std::string_view ir);

}  // namespace evidence
