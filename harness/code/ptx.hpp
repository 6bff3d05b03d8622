// What a PTX module holds.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/digest.hpp"
#include "code/opcodes.hpp"
#include "code/target.hpp"

namespace evidence {

struct PtxFunction {
  bool kernel = false;
  bool visible = false;
  Opcodes opcodes;
  std::set<std::string> mentions;  // names among its operands: callees, variables, labels
  Digest code;                     // of its instructions, with registers, labels and parameters renumbered
  std::size_t body = 0;            // its braces are text[body, end)
  std::size_t end = 0;
  int first_line = 0;
  int last_line = 0;
};

struct PtxModule {
  std::optional<PtxVersion> version;
  std::optional<Target> target;
  std::map<std::string, PtxFunction> functions;  // those with a body
  std::set<std::string> externals;               // functions that are declared and never defined
};

// Never fails: text that is not PTX gives a module with little in it.
PtxModule read_ptx(std::string_view text);

// The instructions and labels of one function of `text`, one a line. Registers, labels and parameters are numbered
// in order of appearance.
std::vector<std::string> ptx_listing(std::string_view text, const std::string& name, const PtxFunction& function);

}  // namespace evidence
