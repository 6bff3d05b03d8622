// The libLLVM that the pinned llc loads, asked directly in a child: for its table of intrinsics, and for which of many
// small modules it refuses. llc stops at the first refusal, and takes ten times as long to start as to refuse.
#pragma once

#include "toolchain/toolbox.hpp"

namespace evidence {

// Whether llc has such a library. One that is linked statically, or is a script, has none.
bool has_libllvm(const Pins& pins);

struct Selected {
  enum class Result : std::uint8_t {
    selected,
    refused,  // with a fatal error, which llc would print in the same words
    invalid,  // it is not valid IR
    unknown   // it failed in some other way, which only llc can put into words
  };
  Result result = Result::unknown;
  std::string reason;  // of a refusal
};
// What the back end does with each module of text. Of llc's options, it takes the triple, -mcpu and -mattr.
std::vector<Selected> select_each(Toolbox& toolbox, const Strings& options, const Strings& modules);

struct DeclaredIntrinsic {
  std::string name;         // without overload suffixes
  std::string declaration;  // as LLVM prints it. The Nth overloaded type is the integer of `first_marker + N` bits
  static constexpr unsigned first_marker = 1001;
  static constexpr unsigned markers = 6;
};
// All of `llvm.nvvm.*`, by name.
std::vector<DeclaredIntrinsic> nvvm_intrinsics(Toolbox& toolbox);

// The child's side. `words` is: LIBRARY [OPTION... INPUT] -o OUTPUT. With no input, it lists the intrinsics.
void host_libllvm(const Strings& words);

}  // namespace evidence
