// The symbols of an LLVM IR module: enough to find its kernels and check what it calls.
#pragma once

#include <optional>

#include "code/model.hpp"
#include "code/release.hpp"

namespace evidence {

struct IrModule {
  std::string triple;
  Symbols symbols;
  std::set<std::string> used;  // what @llvm.used keeps alive
  bool nvvm_version = false;   // carries !nvvmir.version
  bool opaque_pointers = false;
  std::optional<int> reflect_ftz;  // the module flag nvvm-reflect-ftz
  bool line_tables = false;        // a compile unit has line tables only
  bool full_debug = false;         // one has all debug information
};

// Never fails: judging the text is the compilers' job.
IrModule read_ir(std::string_view text);

// A call of an `llvm.*` function, with its types as they are written.
struct IntrinsicCall {
  struct Argument {
    std::string type;
    std::string integer;  // its value, if that is an integer constant
  };
  std::string name;
  std::string result;
  std::vector<Argument> arguments;
};

// The first call of each.
std::vector<IntrinsicCall> read_intrinsic_calls(std::string_view text);

// The major LLVM release that wrote this bitcode, if it says.
std::optional<int> bitcode_producer(std::string_view bytes);

// Before CUDA 12.8, libNVVM takes the data layout only with every default spelt out.
bool needs_long_layout(const Release& cuda);
// The data layout and the triple of a module.
std::string nvptx_target_lines(bool long_layout = false);

}  // namespace evidence
