// A toolchain: a named set of tools, each pinned by SHA-256.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "base/digest.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "code/release.hpp"
#include "code/target.hpp"
#include "code/tool.hpp"

namespace evidence {

struct Pin {
  Digest file;
  std::optional<Digest> library;  // the libLLVM that it loads, if it loads one
  std::string version;

  bool operator==(const Pin&) const = default;
};

// What the tools said that they can compile for, when they were pinned.
struct Abilities {
  std::map<Target, PtxVersion> llc;  // each with its lowest PTX version
  std::set<PtxVersion> ptx;          // the versions that llc writes and ptxas reads
  std::set<Target> ptxas;
  std::set<Target> libnvvm;

  bool operator==(const Abilities&) const = default;
  [[nodiscard]] std::set<Target> targets() const;
  // `target` itself, or ptxas's lowest for one below its range; nothing if ptxas cannot take it.
  [[nodiscard]] std::optional<Target> assembly_target(Target target) const;
};

struct Pins {
  std::string name;
  Strings packages;  // conda-forge's name=version=build; none for a user's own tools
  std::map<Tool, Pin> tools;
  Abilities abilities;
  Blob source;  // all of the above, as canonical JSON

  // The major version of llc; a large number when there is none, so that nothing counts as too new.
  [[nodiscard]] int llvm_release() const;
  // Those that llc and ptxas name.
  [[nodiscard]] Releases releases() const;
};

// Whether both pin these tools alike, and say the same of what those can do. Other tools play no part.
bool same_tools(const Pins& a, const Pins& b, const std::set<Tool>& tools);

// A mistake in the text is an Error with `exit`.
Pins parse_pins(std::string_view text, const std::string& file, Exit exit);
// `pins` with its source brought up to date.
Pins with_source(Pins pins);

}  // namespace evidence
