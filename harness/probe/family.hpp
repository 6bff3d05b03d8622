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
#include "code/target_fields.hpp"
#include "probe/examples.hpp"
#include "probe/expectation.hpp"
#include "probe/options.hpp"
#include "probe/oracle.hpp"
#include "probe/signature.hpp"

namespace evidence {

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

// Whether `evidence run` takes a probe. With `always`, one that has no model is compared with other builds of it.
enum class RunPolicy : std::uint8_t { never, modelled, always };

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
  std::map<Route, Floor> floors;      // its own, in place of its family's
  std::optional<Floor> isa;
  std::vector<ExpectationSet> expectations;
  Strings calls;  // the intrinsics of a user's kernel, once its evidence was read
  RunPolicy run = RunPolicy::never;
  bool asks_to_run = false;      // by a `run` of its own
  std::optional<Oracle> oracle;  // its own, or else the manual's bound for its approximate instruction
  std::vector<Example> examples;
  ExpectationSet runtime_failure;  // where it is known to compute wrongly, and why; it has no expectations
  Digest runtime_claim;            // of all that it claims about its results
  Digest modelled_claim;           // of that, and of what its model is looked up by

  // Its demangled name, if it has one, or else its id.
  [[nodiscard]] std::string label() const;
  // Its tables that own up to a failure there, of its code or of its results.
  [[nodiscard]] std::vector<ExpectationSet> failure_marks(const Site& site) const;
  // Whether each thread maps values to values, with no pointer.
  [[nodiscard]] bool is_elementwise() const;
};

struct Rule {
  Strings kernels;  // globs
  ExpectationSet expects;
};

struct Family {
  std::string name;
  std::string file;  // for messages
  std::string summary;
  std::map<Route, Floor> routes;
  std::optional<Floor> isa;  // what the PTX manual says
  Strings fixtures;          // the user's own modules in fixtures/; none if it is rendered
  int derived_from = 0;      // the LLVM release that `derive` wrote it under; older ones do not take it
  Options options;
  Strings opcodes;            // real ones that our vocabulary lacks
  bool ptx_is_asm = false;    // the PTX of each probe holds the instructions of its `asm`
  std::vector<Rule> rules;    // already applied to the probes
  std::vector<Probe> probes;  // by id
  Blob source;                // the expanded family, as canonical JSON

  [[nodiscard]] bool rendered() const { return fixtures.empty(); }
  [[nodiscard]] const Probe* find(std::string_view id) const;
  // The probe's own, or else the family's.
  [[nodiscard]] const Floor& floor_of(const Probe& probe, Route route) const;
  [[nodiscard]] const std::optional<Floor>& isa_of(const Probe& probe) const { return probe.isa ? probe.isa : isa; }
  // Whether a capture on this target takes the probe.
  [[nodiscard]] bool admits(const Probe& probe, Route route, Target target) const {
    return floor_of(probe, route).admits(target);
  }
};

using FamilyPtr = std::shared_ptr<const Family>;
using Probes = std::vector<const Probe*>;
Probes all_probes(const Family& family);

// The symbol of a rendered probe's control. Stored fixtures have these names, so they are part of the stored formats.
std::string control_name(const Probe& probe);

// An instruction's name serves as an id: `rcp.rn.f32` is `rcp_rn_f32`.
std::string probe_id(std::string_view name);

// The value of a family's `fixture`: one file, or a list of them.
Strings read_fixture_names(const Field& field);

// From the text of probes/<name>.toml.
Family parse_family(const std::string& name, std::string_view text, const std::string& file);
// From a Family::source that the ledger kept. It is not held to the rules of probe/vetting.hpp, which may be newer.
Family stored_family(std::string_view text, const std::string& file);

}  // namespace evidence
