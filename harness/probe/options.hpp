// The options that a family may give to each tool.
#pragma once

#include <map>

#include "base/document.hpp"
#include "code/route.hpp"

namespace evidence {

// What becomes of the word `debug` in the PTX's `.target`, which turns ptxas's optimiser off.
enum class PtxDebug : std::uint8_t { keep, drop };
constexpr auto names_in(PtxDebug /*unused*/) { return name_list("keep", "drop"); }

struct Options {
  std::string opt;  // a pipeline for `opt -passes=`
  std::map<Tool, Strings> tools;
  std::optional<PtxDebug> ptx_debug;  // if absent, it is dropped for a module that has line tables only
  bool lto = true;                    // the nvvm route also links its LTO IR
  std::optional<bool> relocatable;    // if absent, whether it needs another module

  [[nodiscard]] Strings of(Tool tool) const { return tools.contains(tool) ? tools.at(tool) : Strings(); }
};

// Reads a family's `opt`, `ptx_debug`, `lto`, `relocatable` and `[options]`. Whatever is not on the allow-list is an
// error.
Options read_options(const Field& family);

}  // namespace evidence
