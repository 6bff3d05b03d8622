// Releases of LLVM and CUDA, and ranges of them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace evidence {

// 22.1.2 as {22, 1, 2}.
using Release = std::vector<int>;

// Of "13.2.51", or of the numbers that "23.0.0git" starts with; empty if it starts with none.
Release parse_release(std::string_view text);
std::string release_text(const Release& release);

// Each end is as exact as it was written, so "<=12" admits 12.9, and ">12" starts at 13.
struct ReleaseRange {
  Release lowest;  // empty if there is no such end
  Release highest;
  bool excludes_ends = false;

  // Takes "22", "<22", "<=12.9", ">12", ">=13.0" and "12.4..13.0".
  static std::optional<ReleaseRange> parse(std::string_view text);
  // "12.4 to 13.0", "before 22".
  [[nodiscard]] std::string describe() const;
  [[nodiscard]] bool admits(const Release& release) const;
};

// Those of one toolchain. One that its tool does not name is empty.
struct Releases {
  Release llvm;
  Release cuda;
};

}  // namespace evidence
