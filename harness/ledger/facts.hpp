// What a capture says of each probe: the body of its evidence file.
#pragma once

#include <map>
#include <optional>

#include "base/document.hpp"
#include "code/directives.hpp"
#include "code/measurement.hpp"
#include "code/spelling.hpp"

namespace evidence {

// The lines that tools printed though they succeeded, each with how often.
using Warnings = std::map<std::string, int>;

struct CodeFacts {
  Digest code;
  Resources resources;
  int instructions = 0;  // all that the kernel reaches
  Opcodes sass;          // net of its control, if it has one

  bool operator==(const CodeFacts&) const = default;
};

// What LLVM made of a probe's intrinsic. The name is empty if it rewrote the call as plain instructions.
struct CanonicalIntrinsic {
  std::string name;
  std::string attributes;

  bool operator==(const CanonicalIntrinsic&) const = default;
};

// A kernel or function of a user's module that its family does not name.
struct Unlisted {
  std::string symbol;
  bool device_function = false;
};

struct ProbeFacts {
  std::string signature;
  std::optional<Spelling> spelling;  // absent for a user's own code
  std::optional<CanonicalIntrinsic> intrinsic;
  std::optional<Unlisted> unlisted;
  Opcodes ptx;                       // net of its control, if it has one
  std::string ptx_code;              // a short digest of its instructions, whatever its registers are called
  std::map<Tool, CodeFacts> cubins;  // by the tool that made each
  Directives directives;
  Warnings warnings;  // those that name its code
  Strings calls;      // the intrinsics of a user's kernel that also compile alone
  Strings known_failures;
};

struct CaptureFacts {
  Floor declared;
  Target assembled_for;
  std::optional<PtxVersion> ptx_version;
  Warnings warnings;                           // those that name no probe's code
  std::map<std::string, std::string> refused;  // the probes that are known not to compile, which have no row, and why
  std::map<std::string, ProbeFacts> probes;
};

// Puts in `row` what a record of this format says of the measurement.
void count_facts(const Measurement& measurement, int format, ProbeFacts& row);
CodeFacts code_facts(const MachineMeasurement& measurement);

Json to_json(const ProbeFacts& facts);
Json to_json(const CaptureFacts& facts);
void read_facts(const Field& root, CaptureFacts& facts);

}  // namespace evidence
