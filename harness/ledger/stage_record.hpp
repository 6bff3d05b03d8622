// A stage as the ledger keeps it.
#pragma once

#include <map>
#include <set>

#include "base/document.hpp"
#include "code/route.hpp"
#include "code/target.hpp"

namespace evidence {

// Which side of a recorded floor a stage shows.
enum class Boundary : std::uint8_t { floor, target_below, version_below };
constexpr auto names_in(Boundary /*unused*/) { return name_list("floor", "target below", "version below"); }

struct Device {
  std::string name;
  std::string driver;  // "580.95.05, CUDA 13.0"
  bool jit = false;    // it was given PTX, and no cubin

  bool operator==(const Device&) const = default;
};

struct StageRecord {
  StageName name = StageName::check;
  std::optional<Tool> tool;
  std::optional<Digest> pin;
  std::optional<Digest> library;  // the libLLVM that the tool loaded
  Strings options;
  std::map<std::string, Digest> inputs;  // by file name
  std::optional<Outcome> outcome;
  std::optional<Digest> output;
  std::optional<Digest> code;  // of a cubin's machine code, whatever assembler made it
  std::string reason;          // for a refusal or a retirement
  std::optional<Boundary> boundary;
  std::optional<Target> at;
  std::optional<Device> device;

  bool operator==(const StageRecord&) const = default;
  // "backend_codegen (llc)".
  [[nodiscard]] std::string label() const;
};
using StageRecords = std::vector<StageRecord>;

Json to_json(const StageRecord& stage);
Json to_json(const Device& device);
Device read_device(const Field& field);
// A stage that this program could not have recorded, such as one with an option that is not allowed, is an Error.
StageRecord read_stage(const Field& field);

// The same for two stages exactly if they must have the same result; nothing for a stage that runs no tool.
std::optional<Digest> run_identity(const StageRecord& stage);

// The tools whose pins a record with these stages depends on.
std::set<Tool> tools_behind(const StageRecords& stages);

}  // namespace evidence
