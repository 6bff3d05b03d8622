// Captures to replay, grouped by their pins so that the engine runs each group together.
#pragma once

#include <functional>

#include "ledger/ledger.hpp"
#include "pipeline/engine.hpp"

namespace evidence {

// Reads the pins of each seal once. Safe to call from several threads.
class StoredPins {
 public:
  explicit StoredPins(const Ledger& ledger) : ledger_(ledger) {}
  const Pins& of(const Seal& seal);

 private:
  const Ledger& ledger_;
  Once<InputName, Pins> pins_;
};

class Batches {
 public:
  // `pins` must outlive this.
  void add(std::size_t position, const Pins& pins, Job job);
  // Calls `conclude` with each job's position and capture, on all cores.
  void run(Machine& machine, bool terminal, const std::function<void(std::size_t, const Capture&)>& conclude) const;

 private:
  struct Batch {
    const Pins* pins = nullptr;
    std::vector<std::size_t> positions;
    std::vector<Job> jobs;
  };
  std::map<Digest, Batch> batches_;
};

}  // namespace evidence
