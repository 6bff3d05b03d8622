// nvdisasm, which takes longer to start than most families take to compile, and so is asked as little as possible.
#pragma once

#include <map>
#include <mutex>
#include <span>
#include <unordered_map>

#include "code/sass.hpp"
#include "toolchain/toolbox.hpp"

namespace evidence {

// Summarizes many functions. An instruction decodes alone, so each distinct one is decoded once for each target.
class Disassembler {
 public:
  // The summary is filled in by run(). Safe to call from several threads.
  const SassSummary* add(Target target, const std::string& text);
  void run(Toolbox& toolbox);
  // Why this target's summaries are missing, if they are.
  [[nodiscard]] std::optional<Finding> failure(Target target) const;

 private:
  struct Batch {
    std::unordered_map<std::string, SassSummary> functions;
    std::optional<Finding> failure;
  };
  std::mutex mutex_;
  std::map<Target, Batch> batches_;
  std::vector<std::vector<SassInstruction>> decoded_;  // what the summaries point to
};

// The instructions of each function, in one call. A failure is an Error.
std::vector<Strings> list_sass(Toolbox& toolbox, Target target, std::span<const std::string> texts);

}  // namespace evidence
