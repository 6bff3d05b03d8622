// What is known of one probe in one capture: a row of an evidence file.
#pragma once

#include <map>
#include <optional>

#include "base/json.hpp"
#include "base/text.hpp"
#include "code/cubin.hpp"

namespace evidence {

struct CodeFacts {
  Digest code;
  Resources resources;
  int instructions = 0;  // all of the kernel's
  Opcodes sass;          // net of its control, if it has one

  bool operator==(const CodeFacts&) const = default;
};

struct ProbeFacts {
  std::string signature;
  std::string spelling;                     // "intrinsic", "asm" and so on; empty for a user's own code
  Json intrinsic;                           // its canonical declaration
  Opcodes ptx;                              // net of its control, if it has one
  std::string ptx_code;                     // a short digest of its instructions, whatever its registers are called
  std::map<std::string, CodeFacts> cubins;  // by the tool that made each
  Strings known_failures;
};

Json to_json(const ProbeFacts& facts);

// An evidence file of the kind "capture".
struct CaptureFacts {
  Floor declared;
  std::string assembled_for;
  std::string ptx_version;
  Json stages;
  std::map<std::string, ProbeFacts> probes;
};

// A file whose digest is sealed but whose shape is wrong is an Error with Exit::damaged.
CaptureFacts read_capture_facts(std::string_view text, const std::string& file);
// The members of any evidence file other than its probes, which are most of it.
Json evidence_head(std::string_view text, const std::string& file);

}  // namespace evidence
