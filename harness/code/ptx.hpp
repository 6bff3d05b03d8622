// What a PTX module holds.
#pragma once

#include <optional>
#include <span>

#include "code/model.hpp"
#include "code/target.hpp"

namespace evidence {

struct PtxModule {
  std::optional<PtxVersion> version;
  std::optional<Target> target;
  // Where ", debug" stands in its `.target`, which turns ptxas's optimiser off: text[first, second).
  std::optional<std::pair<std::size_t, std::size_t>> debug;
  Symbols symbols;

  // The functions that are declared and never defined.
  [[nodiscard]] Strings externals() const;
};

// Never fails: text that is not PTX gives a module with little in it.
PtxModule read_ptx(std::string_view text);

// Modules that are linked, as one. Its header is that of the first, but for `debug`, which any may say.
PtxModule read_ptx(std::span<const Blob> modules);

// A function's instructions and labels, one a line. Registers, labels and parameters are numbered in order of
// appearance.
Strings ptx_listing(const Symbol& function);

std::string ptx_header(Target target, PtxVersion version);
std::string without_debug_target(std::string_view text);
// With another number in its `.version`.
std::string with_ptx_version(std::string_view text, PtxVersion version);

}  // namespace evidence
