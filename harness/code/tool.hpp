// The tools that make and read code, and the ways in which a run of one can end.
#pragma once

#include <cstdint>

#include "base/names.hpp"

namespace evidence {

// In the order in which they are best hashed: the largest first, and those that share llc's libLLVM last.
enum class Tool : std::uint8_t {
  llc,
  libnvjitlink,
  libnvvm,
  ptxas,
  nvdisasm,
  cuobjdump,
  libdevice,
  llvm_as,
  llvm_dis,
  llvm_link,
  opt
};
constexpr auto names_in(Tool /*unused*/) {
  return name_list("llc", "libnvjitlink", "libnvvm", "ptxas", "nvdisasm", "cuobjdump", "libdevice", "llvm-as",
                   "llvm-dis", "llvm-link", "opt");
}

constexpr bool is_llvm_tool(Tool tool) { return tool == Tool::llc || tool >= Tool::llvm_as; }

enum class Outcome : std::uint8_t {
  succeeded,
  refused,  // the tool said that it does not take the input
  crashed,  // the tool broke on it
  timed_out,
  interrupted  // the machine's trouble: the tool was killed, or could not write all of its output
};
constexpr auto names_in(Outcome /*unused*/) {
  return name_list("succeeded", "refused", "crashed", "timed out", "was interrupted");
}

// Whether the outcome says anything about the input.
constexpr bool is_conclusive(Outcome outcome) {
  return outcome != Outcome::timed_out && outcome != Outcome::interrupted;
}

}  // namespace evidence
