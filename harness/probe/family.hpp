// A family: what is claimed, once its templates are expanded.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/digest.hpp"
#include "base/document.hpp"
#include "code/target.hpp"
#include "probe/options.hpp"
#include "probe/oracle.hpp"
#include "probe/signature.hpp"

namespace evidence {

// `ptx` is the way of a fixture that is PTX already: ptxas alone.
enum class Route : std::uint8_t { llvm, nvvm, ptx };
std::string name_of(Route route);
std::optional<Route> parse_route(std::string_view text);

enum class Level : std::uint8_t { ptx, sass };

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
  std::vector<Probe> probes;  // by id
  Blob source;                // the expanded family, as canonical JSON

  [[nodiscard]] const Probe* find(std::string_view id) const;
};

// From the text of probes/<name>.toml.
Family parse_family(const std::string& name, std::string_view text, const std::string& file);
// From a Family::source that the ledger kept.
Family stored_family(std::string_view text, const std::string& file);

Floor read_floor(const Field& field);
Target read_target(const Field& field);
PtxVersion read_ptx_version(const Field& field);
Json to_json(const Floor& floor);

}  // namespace evidence
