// The pinned tools of one command. None runs before it was hashed in full.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <set>

#include "base/workers.hpp"
#include "toolchain/invocation.hpp"
#include "toolchain/locations.hpp"

namespace evidence {

using FileDigests = Once<std::string, Digest>;

// Hashes a tool, and the libLLVM that it loads. The version is left empty.
Pin measure_pin(Tool tool, const fs::path& path, FileDigests& digests);

// Runs one tool. Tests put their own in the place of the one that starts the pinned program.
using Runner = std::function<ToolResult(const Invocation&)>;

// Tools that run in place of the pinned ones. They are not hashed, so nothing that they make may be recorded.
struct Unpinned {
  ToolPaths paths;
  Strings arguments;  // each of them gets these, in place of a stage's options of the same name
};

class Toolbox {
 public:
  Toolbox(Pins pins, const Workers& workers, FileDigests& digests, Runner runner = {}, Unpinned unpinned = {})
      : pins_(std::move(pins)),
        workers_(workers),
        digests_(digests),
        runner_(std::move(runner)),
        unpinned_(std::move(unpinned)) {}

  [[nodiscard]] const Pins& pins() const { return pins_; }
  [[nodiscard]] const Workers& workers() const { return workers_; }

  // An Error if the tool is not pinned, is not here, or differs from its pin.
  const fs::path& path(Tool tool);
  // Checks these tools on all cores, and says what is wrong with each one that cannot be used.
  std::map<Tool, std::string> check(const std::set<Tool>& tools);
  // As check, but the first problem is an Error.
  void require(const std::set<Tool>& tools);

  ToolResult run(const Invocation& invocation);
  // For what many captures have in common: runs it once in this command.
  const ToolResult& run_once(const Invocation& invocation);
  const Blob& libdevice();

 private:
  fs::path locate(Tool tool);

  Pins pins_;
  const Workers& workers_;
  FileDigests& digests_;
  Runner runner_;
  Unpinned unpinned_;
  Once<Tool, fs::path> paths_;
  Once<Tool, fs::path> libraries_;
  Once<Digest, ToolResult> results_;
  Once<Tool, Blob> contents_;
};

// This machine as one command uses it: its cores, and a toolbox for each set of pins. A shared file is hashed once.
class Machine {
 public:
  explicit Machine(Workers workers) : workers_(std::move(workers)) {}
  [[nodiscard]] const Workers& workers() const { return workers_; }
  FileDigests& digests() { return digests_; }
  Toolbox& open(const Pins& pins, const Unpinned& unpinned = {});

 private:
  Workers workers_;
  FileDigests digests_;
  Once<Digest, std::unique_ptr<Toolbox>> toolboxes_;
};

}  // namespace evidence
