// The declarations of an LLVM IR module: enough to find its kernels and check what it calls.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace evidence {

struct IrFunction {
  bool defined = false;
  bool kernel = false;
  bool local = false;              // of a linkage that lets LLVM drop it when nothing calls it
  std::string signature;           // "float(float, ptr)": every pointer is spelled as an opaque one
  std::string attributes;          // its attribute group's text
  std::set<std::string> mentions;  // the globals that its body names
  std::size_t body = 0;            // its braces are text[body, end)
  std::size_t end = 0;
};

struct IrModule {
  std::string triple;
  std::map<std::string, IrFunction> functions;
  std::set<std::string> used;  // what @llvm.used keeps alive
  bool nvvm_version = false;   // carries !nvvmir.version
  bool opaque_pointers = false;
};

// Never fails: judging the text is the compilers' job.
IrModule read_ir(std::string_view text);

// The major LLVM release that wrote this bitcode, if it says.
std::optional<int> bitcode_producer(std::string_view bytes);

}  // namespace evidence
