// The one function that runs a process.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "base/files.hpp"
#include "base/text.hpp"

namespace evidence {

struct Command {
  fs::path program;
  Strings arguments;
  fs::path folder = ".";
  std::optional<Strings> environment;  // NAME=value; this process's own if absent
  fs::path input = "/dev/null";
  std::chrono::milliseconds timeout = std::chrono::hours(2);
};

enum class Ending : std::uint8_t { exited, signalled, timed_out };

struct Finished {
  Ending ending = Ending::exited;
  int code = 0;  // the exit status, or the signal
  std::string out;
  std::string err;

  [[nodiscard]] bool succeeded() const { return ending == Ending::exited && code == 0; }
};

// The child has a process group of its own, and dies with this process, even by SIGKILL.
Finished run_process(const Command& command);
Strings own_environment();
std::optional<fs::path> find_on_path(const std::string& name);

// Makes Ctrl-C and its kin stop all children and remove scratch folders. Call it before any thread starts.
void clean_up_on_signals();

}  // namespace evidence
