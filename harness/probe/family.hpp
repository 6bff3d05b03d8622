// A family: what is claimed, once its templates are expanded.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/digest.hpp"
#include "base/document.hpp"
#include "code/opcodes.hpp"
#include "code/target_fields.hpp"
#include "probe/options.hpp"
#include "probe/oracle.hpp"
#include "probe/signature.hpp"

namespace evidence {

struct Expectation {
  Level level = Level::ptx;
  std::string pattern;
  int least = 0;
  std::optional<int> most;
  int line = 0;

  [[nodiscard]] bool met_by(int count) const { return count >= least && count <= most.value_or(count); }
  [[nodiscard]] std::string wanted() const;  // "exactly 1", "at least 2"
};

// Expectations that apply together, and that as a known failure must not all hold.
struct ExpectationSet {
  std::vector<Expectation> expectations;
  std::optional<Route> route;
  Floor targets;
  std::optional<Target> below;
  std::string known_failure;
  int line = 0;

  [[nodiscard]] bool applies(Route on_route, Target target) const;
};

// How a rendered probe is spelled.
struct Operation {
  std::string intrinsic;
  std::string arguments;  // the intrinsic's, if they are not just the operands
  int since = 0;          // the LLVM release that brought the intrinsic
  std::string assembly;
  std::string libdevice;
  std::string body;
  std::string nvvm_body;
};

// A libm function that a libdevice probe stands for.
struct LibmNames {
  std::string name;
  Strings aliases;
  std::string native;  // the LLVM intrinsic that could replace the call
};

struct Probe {
  std::string id;
  int line = 0;
  std::string symbol;                  // its kernel, or its device function
  bool device_function = false;        // of a user's module, and called by no kernel
  bool unlisted = false;               // of a user's module, and not named by its family
  std::optional<Signature> signature;  // absent for a user's own code
  Operation operation;
  LibmNames libm;
  std::map<std::string, int> launch;  // NVVM annotations, such as reqntidx
  std::vector<ExpectationSet> expectations;
  std::string no_code;  // why it rightly adds no machine instruction
  bool runnable = false;
  std::optional<Oracle> oracle;
  ExpectationSet runtime_failure;  // where it is known to compute wrongly, and why; it has no expectations
  Digest runtime_claim;            // of all that it claims about its results
};

struct Family {
  std::string name;
  std::string file;  // for messages
  std::string summary;
  std::map<Route, Floor> routes;
  std::optional<Floor> isa;  // what the PTX manual says
  std::string fixture;       // the user's own module in fixtures/; empty if it is rendered
  Options options;
  Strings opcodes;            // real ones that our vocabulary lacks
  std::vector<Probe> probes;  // by id
  Blob source;                // the expanded family, as canonical JSON

  [[nodiscard]] const Probe* find(std::string_view id) const;
};

using FamilyPtr = std::shared_ptr<const Family>;
using Probes = std::vector<const Probe*>;
Probes all_probes(const Family& family);

// The symbol of a rendered probe's control. Stored fixtures have these names, so they are part of the stored formats.
std::string control_name(const Probe& probe);

// From the text of probes/<name>.toml.
Family parse_family(const std::string& name, std::string_view text, const std::string& file);
// From a Family::source that the ledger kept. It is not held to the rules of probe/vetting.hpp, which may be newer.
Family stored_family(std::string_view text, const std::string& file);

}  // namespace evidence
