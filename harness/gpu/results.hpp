// The results of a bundle on one GPU, and their file.
#pragma once

#include "gpu/bundle.hpp"
#include "ledger/runtime_facts.hpp"

namespace evidence {

// Of one capture.
struct Run {
  Key capture;
  bool jit = false;
  Digest source;                   // of the family
  std::map<Image, Digest> images;  // those that were loaded
  std::map<std::string, RunRow> probes;
};

struct Results {
  std::string device;
  std::string driver;
  std::vector<Run> runs;

  // The key of the record that a run would be.
  [[nodiscard]] Key key_of(const Run& run) const;
};

Json to_json(const Results& results);
Results read_results(const fs::path& file);

}  // namespace evidence
