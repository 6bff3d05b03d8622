// One run of one tool, in a scratch folder with fixed names and a clean environment.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "toolchain/pins.hpp"

namespace evidence {

// Names are constants of this program, never a project's.
struct NamedBlob {
  std::string name;
  Blob content;
};

struct Invocation {
  Tool tool = Tool::llc;
  Strings options;
  std::vector<NamedBlob> inputs;
  std::string output;  // the file that it writes; empty for its standard output
};

enum class Outcome : std::uint8_t { succeeded, refused, crashed, timed_out };
std::string name_of(Outcome outcome);

struct ToolResult {
  Outcome outcome = Outcome::succeeded;
  Blob output;
  std::string reason;  // for a failure: one line that is the same on every machine
  std::string log;     // all of its standard error

  [[nodiscard]] bool succeeded() const { return outcome == Outcome::succeeded; }
};

// libNVVM and nvJitLink are libraries, so `evidence host` runs them.
Strings command_line(const Invocation& invocation, const fs::path& tool);
ToolResult invoke(const Invocation& invocation, const fs::path& tool, std::chrono::milliseconds timeout);

}  // namespace evidence
